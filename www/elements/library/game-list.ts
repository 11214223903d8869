// The list of games. Only the rows in view exist, and only their details are asked for.

import type { Entry, Hit } from "../../search/types.js";
import { element, fill } from "../../ui/dom.js";
import { join } from "../words.js";
import type { Context } from "./context.js";
import type { Contents } from "./source.js";
import type { GameKey } from "./state.js";

/** As in style.css. */
const ROW_HEIGHT = 54;
/** Rows beyond each end of the view, so that scrolling shows no gap. */
const SPARE_ROWS = 8;

export type GameList = {
  element: HTMLElement;
  /** `isSameSearch` keeps the place. */
  show(contents: Contents | undefined, hits: Hit[], isSameSearch: boolean): void;
  /** When another game is on show. */
  redraw(): void;
  /** As if that row had been chosen. */
  open(at: number): void;
};

type Description = NonNullable<ReturnType<Contents["describe"]>>;

function rowOf({ t }: Context, { info }: Entry, { file, notes }: Description, hit: Hit): HTMLElement {
  const players = join([info.blackName, info.whiteName], " – ");
  const title = players || info.gameName || info.event || file.replace(/^.*\//, "");
  const detail = join(
    [
      ...notes,
      hit.match && t("libraryAtMove", hit.moveNumber),
      hit.path.includes("_") && t("libraryInVariation"),
      info.date,
      info.event !== title && info.event,
      file !== title && file,
    ],
    " · ",
  );
  // Each name gives way by itself, so that a long one does not hide the other.
  const parts = info.blackName && info.whiteName ? [info.blackName, " – ", info.whiteName] : [title];
  const heading = element("span", {}, ...parts.map((part) => element("bdi", {}, part)));
  const result = element("b", {}, info.result);
  return element(
    "div",
    { role: "option", title: `${title}\n${detail}` },
    heading,
    result,
    element("small", {}, detail),
  );
}

export function gameList(context: Context, isShown: (key: GameKey) => boolean, choose: (hit: Hit) => void): GameList {
  const rows = element("div", { role: "presentation" });
  const list = element("div", { part: "list", role: "listbox", tabindex: 0 }, rows);
  context.labels.bind(list, "libraryGames", "aria-label");
  let hits: Hit[] = [];
  let active = 0;
  let drawings = 0;
  let contents: Contents | undefined;
  let entries = new Map<number, Entry>();

  async function draw(): Promise<void> {
    const drawing = ++drawings;
    const first = Math.max(0, Math.floor(list.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const inView = hits.slice(first, first + Math.ceil(list.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
    const ids = inView.map(({ id }) => id);
    if (contents && ids.some((id) => !entries.has(id))) {
      // A game may have just left the library, in which case a new list is on its way.
      const found = await contents.library.entries(ids).catch(() => []);
      if (drawing !== drawings) return;
      entries = new Map(found.map((entry) => [entry.id, entry]));
    }
    const drawn = inView.map((hit, offset) => {
      const entry = entries.get(hit.id);
      const at = first + offset;
      const description = entry && contents?.describe(entry);
      if (!description) return undefined;
      const row = rowOf(context, entry, description, hit);
      Object.assign(row, {
        id: `game-${at}`,
        ariaPosInSet: at + 1,
        ariaSetSize: hits.length,
        ariaSelected: String(isShown(description.key)),
      });
      row.classList.toggle("active", at === active);
      row.style.top = `${at * ROW_HEIGHT}px`;
      return row;
    });
    fill(rows, drawn);
    if (rows.querySelector(".active")) list.setAttribute("aria-activedescendant", `game-${active}`);
    else list.removeAttribute("aria-activedescendant");
  }

  function open(at: number): void {
    const hit = hits[at];
    active = at;
    if (hit) choose(hit);
  }

  function moveTo(at: number): void {
    active = Math.max(0, Math.min(hits.length - 1, at));
    list.scrollTop = Math.min(
      active * ROW_HEIGHT,
      Math.max(list.scrollTop, (active + 1) * ROW_HEIGHT - list.clientHeight),
    );
    draw();
  }

  list.onscroll = draw;
  new ResizeObserver(draw).observe(list);
  // By its place, since a row can be drawn anew between a press and its release.
  list.onclick = ({ clientY, target }) => {
    if (target !== list) open(Math.floor((clientY - rows.getBoundingClientRect().top) / ROW_HEIGHT));
  };
  list.onkeydown = (event) => {
    const page = Math.max(1, Math.floor(list.clientHeight / ROW_HEIGHT) - 1);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -Infinity, End: Infinity }[
      event.key
    ];
    if (event.key === "Enter" || event.key === " ") open(active);
    else if (step === undefined) return;
    event.preventDefault();
    moveTo(active + (step ?? 0));
  };

  return {
    element: list,
    show(from, found, isSameSearch) {
      if (from?.library !== contents?.library) entries.clear();
      contents = from;
      hits = found;
      rows.style.height = `${hits.length * ROW_HEIGHT}px`;
      if (!isSameSearch) list.scrollTop = active = 0;
      draw();
    },
    redraw: draw,
    open(at) {
      moveTo(at);
      open(at);
    },
  };
}
