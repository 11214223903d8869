// How a board lies on the screen. Figures, and all points outside this folder, stay as the record has them.
import type { Point } from "../../core/types.js";

/** Quarter turns clockwise, after which left and right may be swapped. */
export type Orientation = { turns: number; isMirrored: boolean };

/** Where a point, or a step, of the record goes on the screen. Point (0, 0) stays, so others may be negative. */
export function toScreen({ turns, isMirrored }: Orientation, { x, y }: Point): Point {
  for (let turn = 0; turn < turns; turn++) [x, y] = [0 - y, x];
  return { x: isMirrored ? 0 - x : x, y };
}

export function fromScreen(orientation: Orientation, point: Point): Point {
  // A reflection undoes itself.
  return toScreen(orientation.isMirrored ? orientation : { turns: 4 - orientation.turns, isMirrored: false }, point);
}

/** As the attribute has it, after one more turn that is clockwise on the screen. */
export function nextOrientation({ turns, isMirrored }: Orientation): string {
  return isMirrored ? `${((turns + 3) % 4) * 90} mirrored` : `${((turns + 1) % 4) * 90}`;
}
