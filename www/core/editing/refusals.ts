// What an edit's arguments must be, for callers without types.
import { toPoint } from "../arguments.js";
import { SgfError } from "../error.js";
import type { Point } from "../types.js";

export function badEdit(message: string): never {
  throw new SgfError("bad-edit", message);
}

export function needText<Text extends string>(value: Text | number | unknown[], name: string): Text {
  return typeof value === "string" ? value : badEdit(`${name} must be text.`);
}

/** `null` takes something away. */
export function needTextOrNull<Text extends string>(value: Text | null, name: string): Text | undefined {
  return value === null ? undefined : needText(value, name);
}

export function needPoint(point: Point): Point {
  return typeof point === "object" && point ? toPoint(point) : badEdit("A point must be { x, y }.");
}

export function needPointOrPass(point: Point | null): Point | null {
  return point === null ? null : needPoint(point);
}
