// The board as something to point at, play on and read by keyboard.
import { cell as Cell } from "#wasm/constants.js";
import type { Point } from "../../core/types.js";
import { cellAt, isVisible } from "../../ui/board/cell.js";
import { element, setAttribute } from "../../ui/dom.js";
import type { Controller } from "./controller.js";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function boardPanel(viewer: Controller): HTMLElement {
  const { board, labels } = viewer;
  const { box } = board;
  const preview = element("div", { class: "preview" });
  const cursor = element("div", { class: "cursor" });
  /** The keyboard's point, and whether the arrows are moving it. */
  let focused: Point | undefined;
  let hasCursor = false;

  const isEmpty = (point?: Point) =>
    board.figure && isVisible(board.figure, point) && !(cellAt(board.figure, point) & Cell.STONE);

  /** Whether the page leaves the point to the viewer, and the viewer still has a game. */
  const emitPoint = (point: Point) => viewer.session.emit("sgf-point", { point: { ...point } }) && viewer.state;

  function play(point: Point): void {
    if (viewer.mode.play(point)) return;
    const legality = viewer.game.legality(point);
    const reason = legality === "legal" || legality === "off-board" ? "" : `. ${viewer.t(legality)}`;
    const refusal = viewer.t("illegal") + reason;
    viewer.say(refusal);
    const { top = 0, bottom = 0 } = board.figure?.region ?? {};
    viewer.toast.show(refusal, point.y * 2 > top + bottom ? "top" : "bottom");
  }

  function moveCursor(point: Point | undefined): void {
    hasCursor = Boolean(point);
    focused = point ?? focused;
    board.pin(cursor, point);
    if (point) viewer.say(viewer.describe(point));
  }

  function firstPoint(): Point | undefined {
    const { figure, node } = viewer.state ?? {};
    if (!figure) return undefined;
    const { left, right, top, bottom } = figure.region;
    const known = [focused, node?.move?.point ?? undefined].find((point) => isVisible(figure, point));
    return known ?? { x: (left + right) >> 1, y: (top + bottom) >> 1 };
  }

  box.tabIndex = 0;
  box.role = "application";
  labels.bind(box, "board", "aria-label");
  box.append(labels.bind(element("p", { id: "help", hidden: "" }), "boardHelp"));
  box.setAttribute("aria-describedby", "help");

  let closesMenu: unknown;
  let isFocusing = false;
  box.onpointerdown = () => {
    isFocusing = !viewer.layout.card.matches(":focus-within") && !viewer.state?.hasTriedMoves;
    closesMenu = viewer.session.host.shadowRoot?.querySelector(":popover-open");
  };
  // A click, unlike a pointer going up, does not end a scroll.
  box.onclick = (event) => {
    // A double click is one answer.
    if (event.detail > 1 && viewer.mode.isTesting) return;
    const point = board.pointAt(event);
    if (
      !closesMenu &&
      isVisible(board.figure, point) &&
      emitPoint(point) &&
      (isEmpty(point) || viewer.mode.takesStones)
    ) {
      play(point);
      viewer.focusClickRevision = isFocusing ? viewer.state?.revision : undefined;
    }
  };
  box.onpointermove = (event) => {
    const point = event.pointerType === "touch" ? undefined : board.pointAt(event);
    setAttribute(preview, "data-color", viewer.state?.toPlay ?? "B");
    board.pin(preview, isEmpty(point) ? point : undefined);
  };
  box.onpointerleave = () => board.pin(preview);
  box.onblur = () => moveCursor(undefined);
  box.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    const { figure } = board;
    if (event.altKey || event.ctrlKey || event.metaKey || !figure) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!hasCursor || !focused) moveCursor(firstPoint());
      else if (emitPoint(focused)) play(focused);
    } else if (arrow && hasCursor && focused) {
      const { left, right, top, bottom } = figure.region;
      const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));
      const next = { x: clamp(focused.x + arrow[0], left, right), y: clamp(focused.y + arrow[1], top, bottom) };
      moveCursor(next);
    } else if (arrow && viewer.mode.isTesting) {
      moveCursor(firstPoint());
    } else if (event.key === "Escape" && hasCursor) {
      moveCursor(undefined);
      viewer.say(viewer.t("board"));
    } else {
      return;
    }
    event.preventDefault();
  };

  let wheelDistance = 0;
  const onWheel = (event: WheelEvent) => {
    if (event.ctrlKey || viewer.mode.isTesting) return;
    event.preventDefault();
    // A touchpad sends many small movements for one notch of a wheel.
    wheelDistance += event.deltaMode ? event.deltaY * 40 : event.deltaY;
    if (Math.abs(wheelDistance) < 40) return;
    viewer.step(Math.sign(wheelDistance));
    wheelDistance = 0;
  };

  viewer.addHooks({
    reset() {
      // Such a listener makes scrolling wait, so it is there only when asked for.
      box.onwheel = viewer.session.setting("wheel") ? onWheel : null;
    },
    update() {
      board.pin(preview);
    },
  });
  return box;
}
