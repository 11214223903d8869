// The record on show, and the bar above it. Only its element is in the page, so the others are at rest.

import { setShown, setText } from "../../ui/dom.js";
import { type Changes, gameAt, isEdited } from "./changes.js";
import { formatNumber, t } from "./language.js";
import { byId } from "./notices.js";
import { DRILLS } from "./page-format.js";
import type { OpenRecord } from "./record.js";

let current: OpenRecord | undefined;
/** The game that the page's address holds, if it is a link. */
let linked: { record: OpenRecord; game: number; changes: Changes } | undefined;

/** Fires `change` when another record is shown, or anything is done to the one on show. */
export const currentRecordEvents = new EventTarget();

export function currentRecord(): OpenRecord | undefined {
  return current;
}

/** The address is now a link to the game on show. It stays so until another is, or this one changes. */
export function addressIsLink(): void {
  linked = current && { record: current, game: current.session.gameIndex, changes: current.file.changes };
}

function dropLink(): void {
  if (linked) history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
  linked = undefined;
}

function showBar(record: OpenRecord): void {
  const { viewState, session, isText } = record;
  const { changes } = record.file;
  const charsets = byId<HTMLSelectElement>("charset");
  const game = gameAt(changes, session.gameIndex);
  const own = game.encoding;
  const detected = !changes.encoding && !own && session.file?.collection.encoding;
  setText(
    charsets.options[0] as HTMLOptionElement,
    detected ? t("pageDetectedCharset", detected) : t("pageDetectCharset"),
  );
  charsets.value = own ?? changes.encoding ?? "";
  setShown(charsets, !isText && !viewState.isEditing && !isEdited(game));
  setShown(byId("charset-field"), !charsets.hidden);
  setShown(byId("one-game"), !charsets.hidden && (session.file?.collection.length ?? 0) > 1);
  if (own) byId<HTMLInputElement>("only-this").checked = true;
  byId<HTMLSelectElement>("mode").value = viewState.isEditing ? "edit" : (viewState.mode ?? "");
  setShown(byId("drills"), viewState.mode === "problem");
  setShown(byId("variations-field"), viewState.mode !== "problem");
  for (const drill of DRILLS) byId<HTMLInputElement>(drill).checked = Boolean(viewState.drills?.includes(drill));
  setText(
    byId("close"),
    record.files.length > 1 ? t("pageCloseFiles", formatNumber(record.files.length)) : t("pageCloseFile"),
  );
  if (document.title !== record.name) document.title = record.name;
}

export function updateBar(): void {
  if (current) showBar(current);
  else document.title = t("pageTitle");
}

function update(): void {
  const { length } = byId("records").children;
  if (byId("records").firstChild !== current?.viewer || length > 1)
    byId("records").replaceChildren(...(current ? [current.viewer] : []));
  setShown(byId("empty"), !current);
  document.body.toggleAttribute("data-has-record", Boolean(current));
  const isLinked = linked?.record === current && linked?.game === current?.session.gameIndex;
  if (!isLinked || linked?.changes !== current?.file.changes) dropLink();
  updateBar();
  currentRecordEvents.dispatchEvent(new Event("change"));
}

export function focusGame(): void {
  current?.viewer.focus({ preventScroll: true });
}

/** Its element must have been mounted. */
export function show(record: OpenRecord | undefined): void {
  current?.removeEventListener("change", update);
  if (record !== current) byId<HTMLInputElement>("only-this").checked = false;
  current = record;
  current?.addEventListener("change", update);
  update();
}
