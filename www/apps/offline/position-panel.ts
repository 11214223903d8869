// The position that is searched for, with how the games went on from it.

import { cell as Cell, look } from "#wasm/constants.js";
import type { Figure } from "#wasm/sgf_viewer.js";
import { OpenDocument } from "../../core/editing/document.js";
import { positionText } from "../../core/editing/game.js";
import { pointName, pointNamed, samePoint, stillFigure } from "../../core/figure.js";
import { parseSync } from "../../core/parse.js";
import type { Color, Game, Move, Point } from "../../core/types.js";
import { button } from "../../elements/controls.js";
import { boardWords, colorName } from "../../elements/words.js";
import type { Continuation } from "../../search/types.js";
import { Board, drawPendingBoards } from "../../ui/board/board.js";
import { isVisible } from "../../ui/board/cell.js";
import { element, fill, setEnabled, setShown, setText } from "../../ui/dom.js";
import { translatorAt } from "../../ui/languages/index.js";
import { formatNumber } from "../exported-page/language.js";
import { byId } from "../exported-page/notices.js";
import { t } from "./language.js";
import type { ListSettings } from "./list-settings.js";

export type Position = NonNullable<ListSettings["position"]>;
type Corners = [Point, Point];

/** More would bury the position, and the rarer moves can still be played by choosing their points. */
const LETTERS = "ABCDEFGHJKLM";

const ordered = ([one, other]: Corners): Corners => [
  { x: Math.min(one.x, other.x), y: Math.min(one.y, other.y) },
  { x: Math.max(one.x, other.x), y: Math.max(one.y, other.y) },
];

const isInside = ({ x, y }: Point, corners?: Corners) =>
  !corners || (x >= corners[0].x && x <= corners[1].x && y >= corners[0].y && y <= corners[1].y);

const movesOf = (side: Color, all: Continuation[] = []) => all.filter(({ move }) => move.color === side);

export function gameOf({ sgf }: Position): Game {
  using collection = parseSync(sgf);
  return collection.game();
}

/** The position after a move. Where the stones outside the area forbid it, the stone is put down all the same. */
function after({ sgf }: Position, { color, point }: Move): string {
  const document = new OpenDocument(parseSync(sgf));
  const game = document.game();
  game.setTurn(color);
  if (!game.play(point) && point) game.setStone(point, color);
  const text = positionText(game);
  document.free();
  return text;
}

function winBar({ count, blackWins, whiteWins }: Continuation): HTMLElement {
  const share = (wins: number) => Math.round((100 * wins) / count);
  const percent = (wins: number) => formatNumber(share(wins) / 100, { style: "percent" });
  const bar = element("span", {
    class: "wins",
    role: "img",
    "aria-label": t("libraryWins", percent(blackWins), percent(whiteWins)),
  });
  bar.style.setProperty("--black", `${share(blackWins)}%`);
  bar.style.setProperty("--white", `${share(whiteWins)}%`);
  return element("span", { class: "outcome" }, bar, element("small", { "aria-hidden": true }, percent(blackWins)));
}

