// Taking a record away: as SGF, on paper, as a page or as a link.

import { parse } from "../../core/parse.js";
import { flushWrites } from "../../core/scheduler.js";
import type { Game } from "../../core/types.js";
import { loadReview } from "../../extensions/review/index.js";
import { element } from "../../ui/dom.js";
import { copyText, download, SGF_TYPE } from "../../ui/download.js";
import { markedText } from "./changes.js";
import { addressIsLink } from "./current-record.js";
import { t } from "./language.js";
import { toFragment } from "./link.js";
import { byId, notify } from "./notices.js";
import { asStudyMode, drillsOf, embedRecord, type StoredRecord } from "./page-format.js";
import type { OpenRecord } from "./record.js";
import { worksheet } from "./worksheet.js";

export function gameOf({ viewer }: OpenRecord): Game {
  if (!viewer.game) throw new Error(t("pageCannotShow"));
  return viewer.game;
}

export function saveSgf(record: OpenRecord): void {
  download(`${record.baseName}.sgf`, record.save(), SGF_TYPE);
}

/** What a page or a link holds. Students get all the problems, from their start, and guess from where the teacher began. */
function toShare(record: OpenRecord): StoredRecord {
  const game = gameOf(record);
  const { name, viewer, session } = record;
  const mode = asStudyMode(viewer.mode);
  if (mode === "problem")
    return { name, sgf: session.file?.collection.toSGF() ?? "", game: 0, path: "0", mode, drills: drillsOf(viewer) };
  const path = mode ? (record.viewState.start ?? "0") : game.path;
  return { name, sgf: markedText(game), game: 0, path, mode };
}

/** `page` is the source of the page to put it in. */
export function exportPage(record: OpenRecord, page: string): void {
  download(`${record.baseName}.html`, embedRecord(page, toShare(record)), "text/html");
}

export async function printFigures(record: OpenRecord): Promise<void> {
  const paper = byId("paper");
  const { file } = record.session;
  if (record.viewer.mode === "problem" && file) {
    paper.replaceChildren(...(await worksheet(record.name, file.collection)));
  } else {
    const variations = byId<HTMLSelectElement>("variations").value;
    const kifu = element("sgf-diagram", { figures: "", variations, theme: "print" });
    paper.replaceChildren(kifu);
    await kifu.load(markedText(gameOf(record)));
    // The figures asked for it first, so by then they have their graph.
    if (kifu.game) await loadReview(kifu.game).catch(() => {});
  }
  addEventListener("afterprint", () => paper.replaceChildren(), { once: true });
  print();
}

/** Safari lets a page write to the clipboard only within the click, so the write begins before the text is ready. */
async function copyLater(text: Promise<string>): Promise<boolean> {
  try {
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/** The engine's lines and territory are most of a reviewed game, so a link that is too long goes without them. */
async function linkTo(record: OpenRecord): Promise<{ link: string; isAbridged: boolean }> {
  const shared = toShare(record);
  const page = location.href.replace(/#.*/, "");
  try {
    return { link: page + (await toFragment(shared)), isAbridged: false };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    using collection = await parse(shared.sgf);
    const sgf = collection.toSGF({ omit: ["KT"] });
    return { link: page + (await toFragment({ ...shared, sgf })), isAbridged: true };
  }
}

export async function copyLink(record: OpenRecord): Promise<void> {
  flushWrites();
  const coming = linkTo(record);
  const isCopied = copyLater(coming.then(({ link }) => link));
  const { link, isAbridged } = await coming;
  const loss = isAbridged ? ` ${t("pageLinkAbridged")}` : "";
  history.replaceState(history.state, "", link);
  addressIsLink();
  const isOnDisk = location.protocol === "file:";
  if ((await isCopied) || (await copyText(link)))
    return notify(t(isOnDisk ? "pageDiskLinkCopied" : "pageLinkCopied") + loss);
  const field = element("input", { readonly: "", value: link, "aria-label": t("pageLink") });
  notify(t(isOnDisk ? "pageDiskLinkToCopy" : "pageLinkToCopy") + loss, "done", field);
}
