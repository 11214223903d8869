// The board of the position that is searched for. A click chooses a point, and a drag an area.
import { cell as Cell } from "#wasm/constants.js";
import type { Figure } from "#wasm/sgf_viewer.js";
import type { Point } from "../../core/types.js";
import { Board, drawPendingBoards } from "../../ui/board/board.js";
import { isVisible } from "../../ui/board/cell.js";
import { pointName } from "../../ui/board/coordinates.js";
import { attachCursor } from "../../ui/board/cursor.js";
import { readPresentation } from "../../ui/board/presentation.js";
import { figureOf } from "../board/figure.js";
import { join } from "../words.js";
import type { Context } from "./context.js";
import { type Corners, isSame, ordered, type QueryPosition, wholeBoard } from "./state.js";

/** `A` and `V` would pass for the letters of next moves. */
const WILDCARDS: Record<string, string> = { "?": "?", "*": "*", A: "●?", V: "○?" };

/** On a narrower board, the points are too small for a finger unless it is cropped. */
const SMALL = 460;
const FEWEST_LINES = 9;

export const isInside = ({ x, y }: Point, [from, to]: Corners) => x >= from.x && x <= to.x && y >= from.y && y <= to.y;

export const symbolAt = ({ symbols, width }: QueryPosition, { x, y }: Point) => symbols[y * width + x] ?? ".";

/** The crop to a square around the area, with a line to spare for dragging a larger one. */
function closeUp({ width, height, corners: [from, to] }: QueryPosition): string {
  const lines = Math.max(to.x - from.x + 3, to.y - from.y + 3, FEWEST_LINES);
  const span = (first: number, last: number, all: number) => {
    const start = Math.max(0, Math.min(all - lines, Math.ceil((first + last - lines) / 2)));
    return [start, Math.min(all, start + lines) - 1] as const;
  };
  const [left, right] = span(from.x, to.x, width);
  const [top, bottom] = span(from.y, to.y, height);
  return `${pointName({ x: left, y: top }, height, "letters")}:${pointName({ x: right, y: bottom }, height, "letters")}`;
}

export function queryBoard(
  context: Context,
  actions: { choose(point: Point): void; chooseArea(corners: Corners): void; say(text: string): void },
) {
  const board = new Board();
  let shown: { position: QueryPosition; letters: Figure["labels"] } | undefined;
  let drag: Corners | undefined;

  function paint(): void {
    if (!shown) return;
    const { position } = shown;
    const { width, symbols } = position;
    const corners = drag && !isSame(...drag) ? ordered(drag) : position.corners;
    const letters = corners === position.corners ? shown.letters : [];
    const stones = Array.from(symbols, (symbol) => "XO".indexOf(symbol) + 1);
    const figure = figureOf({ ...position, stones }, board.box.clientWidth < SMALL ? closeUp(position) : "", true);
    figure.cells = figure.cells.map((cell, at) => {
      const point = { x: at % width, y: Math.floor(at / width) };
      if (!cell) return cell;
      const letter = letters.find((label) => isSame(label.point, point))?.text;
      const text = letter ?? WILDCARDS[symbols[at] ?? ""];
      if (text) figure.labels.push({ point, text });
      return cell | (text ? Cell.LABEL : 0) | (letter ? Cell.CHOICE : 0) | (isInside(point, corners) ? 0 : Cell.DIM);
    });
    board.shapes = isSame(corners, wholeBoard(position)) ? [] : [{ type: "area", from: corners[0], to: corners[1] }];
    board.show(figure, readPresentation({ coordinateStyle: context.host.getAttribute("coordinate-style") ?? "" }));
    drawPendingBoards();
  }

  const nameOf = (point: Point) => pointName(point, board.figure?.height ?? 0, board.presentation.coordinateStyle);

  function describe(point: Point | undefined): string {
    const { t } = context;
    if (!point || !shown) return t("libraryPosition");
    const symbol = symbolAt(shown.position, point);
    const stone = WILDCARDS[symbol] ?? t(symbol === "X" ? "black" : symbol === "O" ? "white" : "empty");
    return join([nameOf(point), stone, shown.letters.find((label) => isSame(label.point, point))?.text]);
  }

  const announce = (point?: Point) => actions.say(describe(point));
  context.labels.bind(attachCursor(board, { announce, choose: actions.choose }), "choosingHelp");
  context.labels.bind(board.box, "libraryPosition", "aria-label");
  board.canvas.setAttribute("part", "query-board");
  board.box.onpointerdown = (event) => {
    const point = board.pointAt(event);
    drag = isVisible(board.figure, point) && !event.button && event.isPrimary ? [point, point] : undefined;
    if (drag) board.box.setPointerCapture(event.pointerId);
  };
  board.box.onpointermove = (event) => {
    const point = board.pointAt(event);
    if (!drag || !point || !board.figure) return;
    // A drag past the edge reaches the edge.
    const { left, top, right, bottom } = board.figure.region;
    const last = { x: Math.max(left, Math.min(right, point.x)), y: Math.max(top, Math.min(bottom, point.y)) };
    if (isSame(last, drag[1])) return;
    drag = [drag[0], last];
    paint();
  };
  board.box.onpointerup = board.box.onpointercancel = ({ type }) => {
    const ended = type === "pointerup" && drag;
    drag = undefined;
    paint();
    if (!ended) return;
    const [from, to] = ordered(ended);
    // A finger slips to the next point, and nobody searches for a single line.
    if (to.x > from.x && to.y > from.y) actions.chooseArea([from, to]);
    else if (to.x - from.x + to.y - from.y <= 1) actions.choose(ended[0]);
  };

  return {
    board,
    nameOf,
    show(position: QueryPosition, letters: Figure["labels"]): void {
      shown = { position, letters };
      paint();
    },
  };
}
