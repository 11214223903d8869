// What a library is showing. Its address and the offline page's store each hold one of these.
import type { PatternBoard } from "#wasm/sgf_search.js";
import type { Color, Point } from "../../core/types.js";
import type { SortColumn } from "../../search/types.js";
import type { BoardPosition } from "../board/types.js";

export type Corners = [Point, Point];

/** A whole board, of which the part between the corners is searched for. */
export type QueryPosition = PatternBoard & { toPlay: Color };

/** Unlike an id, it names the same game from one visit to the next. */
export type GameKey = { name: string; index: number };

export const TEXT_FIELDS = ["text", "player", "dateFrom", "dateTo"] as const;

export type LibraryState = Record<(typeof TEXT_FIELDS)[number], string> & {
  position?: QueryPosition | undefined;
  swapColors: boolean;
  variations: boolean;
  /** Blank for the order in which they were added. */
  sort: SortColumn | "";
  isDescending: boolean;
  /** The one that was opened from the list. */
  game?: (GameKey & { path: string }) | undefined;
  /** A wide library always shows its list, beside the game or else the position. */
  pane: "list" | "position" | "game";
};

export const BLANK_STATE: LibraryState = {
  text: "",
  player: "",
  dateFrom: "",
  dateTo: "",
  position: undefined,
  swapColors: true,
  variations: false,
  sort: "",
  isDescending: false,
  game: undefined,
  pane: "list",
};

export const isSameGame = (one?: GameKey, other?: GameKey) => one?.name === other?.name && one?.index === other?.index;

export const wholeBoard = ({ width, height }: { width: number; height: number }): Corners => [
  { x: 0, y: 0 },
  { x: width - 1, y: height - 1 },
];

export const ordered = ([one, other]: Corners): Corners => [
  { x: Math.min(one.x, other.x), y: Math.min(one.y, other.y) },
  { x: Math.max(one.x, other.x), y: Math.max(one.y, other.y) },
];

export const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** A number that is no stone's matches anything. */
export function queryPosition(board: BoardPosition, corners = wholeBoard(board), toPlay: Color = "B"): QueryPosition {
  const { width, height, stones } = board;
  const symbols = Array.from(stones, (stone) => ".XO"[stone] ?? "?").join("");
  return { width, height, symbols, corners: ordered(corners), toPlay };
}

export const emptyPosition = ({ width, height }: { width: number; height: number }) =>
  queryPosition({ width, height, stones: new Uint8Array(width * height) });
