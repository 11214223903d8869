// Reading a board, and choosing its points, by keyboard.
import type { Point } from "../../core/types.js";
import { element } from "../dom.js";
import type { Board } from "./board.js";
import { isInRegion, isVisible } from "./cell.js";
import { fromScreen } from "./orientation.js";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface CursorOwner {
  /** Tells a screen reader what is at the cursor, or with no point that the cursor has gone. */
  announce(point?: Point): void;
  choose(point: Point): void;
  /** Where the cursor first appears, if not in the middle. */
  start?(): Point | null | undefined;
  /** Whether the arrows have another use until Enter is pressed. */
  needsEnter?(): boolean;
}

/** Returns the element that describes the board, for its owner to put the help in. */
export function attachCursor(board: Board, owner: CursorOwner): HTMLElement {
  const { box } = board;
  const ring = element("div", { class: "cursor" });
  /** The keyboard's point, and whether the arrows are moving it. */
  let focused: Point | undefined;
  let isActive = false;

  function moveTo(point?: Point): void {
    if (point || isActive) board.hover(point);
    isActive = Boolean(point);
    focused = point ?? focused;
    board.pin(ring, point);
    if (point) owner.announce(point);
  }

  box.tabIndex = 0;
  box.role = "application";
  box.setAttribute("aria-describedby", "help");
  box.onblur = () => moveTo();
  box.onkeydown = (event) => {
    const { key } = event;
    const { figure } = board;
    if (event.altKey || event.ctrlKey || event.metaKey || !figure) return;
    const arrow = ARROWS[key];
    const chooses = key === "Enter" || key === " ";
    // The board may have shrunk under the cursor.
    const current = isActive && focused && isInRegion(figure, focused) && focused;
    if (current && chooses) {
      owner.choose(current);
    } else if (current && arrow) {
      const step = fromScreen(board.presentation, arrow);
      const next = { x: current.x + step.x, y: current.y + step.y };
      moveTo(isInRegion(figure, next) ? next : current);
    } else if (chooses || (arrow && (isActive || !owner.needsEnter?.()))) {
      const { left, right, top, bottom } = figure.region;
      const known = [focused, owner.start?.()].find((point) => isVisible(figure, point));
      moveTo(known ?? { x: (left + right) >> 1, y: (top + bottom) >> 1 });
    } else if (key === "Escape" && isActive) {
      moveTo();
      owner.announce();
    } else {
      return;
    }
    event.preventDefault();
  };
  return box.appendChild(element("p", { id: "help", hidden: "" }));
}
