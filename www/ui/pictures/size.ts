// How large a picture is, in pixels.
import { SgfError } from "../../core/error.js";

export type Size = { width: number; height: number };
export type Box = Size & { x: number; y: number };
export type Range = { least: number; usual: number; most: number };

export const PNG_WIDTH: Range = { least: 100, usual: 1200, most: 4000 };
export const GIF_WIDTH: Range = { least: 100, usual: 600, most: 2000 };

/** The pixels for a figure of this shape. With no `width`, a narrow strip of board gets less than the usual. */
export function pixelSize(shape: Size, range: Range, width?: number): Size {
  const slope = shape.height / shape.width;
  const chosen = width ?? Math.max(1, Math.min(range.usual, Math.floor((2 * range.usual) / slope)));
  const height = Math.max(1, Math.round(chosen * slope));
  const highest = 2 * range.most;
  if (height > highest) {
    throw new SgfError(
      "bad-option",
      `At a width of ${chosen} this picture would be ${height} pixels high, and the most is ${highest}. Choose a smaller width.`,
    );
  }
  return { width: chosen, height };
}

export function boxAround(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
