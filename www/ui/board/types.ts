import type { Color, MarkType, Point } from "../../core/types.js";

/** Drawn over the position, and never part of the record. `color` is any CSS colour. */
export type Shape = { color?: string } & (
  | { type: MarkType; point: Point }
  | { type: "label"; point: Point; text: string }
  | { type: "line" | "arrow" | "area"; from: Point; to: Point }
  | { type: "stone"; point: Point; stone: Color; opacity?: number }
  | {
      type: "heat";
      point: Point;
      /** From 0 to 1. */
      value: number;
    }
);
