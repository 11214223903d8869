// What `orientation` and `coordinate-style` ask of a canvas.
import { badOption } from "../../core/arguments.js";
import type { FigureOptions } from "../../core/types.js";
import { COORDINATE_STYLES } from "./coordinates.js";
import type { Orientation } from "./orientation.js";

export type Presentation = Orientation & { coordinateStyle: string };
type PresentationOptions = Pick<FigureOptions, "orientation" | "coordinateStyle">;

export function readPresentation({ orientation = "", coordinateStyle = "" }: PresentationOptions = {}): Presentation {
  const [, degrees = 0, mirrored] =
    /^(0|90|180|270)?\s*\b(mirrored)?$/.exec(`${orientation}`.trim() || "0") ??
    badOption("orientation", orientation, "0, 90, 180 or 270, and perhaps then mirrored");
  const style = coordinateStyle.trim() || "letters";
  if (!COORDINATE_STYLES.includes(style)) badOption("coordinate-style", style, "letters, numbers, japanese or sgf");
  return { turns: Number(degrees) / 90, isMirrored: Boolean(mirrored), coordinateStyle: style };
}

export function presentationOptions({ turns, isMirrored, coordinateStyle }: Presentation): PresentationOptions {
  return { orientation: `${turns * 90}${isMirrored ? " mirrored" : ""}`, coordinateStyle };
}
