// The variation tree. It scrolls only sideways: the core folds the lines that there are no rows for.
import { summary } from "#wasm/constants.js";
import { element, setShown } from "../../ui/dom.js";
import type { Controller } from "./controller.js";
import { paintTree, type TreeView } from "./tree-painter.js";

/** Browsers cannot scroll much further; past this, a pixel of scrolling stands for several. */
const MAX_SCROLL = 8e6;
/** How close the rows may come, in CSS pixels, to show all the variations of a wide fork. */
const MIN_ROW_HEIGHT = 11;

export function treePanel(viewer: Controller): HTMLElement {
  const canvas = element("canvas", { width: 0, height: 0, "aria-hidden": true });
  const content = element("div", {}, canvas);
  const panel = viewer.labels.bind(
    element("div", { part: "tree", role: "group", tabindex: 0 }, content),
    "tree",
    "aria-label",
  );
  let frame = 0;
  let shouldFollow = false;
  let room: { height: number; pitch: number } | undefined;
  let drawn: TreeView | undefined;
  const observer = new ResizeObserver(() => {
    room = undefined;
    schedule(true);
  });

  function schedule(follows: boolean): void {
    shouldFollow ||= follows;
    frame ||= requestAnimationFrame(draw);
  }

  /** The style sheet says how tall the panel may be, and how far apart its nodes are. */
  function measure(): typeof room & object {
    content.style.height = "999px";
    content.style.minWidth = "200%";
    const pitch = Number(getComputedStyle(canvas).getPropertyValue("--pitch")) || 26;
    const height = panel.clientHeight;
    content.style.minWidth = "";
    return { height, pitch };
  }

  /** Returns the offset of the view in the tree. The variations lie to the right, so more is kept in view there. */
  function scroll(length: number, cursor: number, pitch: number): number {
    const view = panel.clientWidth;
    const scale = length > MAX_SCROLL ? (length - view) / (MAX_SCROLL - view) : 1;
    const at = cursor - panel.scrollLeft * scale;
    if (shouldFollow && (at < pitch * 1.5 || at > view - pitch * 2.5)) panel.scrollLeft = (cursor - view / 3) / scale;
    shouldFollow = false;
    return panel.scrollLeft * scale;
  }

  function draw(): void {
    frame = 0;
    const { state, reading } = viewer;
    if (!state || panel.hidden) return;
    room ??= measure();
    const { pitch } = room;
    const { columns, rows, isCrowded } = reading.layOutTree(room.height / pitch, room.height / MIN_ROW_HEIGHT);
    // A tree that folds keeps all its room, so that nothing moves as it unfolds.
    const height = isCrowded ? room.height : Math.min(room.height, rows * pitch);
    Object.assign(content.style, { width: `${Math.min(columns * pitch, MAX_SCROLL)}px`, height: `${height}px` });
    const x = scroll(columns * pitch, (state.depth + 0.5) * pitch, pitch);
    const width = Math.min(panel.clientWidth, columns * pitch);
    drawn = { across: pitch, down: Math.min(pitch, height / rows), x };
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    paintTree(canvas, reading.treeNodes(x / pitch, (x + width) / pitch + 1), drawn);
  }

  panel.onscroll = () => schedule(false);
  canvas.onclick = ({ offsetX, offsetY }) => {
    const { top } = panel.getBoundingClientRect();
    if (drawn) viewer.reading.goToTreeNode((drawn.x + offsetX) / drawn.across, offsetY / drawn.down);
    // The comment above may have changed its height.
    scrollBy({ top: panel.getBoundingClientRect().top - top, behavior: "instant" });
  };

  viewer.addHooks({
    update(state, before) {
      if (state.revision !== before?.revision) {
        const isAllowed = viewer.shows("tree") && !viewer.mode.isTesting;
        // A game's first fork is on every line.
        setShown(panel, isAllowed && (viewer.alwaysShowsTree || state.line.some((bits) => bits & summary.FORK)));
        if (panel.isConnected && !panel.hidden) observer.observe(viewer.layout.side);
      }
      if (!panel.hidden) schedule(!viewer.isRevising || state.depth !== before?.depth);
    },
    stop() {
      observer.disconnect();
      cancelAnimationFrame(frame);
      frame = 0;
    },
  });
  return panel;
}
