// The board as something to point at, play on and read by keyboard.
import { cell as Cell } from "#wasm/constants.js";
import type { Point } from "../../core/types.js";
import { cellAt, isVisible } from "../../ui/board/cell.js";
import { attachCursor } from "../../ui/board/cursor.js";
import { element, setAttribute } from "../../ui/dom.js";
import type { Controller } from "./controller.js";

export function boardPanel(viewer: Controller): HTMLElement {
  const { board, labels } = viewer;
  const { box } = board;
  const preview = element("div", { class: "preview" });

  const isEmpty = (point?: Point) =>
    board.figure && isVisible(board.figure, point) && !(cellAt(board.figure, point) & Cell.STONE);

  /** Whether the page leaves the point to the viewer, and the viewer still has a game. */
  const emitPoint = (point: Point) => viewer.session.emit("sgf-point", { point: { ...point } }) && viewer.state;

  function play(point: Point): void {
    if (viewer.isReadonly) {
      // The record's own moves are not tried ones, but following them would answer a problem.
      if (!viewer.mode.isTesting) viewer.reading.followPoint(point);
      return;
    }
    if (viewer.mode.play(point)) return;
    const legality = viewer.game.legality(point);
    const reason = legality === "legal" || legality === "off-board" ? "" : `. ${viewer.t(legality)}`;
    viewer.tell(viewer.t("illegal") + reason, point);
  }

  const help = attachCursor(board, {
    announce: (point) => viewer.say(point ? viewer.describe(point) : viewer.t("board")),
    choose: (point) => emitPoint(point) && play(point),
    start: () => viewer.state?.node.move?.point,
    needsEnter: () => !viewer.mode.isTesting,
  });
  labels.bind(help, "boardHelp");
  labels.bind(box, "board", "aria-label");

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
    const point = event.pointerType === "touch" || viewer.isReadonly ? undefined : board.pointAt(event);
    setAttribute(preview, "data-color", viewer.state?.toPlay ?? "B");
    board.pin(preview, isEmpty(point) ? point : undefined);
  };
  box.onpointerleave = () => board.pin(preview);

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
      box.classList.toggle("readonly", viewer.isReadonly);
    },
    update() {
      board.pin(preview);
    },
  });
  return box;
}