/** `search` is called with each position that the user asks for. Returns the function that shows one. */
export function positionPanel(search: (position: Position) => void) {
  const board = new Board();
  const area = byId<HTMLInputElement>("area");
  const either = byId<HTMLInputElement>("either-color");
  const earlier: Position[] = [];
  let shown: { position: Position; game: Game; figure: Figure; side: Color } | undefined;
  let drag: { first: Point; last: Point } | undefined;

  function change(changes: Partial<Position>): void {
    if (!shown) return;
    earlier.push(shown.position);
    search({ ...shown.position, ...changes });
  }

  const play = (move: Move) => shown && change({ sgf: after(shown.position, move) });

  function paint(corners: Corners | undefined, labels: Figure["labels"]): void {
    if (!shown) return;
    const { figure } = shown;
    const cells = figure.cells.map((cell, at) =>
      isInside({ x: at % figure.width, y: Math.floor(at / figure.width) }, corners) ? cell : cell | Cell.DIM,
    );
    for (const { point } of labels)
      cells[point.y * figure.width + point.x] =
        (cells[point.y * figure.width + point.x] ?? 0) | Cell.LABEL | Cell.CHOICE;
    board.show({ ...figure, cells, labels });
    drawPendingBoards();
  }

  board.box.onpointerdown = (event) => {
    const point = board.pointAt(event);
    drag = isVisible(board.figure, point) && !event.button ? { first: point, last: point } : undefined;
    if (drag) board.box.setPointerCapture(event.pointerId);
  };
  board.box.onpointermove = (event) => {
    const point = board.pointAt(event);
    const game = shown?.game;
    if (!drag || !point || !game) return;
    // A drag past the edge reaches the edge.
    drag.last = {
      x: Math.max(0, Math.min(game.width - 1, point.x)),
      y: Math.max(0, Math.min(game.height - 1, point.y)),
    };
    if (!samePoint(drag.first, drag.last)) paint(ordered([drag.first, drag.last]), []);
  };
  board.box.onpointercancel = () => {
    drag = undefined;
    if (shown) search(shown.position);
  };
  board.box.onpointerup = () => {
    const ended = drag;
    drag = undefined;
    if (!ended || !shown) return;
    const { first, last } = ended;
    const { game, side, position } = shown;
    if (!samePoint(first, last)) change({ corners: ordered([first, last]) });
    else if (!isInside(first, position.corners) || game.chain(first)) search(position);
    else play({ color: side, point: first });
  };
  area.onchange = () => {
    const names = area.value
      .trim()
      .split(/[\s:–-]+/)
      .filter(Boolean);
    const [one, other] = names.map((name) => shown && pointNamed(shown.game, name));
    area.setCustomValidity(!names.length || (one && other) ? "" : t("libraryBadArea"));
    if (area.reportValidity()) change({ corners: one && other ? ordered([one, other]) : undefined });
  };
  area.oninput = () => area.setCustomValidity("");
  either.onchange = () => change({ swapColors: either.checked });
  byId("whole").onclick = () => shown?.position.corners && change({ corners: undefined });
  byId("step-back").onclick = () => earlier.length > 0 && search(earlier.pop() as Position);
  board.canvas.style.backgroundColor = `light-dark(${look.WOOD[0]}, ${look.DARK[0]})`;
  board.canvas.style.color = `light-dark(${look.WOOD[1]}, ${look.DARK[1]})`;
  board.canvas.removeAttribute("part");
  board.box.role = "img";
  byId("pattern").append(board.box);
  board.connect();

  /** One side's moves at a time, so that a letter on the board means one move. */
  function showNext(side: Color, continuations: Continuation[] | undefined): void {
    if (!shown) return;
    const { game, position } = shown;
    const labels: Figure["labels"] = [];
    const origin = position.corners?.[0] ?? { x: 0, y: 0 };
    const rows = movesOf(side, continuations).flatMap((continuation, at) => {
      const own = continuation.move.point;
      const text = LETTERS[at];
      if (!own || !text) return [];
      const point = { x: own.x + origin.x, y: own.y + origin.y };
      labels.push({ point, text });
      const stone = element("i", { "data-color": side, role: "img", "aria-label": colorName(side, t) });
      const count = element("span", { class: "count" }, formatNumber(continuation.count));
      const name = [element("b", {}, text), " ", stone, ` ${pointName(point, game)} `];
      return button(() => play({ color: side, point }), "", ...name, count, winBar(continuation));
    });
    shown.side = side;
    paint(position.corners, labels);
    for (const color of ["B", "W"] as const) {
      const choice = byId<HTMLInputElement>(`next-${color}`);
      const played = movesOf(color, continuations).reduce((sum, { count }) => sum + count, 0);
      choice.checked = color === side;
      choice.onchange = () => showNext(color, continuations);
      setText(choice.parentElement?.lastElementChild as HTMLElement, continuations ? formatNumber(played) : "");
    }
    // The keys must keep working when the button that had the focus goes.
    if (byId("continuations").matches(":focus-within")) byId("continuations").focus({ preventScroll: true });
    fill(byId("continuations"), rows);
    setShown(byId("no-continuation"), continuations && !rows.length);
  }

  /** Without continuations, the search is still under way. */
  return (position: Position | undefined, continuations?: Continuation[]): void => {
    shown?.game.free();
    shown = undefined;
    if (!position) earlier.length = 0;
    if (!position) return;
    const game = gameOf(position);
    const { corners } = position;
    const figure = stillFigure(game, { crop: "none", coordinates: true }, boardWords(translatorAt(board.box)));
    const { toPlay } = game.position;
    const side = movesOf(toPlay, continuations).length ? toPlay : (continuations?.[0]?.move.color ?? toPlay);
    shown = { position, game, figure, side };
    showNext(side, continuations);
    board.box.ariaLabel = figure.description || t("libraryEmptyBoard");
    area.value = corners?.map((corner) => pointName(corner, game)).join(":") ?? "";
    either.checked = position.swapColors;
    setEnabled(byId("step-back"), earlier.length);
    setEnabled(byId("whole"), corners);
  };
}
