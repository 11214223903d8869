// Reading a figure's cells.
import { cell as Cell } from "#wasm/constants.js";
import type { Figure } from "#wasm/sgf_viewer.js";
import type { Point } from "../../core/types.js";

export function cellAt(figure: Figure, { x, y }: Point): number {
  return x >= 0 && x < figure.width ? (figure.cells[y * figure.width + x] ?? 0) : 0;
}

export function isVisible(figure: Figure | undefined, point: Point | null | undefined): point is Point {
  return Boolean(figure && point && cellAt(figure, point) & Cell.VISIBLE);
}

/** Visible or not: a record's view need not be a rectangle. */
export function isInRegion({ region }: Figure, { x, y }: Point): boolean {
  return x >= region.left && x <= region.right && y >= region.top && y <= region.bottom;
}

/** Each label's text, by the index of its cell. */
export function labelsOf(figure: Figure): string[] {
  const texts: string[] = [];
  for (const { point, text } of figure.labels) texts[point.y * figure.width + point.x] = text;
  return texts;
}
