// Figures as the wasm hands them over: what is at each visible point.
import type { Game, GameNode, Point } from "./types.js";

export type Figure = {
  width: number;
  height: number;
  /** The part of the board to show, its sides included. */
  region: { left: number; top: number; right: number; bottom: number };
  /** One word for each point of the whole board, row by row; `board/cell.ts` has the bits. */
  cells: Uint32Array;
  labels: GameNode["labels"];
  lines: GameNode["lines"];
  /** The text is a URL that is safe to link to. */
  links: GameNode["labels"];
  /** Moves that cannot be drawn. `at` is empty for a pass. */
  notes: { number: number; at: string }[];
  caption: string;
  coordinates: boolean;
  /** How many moves it numbers. */
  moves: number;
};

type RawFigure = [Figure, Uint32Array, number, number];

export function toFigure([figure, cells, width, height]: RawFigure): Figure {
  figure.cells = cells;
  figure.width = width;
  figure.height = height;
  return figure;
}

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

export function columnName(x: number): string {
  return COLUMNS.charAt(Math.floor(x / 25) - 1) + COLUMNS[x % 25];
}

/** The name that players use, such as `Q16`. */
export function pointName({ x, y }: Point, board: Pick<Game, "height">): string {
  return columnName(x) + (board.height - y);
}

export function samePoint(a: Point | null | undefined, b: Point | null | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}
