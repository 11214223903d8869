// What a page draws over a position: checking it, and sorting it for the painter.
import type { Figure } from "#wasm/sgf_viewer.js";
import { badArgument } from "../../core/arguments.js";
import type { Point } from "../../core/types.js";
import { isVisible } from "./cell.js";
import type { Shape } from "./types.js";

/** The marks come first, in the order of `look.MARKS`. */
export const SHAPE_TYPES = [
  "circle",
  "square",
  "triangle",
  "cross",
  "selected",
  "blackTerritory",
  "whiteTerritory",
  "label",
  "line",
  "arrow",
  "stone",
  "heat",
  "area",
];

export const hasEnds = (shape: Shape): shape is Extract<Shape, { from: Point }> => /line|arrow|area/.test(shape.type);

const isShare = (value: unknown) => typeof value === "number" && value >= 0 && value <= 1;

/** A copy, so that the page may go on changing its own. */
export function readShapes(shapes: readonly Shape[]): Shape[] {
  if (!Array.isArray(shapes)) badArgument("shapes", "an array");
  return Array.from(shapes, (given, index) => {
    const shape = { ...given };
    const { type, color } = shape;
    const check = (name: string, isSound: unknown, expected: string) =>
      isSound || badArgument(`shapes[${index}].${name}`, expected);
    if (!SHAPE_TYPES.includes(type)) check("type", false, `one of ${SHAPE_TYPES.join(", ")}`);
    for (const name of hasEnds({ type } as Shape) ? ["from", "to"] : ["point"]) {
      const { x, y } = shape[name] ?? {};
      check(name, Number.isInteger(x) && Number.isInteger(y), "{ x, y }, in whole numbers");
      shape[name] = { x, y };
    }
    check("color", color == null || CSS.supports("color", color), "a CSS colour");
    check("text", type !== "label" || typeof shape.text === "string", "text");
    check("stone", type !== "stone" || shape.stone === "B" || shape.stone === "W", "“B” or “W”");
    check("opacity", isShare(shape.opacity ?? 1), "from 0 to 1");
    check("value", type !== "heat" || isShare(shape.value), "from 0 to 1");
    return shape;
  });
}

/** Those that lie on one point, by the index of its cell. */
export function shapesByCell(shapes: Shape[], figure: Figure): Shape[][] {
  const byCell: Shape[][] = [];
  for (const shape of shapes) {
    if (!("point" in shape) || !isVisible(figure, shape.point)) continue;
    const index = shape.point.y * figure.width + shape.point.x;
    byCell[index] ??= [];
    byCell[index].push(shape);
  }
  return byCell;
}
