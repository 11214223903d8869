// For a file of several games: stepping between them, and a list to search.

import { isSliceOver, nextSlice, startSlice } from "../../core/scheduler.js";
import type { Collection, GameInfo } from "../../core/types.js";
import { element, fill, setEnabled, setShown, setText } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import { button } from "../controls.js";
import { join, playerName, resultInWords } from "../words.js";
import type { Controller, Mode } from "./controller.js";

const PAGE_SIZE = 60;

type Row = { title: string; detail: string; searchable: string };

/** The list is of the file's games, or of the problems in its one game. */
export function bookOf({ session, mode }: Controller): Mode["book"] {
  return session.game && session.file?.collection.length === 1 ? mode.book : undefined;
}

function modeListOf({ session, mode: { list } }: Controller): Mode["list"] {
  return list?.collection === session.file?.collection ? list : undefined;
}

export function positionInList(viewer: Controller): { index: number; count: number } {
  const book = bookOf(viewer);
  const { gameIndex, file } = viewer.session;
  return { index: book?.page ?? gameIndex, count: book?.pages ?? file?.collection.length ?? 0 };
}

export function openGame(viewer: Controller, index: number): void {
  const book = bookOf(viewer);
  if (book) {
    book.page = index;
    viewer.session.restart();
  } else {
    viewer.session.chooseGame(index);
  }
}

/** The game or problem that comes before or after this one. */
export function neighbour(viewer: Controller, step: 1 | -1): number | undefined {
  const { index, count } = positionInList(viewer);
  const modeList = modeListOf(viewer);
  if (modeList && index < count) return modeList.neighbour(index, step);
  return index + step >= 0 && index + step < count ? index + step : undefined;
}

export function openNeighbour(viewer: Controller, step: 1 | -1): void {
  openGame(viewer, neighbour(viewer, step) ?? positionInList(viewer).index);
}

const normalized = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

function rowOf(viewer: Controller, collection: Collection, index: number): Row {
  const info: GameInfo = bookOf(viewer) ? {} : collection.info(index);
  const players = join([playerName(info, "B"), playerName(info, "W")], " – ");
  const result = viewer.hidesResult ? undefined : info.result;
  const title = viewer.isProblem
    ? join([String(index + 1), info.gameName], ". ")
    : `${index + 1}. ${players || info.gameName || ""}`;
  const detail = join([info.date, info.event, result && resultInWords(result, viewer.t)], " · ");
  return { title, detail, searchable: normalized(join([title, detail, result, info.gameName], " ")) };
}

/** Reads the games' details in slices, and shows the matches a page at a time as the reader scrolls. */
function gameList(viewer: Controller, collection: Collection, rows: Row[]): Node[] {
  const search = element("input", {
    type: "search",
    "aria-label": viewer.t("search"),
    placeholder: viewer.t("search"),
  });
  const modeList = modeListOf(viewer);
  // A phone's keyboard would cover the pictures.
  search.autofocus = !(modeList && matchMedia("(pointer: coarse)").matches);
  const list = element("div", { class: "games" });
  const look = modeList?.open(list, filter);
  const count = element("small", { role: "status" });
  const { index: current, count: length } = positionInList(viewer);
  let terms = [] as string[];
  let searched = 0;
  let isFiltered = false;
  // A student carries on from where they are.
  let wanted = PAGE_SIZE + (modeList ? current : 0);
  let matches: number[] = [];

  function showMatches(): void {
    for (; searched < rows.length; searched++) {
      const isLeftOut = modeList && !modeList.includes(searched);
      if (!isLeftOut && terms.every((term) => rows[searched]?.searchable.includes(term))) matches.push(searched);
    }
    for (const index of matches.slice(list.childElementCount, wanted)) {
      const { title, detail } = rows[index] as Row;
      const choose = () => {
        viewer.dialog?.close();
        openGame(viewer, index);
      };
      const row = button(choose, "", ...(look?.row(index, title) ?? [title, " ", element("small", {}, detail)]));
      row.ariaCurrent = String(index === current);
      list.append(row);
      if (modeList && index === current && !isFiltered) queueMicrotask(() => row.scrollIntoView({ block: "nearest" }));
    }
    count.ariaBusy = String(rows.length < length);
    setText(count, `${matches.length} / ${length}${rows.length < length ? " …" : ""}`);
  }

  function readSlice(): void {
    if (!list.isConnected || viewer.session.file?.collection !== collection) return;
    while (rows.length < length && !isSliceOver()) rows.push(rowOf(viewer, collection, rows.length));
    showMatches();
    if (rows.length < length) nextSlice().then(readSlice);
  }

  function filter(): void {
    terms = normalized(search.value).split(/\s+/);
    searched = 0;
    wanted = PAGE_SIZE;
    matches = [];
    isFiltered = true;
    fill(list, []);
    showMatches();
    list.scrollTop = 0;
  }

  search.oninput = filter;
  list.onscroll = () => {
    if (list.scrollTop + 2 * list.clientHeight < list.scrollHeight) return;
    wanted = list.childElementCount + PAGE_SIZE;
    showMatches();
  };
  queueMicrotask(() => {
    startSlice();
    readSlice();
  });
  return [element("div", { class: "row" }, search, count), ...(look?.controls ?? []), list];
}

/** Unlike the other panels, this one also shows when the chosen game cannot. */
export function gamesPanel(viewer: Controller): HTMLElement {
  const { session, labels } = viewer;
  let rows: Row[] = [];
  const previous = labels.iconButton(ICONS.previous, "previousGame", () => openNeighbour(viewer, -1));
  const next = labels.iconButton(ICONS.next, "nextGame", () => openNeighbour(viewer, 1));
  const current = button(
    () =>
      viewer.openDialog(panel, current.textContent, ...gameList(viewer, session.file?.collection as Collection, rows)),
    "wide",
  );
  current.ariaHasPopup = "dialog";
  const panel = element("div", { part: "games", class: "row" }, previous, current, next);

  const rendered = () => {
    const { index, count } = positionInList(viewer);
    rows = [];
    setShown(panel, count > 1);
    setText(current, viewer.t(viewer.isProblem ? "problems" : "games", index < count ? index + 1 : "?", count));
    setEnabled(previous, neighbour(viewer, -1) !== undefined);
    setEnabled(next, neighbour(viewer, 1) !== undefined);
  };
  viewer.addHooks({ rendered });
  return panel;
}
