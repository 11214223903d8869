// For a file of several games: stepping between them, and a list to search.
import type { Collection } from "../core/types.js";
import { button } from "../elements/controls.js";
import { nextTask } from "../elements/queue.js";
import { join, playerName, resultInWords } from "../elements/words.js";
import { element, fill, setEnabled, setShown, setText } from "../page/dom.js";
import type { Controller } from "./controller.js";
import { openDialog } from "./dialog.js";
import { hidesResult } from "./players-panel.js";

const ROWS_A_PAGE = 60;
const SLICE_MILLISECONDS = 12;

type Row = { title: string; detail: string; searchable: string };

export function openGame({ session }: Controller, index: number): void {
  session.chosenIndex = index;
  session.invalidate("game");
}

const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

function rowOf(viewer: Controller, collection: Collection, index: number): Row {
  const info = collection.info(index);
  const players = join([playerName(info, "B"), playerName(info, "W")], " – ");
  const result = hidesResult(viewer) ? undefined : info.result;
  const title = `${index + 1}. ${players || info.gameName || ""}`;
  const detail = join([info.date, info.event, result && resultInWords(result, viewer.t)], " · ");
  return { title, detail, searchable: folded(join([title, detail, result, info.gameName], " ")) };
}

/** Reads the games' details in slices, and shows the matches a page at a time as the reader scrolls. */
function gameList(viewer: Controller, collection: Collection, rows: Row[]): HTMLElement[] {
  const search = element("input", {
    type: "search",
    "aria-label": viewer.t("search"),
    placeholder: viewer.t("search"),
    autofocus: "",
  });
  const list = element("div", { class: "games" });
  const count = element("small", { role: "status" });
  let [terms, searched, wanted] = [[] as string[], 0, ROWS_A_PAGE];
  let matches: number[] = [];

  function showMatches(): void {
    for (; searched < rows.length; searched++) {
      if (terms.every((term) => rows[searched]?.searchable.includes(term))) matches.push(searched);
    }
    for (const index of matches.slice(list.childElementCount, wanted)) {
      const { title, detail } = rows[index] as Row;
      const choose = () => {
        viewer.dialog?.close();
        openGame(viewer, index);
      };
      const row = button(choose, "", title, " ", element("small", {}, detail));
      row.ariaCurrent = String(index === viewer.session.gameIndex);
      list.append(row);
    }
    count.ariaBusy = String(rows.length < collection.length);
    setText(count, `${matches.length} / ${collection.length}${rows.length < collection.length ? " …" : ""}`);
  }

  function readSlice(): void {
    if (!list.isConnected || viewer.session.file?.collection !== collection) return;
    const deadline = performance.now() + SLICE_MILLISECONDS;
    while (rows.length < collection.length && performance.now() < deadline)
      rows.push(rowOf(viewer, collection, rows.length));
    showMatches();
    if (rows.length < collection.length) nextTask(readSlice);
  }

  search.oninput = () => {
    [terms, searched, wanted, matches] = [folded(search.value).split(/\s+/), 0, ROWS_A_PAGE, []];
    fill(list, []);
    showMatches();
  };
  list.onscroll = () => {
    if (list.scrollTop + 2 * list.clientHeight < list.scrollHeight) return;
    wanted = list.childElementCount + ROWS_A_PAGE;
    showMatches();
  };
  queueMicrotask(readSlice);
  return [element("div", { class: "row" }, search, count), list];
}

/** Unlike the other panels, this one also shows when the chosen game cannot. Returns its own update. */
export function gamesPanel(viewer: Controller): [HTMLElement, () => void] {
  const { session, labels } = viewer;
  let rows: Row[] = [];
  const previous = labels.iconButton("previous", "previousGame", () => openGame(viewer, session.gameIndex - 1));
  const next = labels.iconButton("next", "nextGame", () => openGame(viewer, session.gameIndex + 1));
  const current = button(
    () =>
      openDialog(viewer, panel, current.textContent, ...gameList(viewer, session.file?.collection as Collection, rows)),
    "wide",
  );
  current.ariaHasPopup = "dialog";
  const panel = element("div", { part: "games", class: "row" }, previous, current, next);

  const update = () => {
    const count = session.file?.collection.length ?? 0;
    rows = [];
    setShown(panel, count > 1);
    setText(
      current,
      viewer.t(viewer.isProblem ? "problems" : "games", session.gameIndex < count ? session.gameIndex + 1 : "?", count),
    );
    setEnabled(previous, session.gameIndex > 0 && session.gameIndex <= count);
    setEnabled(next, session.gameIndex + 1 < count);
  };
  return [panel, update];
}
