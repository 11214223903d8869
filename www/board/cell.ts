// The bits of a figure's cell, as src/figure/cell.rs sets them.
import type { Figure } from "../core/figure.js";
import type { Point } from "../core/types.js";

/** 1 is black and 2 white, here and in `territoryOf`. */
export const STONE = 3;
export const DIM = 1 << 7;
export const STAR = 1 << 8;
export const LAST_MOVE = 1 << 9;
export const LABEL = 1 << 10;
export const VISIBLE = 1 << 11;
export const LEFT = 1 << 12;
export const RIGHT = 1 << 13;
export const UP = 1 << 14;
export const DOWN = 1 << 15;
export const CHOICE = 1 << 16;
export const TRIED = 1 << 17;

/** A label, a mark or territory. */
export const FEATURES = LABEL | (7 << 2) | (3 << 5);

export const MARKS = [undefined, "circle", "square", "triangle", "cross", "selected"] as const;

export const markOf = (cell: number): number => (cell >> 2) & 7;
export const territoryOf = (cell: number): number => (cell >> 5) & 3;

export function cellAt(figure: Figure, { x, y }: Point): number {
  return x >= 0 && x < figure.width ? (figure.cells[y * figure.width + x] ?? 0) : 0;
}

/** Each label's text, by the index of its cell. */
export function labelsOf(figure: Figure): string[] {
  const texts: string[] = [];
  for (const { point, text } of figure.labels) texts[point.y * figure.width + point.x] = text;
  return texts;
}
