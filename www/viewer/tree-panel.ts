// The variation tree. The canvas is only as large as the panel, and draws only the nodes in view.
import { Motion } from "#wasm/sgf_viewer.js";
import { STONE } from "../board/cell.js";
import { contextOf, disc, STONE_COLORS } from "../board/materials.js";
import { gameHandle, go } from "../core/game.js";
import { element, setShown } from "../page/dom.js";
import { COMMENTED, type Controller, FORK, TRIED } from "./controller.js";

/** Browsers cannot scroll much further; past this, a pixel of scrolling stands for several. */
const LONGEST_SCROLL = 8e6;

type Spot = [id: number, column: number, row: number, parentRow: number, summary: number];

export function treePanel(viewer: Controller): HTMLElement {
  const canvas = element("canvas", { width: 0, height: 0, "aria-hidden": true });
  const content = element("div", {}, canvas);
  const panel = viewer.labels.named(element("div", { part: "tree", role: "group", tabindex: 0 }, content), "tree");
  const observer = new ResizeObserver(() => schedule(true));
  let [frame, shouldFollow] = [0, false];
  /** What was last drawn: the distance between nodes, the offset of the view, and the nodes. */
  let drawn = { pitch: 1, x: 0, y: 0, spots: [] as Spot[] };

  function schedule(follows: boolean): void {
    shouldFollow ||= follows;
    frame ||= requestAnimationFrame(draw);
  }

  /** Sizes and scrolls one axis; returns the offset of the view in the tree. */
  function scrollAxis(isAcross: boolean, cells: number, cursor: number, pitch: number): number {
    const scroll = isAcross ? "scrollLeft" : "scrollTop";
    const length = cells * pitch;
    content.style[isAcross ? "width" : "height"] = `${Math.min(length, LONGEST_SCROLL)}px`;
    const view = isAcross ? panel.clientWidth : panel.clientHeight;
    const scale = length > LONGEST_SCROLL ? (length - view) / (LONGEST_SCROLL - view) : 1;
    const [wanted, offset] = [(cursor + 0.5) * pitch, panel[scroll] * scale];
    const margin = Math.min(pitch * 1.5, view / 2);
    if (shouldFollow && (wanted < offset + margin || wanted > offset + view - margin))
      panel[scroll] = (wanted - view / 2) / scale;
    return panel[scroll] * scale;
  }

  function draw(): void {
    frame = 0;
    const { state } = viewer;
    if (!state || panel.hidden) return;
    const handle = gameHandle(state.game);
    const [columns, rows, cursorRow] = handle.treeExtent();
    const style = getComputedStyle(canvas);
    const pitch = Number(style.getPropertyValue("--pitch")) || 26;
    const [x, y] = [scrollAxis(true, columns, state.depth, pitch), scrollAxis(false, rows, cursorRow, pitch)];
    shouldFollow = false;
    const [width, height] = [Math.min(panel.clientWidth, columns * pitch), Math.min(panel.clientHeight, rows * pitch)];
    const found: Uint32Array = handle.treeWindow(x / pitch, y / pitch, (x + width) / pitch + 1, (y + height) / pitch);
    const spots = Array.from({ length: found.length / 5 }, (_, at) => [...found.subarray(at * 5, at * 5 + 5)] as Spot);
    drawn = { pitch, x, y, spots };

    const ratio = devicePixelRatio;
    Object.assign(canvas, { width: width * ratio, height: height * ratio });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const context = contextOf(canvas);
    const [ink, accent] = [style.color, style.outlineColor];
    // In units of a tenth of the pitch, from the first node in view: a canvas is imprecise far from its origin.
    const [left, top] = [Math.floor(x / pitch), Math.floor(y / pitch)];
    const unit = (pitch * ratio) / 10;
    context.setTransform(unit, 0, 0, unit, ((left + 0.5) * pitch - x) * ratio, ((top + 0.5) * pitch - y) * ratio);
    const place = (column: number, row: number) =>
      [(column - left) * 10, Math.max(-2, Math.min(row - top, height / pitch + 2)) * 10] as const;

    for (const [id, column, row, parentRow, summary] of spots) {
      if (!id) continue;
      context.strokeStyle = summary & TRIED ? accent : ink;
      context.lineWidth = row ? 0.4 : 1.1;
      context.beginPath();
      context.moveTo(...place(column - 1, parentRow));
      context.lineTo(...place(column - 1, Math.max(parentRow, row - 1)));
      context.lineTo(...place(column, row));
      context.stroke();
    }
    for (const [id, column, row, , summary] of spots) {
      const [across, down] = place(column, row);
      const color = summary & STONE;
      if (id === handle.nodeId()) {
        context.fillStyle = accent;
        disc(context, across, down, 4.8);
        context.fill();
      }
      context.fillStyle = STONE_COLORS[color] || ink;
      context.strokeStyle = summary & TRIED ? accent : ink;
      context.lineWidth = summary & TRIED ? 0.9 : 0.4;
      disc(context, across, down, !color ? 1.8 : row ? 2.8 : 3.4);
      context.fill();
      context.stroke();
      if (summary & COMMENTED) {
        context.fillStyle = "#e8702a";
        disc(context, across, down, 1.2);
        context.fill();
      }
    }
  }

  panel.onscroll = () => schedule(false);
  canvas.onclick = ({ offsetX, offsetY }) => {
    const { pitch, x, y, spots } = drawn;
    const spot = spots.find(
      ([, column, row]) => column === Math.floor((x + offsetX) / pitch) && row === Math.floor((y + offsetY) / pitch),
    );
    if (spot) go(viewer.game, Motion.ToTreeNode, spot[0]);
  };

  viewer.panels.push({
    update(state, before) {
      if (state.triedMoves !== before?.triedMoves) {
        const isAskedFor = viewer.session.setting("panels") !== null;
        const isAllowed = viewer.shows("tree") && !viewer.mode.isTesting;
        // A game's first fork is on every line.
        setShown(panel, isAllowed && (isAskedFor || state.line.some((summary) => summary & FORK)));
        if (panel.isConnected && !panel.hidden) observer.observe(panel);
      }
      if (!panel.hidden) schedule(true);
    },
    stop() {
      observer.disconnect();
      cancelAnimationFrame(frame);
      frame = 0;
    },
  });
  return panel;
}
