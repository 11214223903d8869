// What an edit's arguments must be, for callers without types.
import { toPoint } from "../arguments.js";
import { SgfError } from "../error.js";
import type { Point } from "../types.js";

export function badEdit(message: string): never {
  throw new SgfError("bad-edit", message);
}

export function needText(value: unknown, name: string): string {
  return typeof value === "string" ? value : badEdit(`${name} must be text.`);
}

/** `null` takes something away. */
export function needTextOrNull(value: unknown, name: string): string | undefined {
  return value === null ? undefined : needText(value, name);
}

export function needPoint(point: Point): Point {
  return typeof point === "object" && point ? toPoint(point) : badEdit("A point must be { x, y }.");
}

export function needPointOrPass(point: Point | null): Point | null {
  return point === null ? null : needPoint(point);
}
