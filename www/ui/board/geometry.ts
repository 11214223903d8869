import type { Figure, Rect } from "#wasm/sgf_viewer.js";
import { type Orientation, toScreen } from "./orientation.js";

/** Where a figure lies on its canvas, in device pixels. Point (0, 0)'s square starts at `x`, `y`, even if cropped away. */
export type Geometry = { step: number; x: number; y: number; line: number };

const MARGIN = 0.2;
const COORDINATES_MARGIN = 0.75;

/** The figure's region, as `toScreen` counts. */
export function screenRegion({ region }: Figure, orientation: Orientation): Rect {
  const from = toScreen(orientation, { x: region.left, y: region.top });
  const to = toScreen(orientation, { x: region.right, y: region.bottom });
  const { min, max } = Math;
  return { left: min(from.x, to.x), top: min(from.y, to.y), right: max(from.x, to.x), bottom: max(from.y, to.y) };
}

/** The figure's width and height on the screen, in distances between lines. */
export function extent(figure: Figure, orientation: Orientation): [number, number] {
  const region = screenRegion(figure, orientation);
  const margins = 1 + MARGIN + (figure.coordinates ? COORDINATES_MARGIN : MARGIN);
  return [region.right - region.left + margins, region.bottom - region.top + margins];
}

/** Whole pixels throughout, so that every line is as sharp as the next. */
export function fit(figure: Figure, orientation: Orientation, width: number, height: number): Geometry {
  const region = screenRegion(figure, orientation);
  const [columns, rows] = extent(figure, orientation);
  // The size was rounded to whole pixels, which must not cost a small board a pixel of every step.
  const step = Math.max(1, Math.floor(Math.min((width + 0.5) / columns, (height + 0.5) / rows) + 0.02));
  const lead = figure.coordinates ? COORDINATES_MARGIN : MARGIN;
  const start = (length: number, units: number, first: number) =>
    Math.round((length - units * step) / 2 + lead * step) - first * step;
  return {
    step,
    x: start(width, columns, region.left),
    y: start(height, rows, region.top),
    line: Math.max(1, Math.round(step / 38)),
  };
}
