import type { Figure } from "#wasm/sgf_viewer.js";

/** Where a figure lies on its canvas, in device pixels. Point (0, 0)'s square starts at `x`, `y`, even if cropped away. */
export type Geometry = { step: number; x: number; y: number; line: number };

const MARGIN = 0.2;
const COORDINATES_MARGIN = 0.75;

/** The figure's width and height, in distances between lines. */
export function extent({ region, coordinates }: Figure): [number, number] {
  const margins = 1 + MARGIN + (coordinates ? COORDINATES_MARGIN : MARGIN);
  return [region.right - region.left + margins, region.bottom - region.top + margins];
}

/** Whole pixels throughout, so that every line is as sharp as the next. */
export function fit(figure: Figure, width: number, height: number): Geometry {
  const [columns, rows] = extent(figure);
  const step = Math.max(1, Math.floor(Math.min(width / columns, height / rows) + 0.02));
  const lead = figure.coordinates ? COORDINATES_MARGIN : MARGIN;
  const start = (length: number, units: number, first: number) =>
    Math.round((length - units * step) / 2 + lead * step) - first * step;
  return {
    step,
    x: start(width, columns, figure.region.left),
    y: start(height, rows, figure.region.top),
    line: Math.max(1, Math.round(step / 38)),
  };
}
