// The board while editing: points go to the tool in hand, one by one or in a drag.

import { samePoint } from "../../core/figure.js";
import type { Point } from "../../core/types.js";
import { isVisible } from "../../ui/board/cell.js";
import { element, setAttribute } from "../../ui/dom.js";
import type { Mode } from "../viewer/controller.js";
import { join } from "../words.js";
import { runCommand } from "./commands.js";
import type { Editor } from "./editor.js";
import { playMove } from "./recording.js";
import { type Brush, hasStone, TOOLS, type Tool } from "./tools.js";

const toolOf = (editor: Editor): Tool => TOOLS[editor.tool];

/** The points after `from` on the way to `to`. A quick drag jumps over some. */
function* pointsBetween(from: Point, to: Point): Generator<Point> {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number) => Math.round(start + ((end - start) * step) / steps);
  for (let step = 1; step <= steps; step++) yield { x: along(from.x, to.x, step), y: along(from.y, to.y, step) };
}

function span(editor: Editor, tool: Tool & { kind: "span" }, from: Point, to: Point): void {
  const { game, session } = editor;
  const name = editor.t(editor.tool as "arrow");
  if (!samePoint(from, to)) {
    const before = editor.state?.node.lines.length ?? 0;
    tool.use(editor, from, to);
    const isRemoved = game.node.lines.length < before;
    editor.say(
      join([`${name}: ${session.pointName(from)} – ${session.pointName(to)}`, isRemoved && editor.t("deleted")]),
    );
  }
  editor.resetTool();
}

function usePoint(editor: Editor, point: Point): boolean {
  const tool = toolOf(editor);
  const { pendingPoint } = editor;
  const wait = (message: "spanStarted" | "tapAgain") => {
    editor.pendingPoint = point;
    editor.redraw();
    editor.say(editor.t(message, editor.session.pointName(point)));
  };
  if (tool.kind === "brush") {
    editor.document.step(() => tool.begin(editor, point)(point));
    if (editor.state) editor.say(editor.describe(point));
  } else if (tool.kind === "span") {
    if (pendingPoint) span(editor, tool, pendingPoint, point);
    else wait("spanStarted");
  } else if (tool.isMove && editor.confirmsMoves && !samePoint(pendingPoint, point) && !hasStone(editor, point)) {
    wait("tapAgain");
  } else {
    editor.resetTool();
    return tool.use(editor, point);
  }
  return true;
}

/** A drag is one undo step. One that stays on its point is a click. */
export function followDrags(editor: Editor): void {
  const { board } = editor;
  let drag: { pointer: number; first: Point; last: Point; hasMoved?: boolean; brush?: Brush } | undefined;
  let ignoresClick = false;
  const emitPoint = (point: Point) => editor.session.emit("sgf-point", { point: { ...point } }) && editor.state;

  board.box.addEventListener("pointerdown", (event) => {
    const first = board.pointAt(event);
    const canDrag =
      editor.isEditing && !editor.isReadonly && toolOf(editor).kind !== "click" && event.isPrimary && !event.button;
    ignoresClick = false;
    drag = canDrag && isVisible(board.figure, first) ? { pointer: event.pointerId, first, last: first } : undefined;
  });

  board.box.addEventListener("pointermove", (event) => {
    const point = board.pointAt(event);
    const tool = toolOf(editor);
    const { state } = editor;
    if (!event.buttons) drag = undefined;
    if (!drag || !state || drag.pointer !== event.pointerId) return;
    if (!isVisible(board.figure, point) || samePoint(point, drag.last)) return;
    const { first, last, hasMoved } = drag;
    const current = Object.assign(drag, { last: point, hasMoved: true });
    if (!hasMoved) board.box.setPointerCapture(event.pointerId);
    if (tool.kind === "span") board.show(tool.sketch(state.figure, first, point));
    if (tool.kind !== "brush") return;
    const points = [...(hasMoved ? [] : [first]), ...pointsBetween(last, point)].filter(emitPoint);
    editor.document.step(() => {
      current.brush ??= tool.begin(editor, first);
      points.forEach(current.brush);
    }, current);
  });

  board.box.addEventListener("pointerup", () => {
    const ended = drag;
    const tool = toolOf(editor);
    drag = undefined;
    if (!ended?.hasMoved) return;
    ignoresClick = true;
    if (tool.kind === "span" && emitPoint(ended.first) && emitPoint(ended.last))
      span(editor, tool, ended.first, ended.last);
    else editor.resetTool();
  });

  board.box.addEventListener("pointercancel", () => {
    if (drag?.hasMoved) editor.resetTool();
    drag = undefined;
  });

  board.box.addEventListener("click", (event) => ignoresClick && event.stopImmediatePropagation(), true);
}

export function editMode(editor: Editor): Mode {
  const ring = element("div", { class: "highlight" });
  const { board } = editor;
  return {
    isTesting: false,
    get takesStones() {
      return toolOf(editor) !== TOOLS.play && editor.tool !== "insert";
    },
    editDetails: () => runCommand(editor, "details"),
    play: (point) => (point ? usePoint(editor, point) : playMove(editor, null)),
    update({ toPlay }) {
      const tool = toolOf(editor);
      if (tool === TOOLS.play) ring.dataset.color = toPlay;
      else delete ring.dataset.color;
      board.pin(ring, editor.pendingPoint);
      setAttribute(board.box, "data-tool", editor.tool);
      setAttribute(board.box, "data-kind", tool.kind);
    },
    stop() {
      board.pin(ring);
      delete board.box.dataset.tool;
      delete board.box.dataset.kind;
    },
  };
}
