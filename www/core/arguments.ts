// Callers without types can pass anything. What cannot be meant is a `bad-option`; what is merely not there, is not.

import type { FigureOptions as FigureTexts } from "#wasm/sgf_viewer.js";
import { SgfError } from "./error.js";
import type { FigureOptions, Point } from "./types.js";

export function badArgument(name: string, expected: string): never {
  throw new SgfError("bad-option", `${name} must be ${expected}.`);
}

/** In the core's own words, for what is checked outside it. */
export function badOption(name: string, value: unknown, choices: string): never {
  throw new SgfError("bad-option", `${name} cannot be “${value}”: use ${choices}.`);
}

/** The wasm would take `"0"` and `null` for 0. */
export function toNumber(value: number): number {
  return typeof value === "number" ? value : Number.NaN;
}

export function toText(value: unknown, name: string): string {
  try {
    return String(value);
  } catch {
    return badArgument(name, "text");
  }
}

export function toPoint(point: Point): Point {
  if (typeof point !== "object" || !point) badArgument("A point", "{ x, y }");
  return { x: toNumber(point.x), y: toNumber(point.y) };
}

export function toFigureTexts(options: FigureOptions | undefined): FigureTexts {
  const text = (name: keyof FigureOptions) => (options?.[name] == null ? undefined : toText(options[name], name));
  return {
    crop: text("crop"),
    moves: text("moves"),
    numbers: text("numbers"),
    coordinateStyle: text("coordinateStyle"),
    orientation: text("orientation"),
    theme: text("theme"),
    wiki: text("wiki"),
    coordinates: options?.coordinates == null ? undefined : Boolean(options.coordinates),
  };
}
