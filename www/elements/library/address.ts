// A library's state in the page's address, as `#id?player=Go&…`. This is a stored format: see docs/library.md.
import type { Point } from "../../core/types.js";
import { columnName } from "../../ui/board/coordinates.js";
import { SORT_COLUMNS } from "./filters.js";
import { BLANK_STATE, type LibraryState, ordered, type QueryPosition, wholeBoard } from "./state.js";

const FIELD_NAMES = { text: "text", player: "player", dateFrom: "from", dateTo: "to" } as const;
const MOST_LINES = 52;
/** Safari refuses more than a hundred changes of address in ten seconds. */
const PAUSE_MILLISECONDS = 300;

const pointText = ({ x, y }: Point) => columnName(x, "sgf") + columnName(y, "sgf");

/** `19x19-72X3O`: a number is a run of empty points, and the wildcards `?` and `*` are Q and S. */
function boardText({ width, height, symbols }: QueryPosition): string {
  const points = symbols.replace(/\.+$/, "").replace(/\.+/g, ({ length }) => String(length));
  return `${width}x${height}${points && "-"}${points.replaceAll("?", "Q").replaceAll("*", "S")}`;
}

function readPosition(fields: URLSearchParams): QueryPosition | undefined {
  const [, across, down, points = ""] = /^(\d+)x(\d+)(?:-([\dXOAVQS]*))?$/.exec(fields.get("board") ?? "") ?? [];
  const size = { width: Number(across), height: Number(down) };
  const area = size.width * size.height;
  if (!area || Math.max(size.width, size.height) > MOST_LINES || points.length > area) return undefined;
  const drawn = points.replace(/\d+/g, (run) => ".".repeat(Math.min(Number(run), area)));
  const symbols = drawn.replaceAll("Q", "?").replaceAll("S", "*").padEnd(area, ".");
  const letters = Array.from({ length: MOST_LINES }, (_, line) => columnName(line, "sgf"));
  const [left = -1, top = -1, right = -1, bottom = -1] = [...(fields.get("area") ?? "")].map((letter) =>
    letters.indexOf(letter),
  );
  const corners = ordered([
    { x: left, y: top },
    { x: right, y: bottom },
  ]);
  const fits = Math.min(corners[0].x, corners[0].y) >= 0 && corners[1].x < size.width && corners[1].y < size.height;
  if (symbols.length > area) return undefined;
  return {
    ...size,
    symbols,
    corners: fits ? corners : wholeBoard(size),
    toPlay: fields.get("next") === "W" ? "W" : "B",
  };
}

export function toFragment(id: string, state: LibraryState): string {
  const { position, game } = state;
  const area = position?.corners.map(pointText).join("");
  const fields = {
    ...Object.fromEntries(Object.entries(FIELD_NAMES).map(([key, name]) => [name, state[key as "text"]])),
    board: position && boardText(position),
    area: position && area !== wholeBoard(position).map(pointText).join("") && area,
    next: position?.toPlay === "W" && "W",
    colors: !state.swapColors && "fixed",
    variations: state.variations && "1",
    sort: state.sort,
    order: state.isDescending && "reversed",
    file: game?.name,
    game: game?.index && String(game.index),
    path: game?.path,
    show: state.pane !== "list" && state.pane,
  };
  const given = Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1]));
  return `#${encodeURIComponent(id)}?${new URLSearchParams(given)}`;
}

/** Nothing, if it is not this library's. A part that makes no sense is left out. */
export function fromFragment(id: string, fragment: string): LibraryState | undefined {
  const start = `#${encodeURIComponent(id)}?`;
  if (!id || !fragment.startsWith(start)) return undefined;
  const fields = new URLSearchParams(fragment.slice(start.length));
  const name = fields.get("file");
  const show = fields.get("show");
  const index = Math.max(0, Number.parseInt(fields.get("game") ?? "", 10) || 0);
  return {
    ...BLANK_STATE,
    ...Object.fromEntries(Object.entries(FIELD_NAMES).map(([key, name]) => [key, fields.get(name) ?? ""])),
    position: readPosition(fields),
    swapColors: fields.get("colors") !== "fixed",
    variations: fields.has("variations"),
    sort: SORT_COLUMNS.find((column) => column === fields.get("sort")) ?? "",
    isDescending: fields.has("order"),
    game: name === null ? undefined : { name, index, path: fields.get("path") ?? "0" },
    pane: show === "position" || (show === "game" && name !== null) ? show : "list",
  };
}

/** Keeps the page's address and history in step with one library. */
export class Address {
  readonly #host: HTMLElement;
  /** The state that is still to replace the one in the address. */
  #pending: LibraryState | undefined;
  #timer = 0;
  /** What the last entry was made for. More of the same, such as typing, adds no other. */
  #lastStep: string | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** The state of the current entry. One whose address is about something else may still have been noted. */
  read(): LibraryState | undefined {
    const { id } = this.#host;
    return fromFragment(id, location.hash) ?? fromFragment(id, String(history.state?.sgfLibraries?.[id]));
  }

  /** The browser has gone to another entry. */
  forget(): void {
    clearTimeout(this.#timer);
    this.#pending = this.#lastStep = undefined;
  }

  /** `step` is true for a change that Back should undo, or names a run of changes that count as one. */
  write(before: LibraryState, state: LibraryState, step: boolean | string): void {
    const { id } = this.#host;
    if (!id) return;
    const isOurs = fromFragment(id, location.hash);
    if (step === true || (step && step !== this.#lastStep)) {
      this.flush();
      const noted = { ...history.state?.sgfLibraries, [id]: toFragment(id, before) };
      if (!isOurs) history.replaceState({ ...history.state, sgfLibraries: noted }, "");
      this.#lastStep = String(step);
      history.pushState(history.state, "", this.link(state));
    } else if (isOurs) {
      if (!this.#pending) this.#timer = window.setTimeout(() => this.flush(), PAUSE_MILLISECONDS);
      this.#pending = state;
    }
  }

  flush(): void {
    clearTimeout(this.#timer);
    if (this.#pending && fromFragment(this.#host.id, location.hash))
      history.replaceState(history.state, "", this.link(this.#pending));
    this.#pending = undefined;
  }

  /** In full, since a page's `<base>` would send a bare fragment elsewhere. */
  link(state: LibraryState): string {
    return location.href.replace(/#.*/, "") + toFragment(this.#host.id, state);
  }
}
