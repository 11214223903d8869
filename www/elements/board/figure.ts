// A position as a figure. For a record the core does this, and a test holds the two to the same pixels.
import { cell as Cell } from "#wasm/constants.js";
import type { Figure, Rect } from "#wasm/sgf_viewer.js";
import { badArgument, badOption } from "../../core/arguments.js";
import type { Point } from "../../core/types.js";
import { columnName } from "../../ui/board/coordinates.js";
import type { BoardPosition } from "./types.js";

const MOST_LINES = 52;

/** A copy, so that the page may go on changing its own. */
export function readPosition({ width, height, stones }: BoardPosition): BoardPosition {
  for (const [name, lines] of Object.entries({ width, height })) {
    if (!Number.isInteger(lines) || lines < 1 || lines > MOST_LINES)
      badArgument(`position.${name}`, `a whole number from 1 to ${MOST_LINES}`);
  }
  if (stones?.length !== width * height) badArgument("position.stones", `${width * height} numbers, row by row`);
  const read = (stone: number, index: number) =>
    [0, 1, 2].includes(stone) ? stone : badArgument(`position.stones[${index}]`, "0 (empty), 1 (black) or 2 (white)");
  return { width, height, stones: Uint8Array.from(stones, read) };
}

export function pointNamed(name: string, { width, height }: Omit<BoardPosition, "stones">): Point | undefined {
  const [, letters, row] = /^([A-Z]+)(\d+)$/.exec(name.trim().toUpperCase()) ?? [];
  const x = Array.from({ length: width }, (_, x) => columnName(x, "letters")).indexOf(letters as string);
  const y = height - Number(row);
  return x >= 0 && y >= 0 && y < height ? { x, y } : undefined;
}

function regionOf(position: BoardPosition, crop: string): Rect {
  if (/^\s*(none)?\s*$/.test(crop)) return { left: 0, top: 0, right: position.width - 1, bottom: position.height - 1 };
  const [from, to, ...rest] = crop.split(":").map((name) => pointNamed(name, position));
  if (!from || !to || rest.length) return badOption("crop", crop, "none, or two corners on the board such as A9:E5");
  const { min, max } = Math;
  return { left: min(from.x, to.x), top: min(from.y, to.y), right: max(from.x, to.x), bottom: max(from.y, to.y) };
}

function isStar({ x, y }: Point, { width, height }: BoardPosition): boolean {
  const isOuter = (at: number, lines: number) => Math.min(at, lines - 1 - at) === (lines >= 12 ? 3 : 2);
  const isMiddle = (at: number, lines: number) => 2 * at === lines - 1;
  const shorter = Math.min(width, height);
  const hasCentre = width % 2 === 1 && height % 2 === 1;
  if (isOuter(x, width) && isOuter(y, height) && shorter >= 8) return true;
  if (isMiddle(x, width) && isMiddle(y, height)) return shorter >= 5;
  const isSide = (isOuter(x, width) && isMiddle(y, height)) || (isMiddle(x, width) && isOuter(y, height));
  return isSide && hasCentre && shorter >= 15;
}

export function figureOf(position: BoardPosition, crop: string, coordinates: boolean): Figure {
  const { width, height, stones } = position;
  const region = regionOf(position, crop);
  const cells = new Uint32Array(width * height);
  for (let y = region.top; y <= region.bottom; y++) {
    for (let x = region.left; x <= region.right; x++) {
      const across = (x > 0 ? Cell.LEFT : 0) | (x < width - 1 ? Cell.RIGHT : 0);
      const down = (y > 0 ? Cell.UP : 0) | (y < height - 1 ? Cell.DOWN : 0);
      const star = isStar({ x, y }, position) ? Cell.STAR : 0;
      cells[y * width + x] = Cell.VISIBLE | across | down | star | (stones[y * width + x] as number);
    }
  }
  return { width, height, region, cells, labels: [], lines: [], coordinates };
}
