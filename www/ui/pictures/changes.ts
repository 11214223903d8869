// Where one frame can differ from the last. Drawing only there is what makes a long game quick.
import type { StillFigure } from "#wasm/sgf_viewer.js";
import type { Orientation } from "../board/orientation.js";
import { squareOf } from "./drawing.js";
import { type Box, boxAround, type Size } from "./size.js";

/** A longer label may spill out of its square. */
const LONGEST_TIDY_LABEL = 4;
/** In the figure's units: the caps of the grid's lines and wide letters reach a little past a square. */
const OVERHANG = 12;
/** Each drawing has a fixed cost, so beyond this many, one large one is quicker. */
const MOST_BOXES = 4;

/** What is not held within a square. */
function overflowOf({ caption, lines, labels }: StillFigure): string {
  return JSON.stringify([caption, lines, labels.filter(({ text }) => text.length > LONGEST_TIDY_LABEL)]);
}

function labelsByIndex({ labels, width }: StillFigure): Map<number, string> {
  return new Map(labels.map(({ point, text }) => [point.y * width + point.x, text]));
}

function inPixels(square: Box, scale: number, size: Size): Box {
  const low = (start: number) => Math.max(0, Math.floor((start - OVERHANG) * scale));
  const high = (end: number, most: number) => Math.min(most, Math.ceil((end + OVERHANG) * scale));
  const x = low(square.x);
  const y = low(square.y);
  const right = high(square.x + square.width, size.width);
  const bottom = high(square.y + square.height, size.height);
  return { x, y, width: right - x, height: bottom - y };
}

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The boxes of pixels to draw again. Both figures show the same region. */
export function changedBoxes(
  before: StillFigure | undefined,
  after: StillFigure,
  orientation: Orientation,
  scale: number,
  size: Size,
): Box[] {
  if (!before || overflowOf(before) !== overflowOf(after)) return [{ x: 0, y: 0, ...size }];
  const oldLabels = labelsByIndex(before);
  const newLabels = labelsByIndex(after);
  const { region } = after;
  let boxes: Box[] = [];
  for (let y = region.top; y <= region.bottom; y++) {
    for (let x = region.left; x <= region.right; x++) {
      const index = y * after.width + x;
      if (before.cells[index] === after.cells[index] && oldLabels.get(index) === newLabels.get(index)) continue;
      const box = inPixels(squareOf(after, orientation, { x, y }), scale, size);
      const touched = boxes.filter((other) => overlap(box, other));
      boxes = [...boxes.filter((other) => !touched.includes(other)), boxAround([box, ...touched])];
    }
  }
  return boxes.length > MOST_BOXES ? [boxAround(boxes)] : boxes;
}
