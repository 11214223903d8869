// Draws the nodes of the tree that are in view.
import { summary as Summary } from "#wasm/constants.js";
import type { TreeNode } from "#wasm/sgf_viewer.js";
import { contextOf, disc } from "../../ui/board/materials.js";

/** In CSS pixels: the distances between columns and between rows, and how far the tree is scrolled. */
export type TreeView = { across: number; down: number; x: number };

/** Only the editor's module says which nodes are marked right or wrong. */
type MarkedNode = TreeNode & { isRight?: boolean | undefined };

export function paintTree(canvas: HTMLCanvasElement, nodes: MarkedNode[], { across, down, x }: TreeView): void {
  const context = contextOf(canvas);
  const style = getComputedStyle(canvas);
  const ink = style.color;
  const accent = style.outlineColor;
  const fills = [ink, style.floodColor, style.lightingColor];
  // In units of a tenth of a row, and with the scrolling done here: a canvas is imprecise far from its origin.
  const unit = down / 10;
  context.scale(unit * devicePixelRatio, unit * devicePixelRatio);
  const place = (column: number, row: number) => [((column + 0.5) * across - x) / unit, row * 10 + 5] as const;
  const fill = (color: string, at: readonly [number, number], radius: number) => {
    context.fillStyle = color;
    disc(context, ...at, radius);
    context.fill();
  };

  for (const { column, row, parentRow, summary, isFolded } of nodes) {
    context.strokeStyle = summary & Summary.TRIED ? accent : ink;
    context.lineWidth = (row ? 1 : 2.8) / unit;
    context.beginPath();
    context.moveTo(...place(Math.max(0, column - 1), parentRow));
    context.lineTo(...place(Math.max(0, column - 1), Math.max(parentRow, row - 1)));
    context.lineTo(...place(column, row));
    context.stroke();
    // Folded variations are a stub, where their link would start.
    if (isFolded) {
      const [left, top] = place(column, row);
      context.lineWidth = 0.9;
      context.strokeStyle = accent;
      context.beginPath();
      context.moveTo(left, top);
      context.lineTo(left + 4.6, top + 4.6);
      context.stroke();
    }
  }
  for (const { column, row, summary, isCurrent, isRight } of nodes) {
    const at = place(column, row);
    const color = summary & Summary.COLOR;
    const isTried = summary & Summary.TRIED;
    if (isCurrent) fill(accent, at, 5);
    fill(fills[color] as string, at, !color ? 1.8 : row && down > 20 && isRight == null ? 2.8 : 3.4);
    context.strokeStyle = isTried ? accent : ink;
    context.lineWidth = (isTried ? 2.3 : 1) / unit;
    context.stroke();
    if (isRight != null) {
      // A tick or a cross, so that they differ in more than colour.
      fill(isRight ? "#17803d" : "#d42020", at, 2.7);
      context.strokeStyle = "#fff";
      context.lineWidth = 0.7;
      context.stroke(new Path2D(`M${at}${isRight ? "m-1.5 0l1.1 1.2 1.9-2.3" : "m-1.2-1.2l2.4 2.4m0-2.4l-2.4 2.4"}`));
    } else if (summary & Summary.COMMENTED) {
      fill("#e8702a", at, 1.2);
    }
  }
}
