// The position that is searched for, with how the games went on from it: a joseki explorer.
import type { Color, Point } from "../../core/types.js";
import type { OpenLibrary } from "../../search/library.js";
import type { Continuation } from "../../search/types.js";
import { pointName } from "../../ui/board/coordinates.js";
import { element, setEnabled, setShown, setText } from "../../ui/dom.js";
import { pointNamed } from "../board/figure.js";
import { button } from "../controls.js";
import type { Context } from "./context.js";
import { LIBRARY_ICONS } from "./icons.js";
import type { LibraryKey } from "./messages.js";
import { movesOf, type NextMove, nextMoves } from "./next-moves.js";
import { isInside, queryBoard, symbolAt } from "./query-board.js";
import { type Corners, emptyPosition, isSame, ordered, type QueryPosition, TEXT_FIELDS, wholeBoard } from "./state.js";

/** `games` is how many are listed. */
export type Explored = { library: OpenLibrary; continuations: Continuation[]; games: number };

/** Each area's icon and label, and which halves of the board it takes. */
const AREAS: [string, LibraryKey, { isRight: boolean; isBottom: boolean }?][] = [
  [LIBRARY_ICONS.whole, "libraryWholeBoard"],
  [LIBRARY_ICONS.topLeft, "libraryTopLeft", { isRight: false, isBottom: false }],
  [LIBRARY_ICONS.topRight, "libraryTopRight", { isRight: true, isBottom: false }],
  [LIBRARY_ICONS.bottomLeft, "libraryBottomLeft", { isRight: false, isBottom: true }],
  [LIBRARY_ICONS.bottomRight, "libraryBottomRight", { isRight: true, isBottom: true }],
];

/** A corner stops short of the middle lines, whose stones belong to the sides. */
function cornersOf(position: QueryPosition, halves: (typeof AREAS)[number][2]): Corners {
  if (!halves) return wholeBoard(position);
  const { width, height } = position;
  const [across = 1, down = 1] = [width, height].map((lines) => Math.max(1, lines >> 1));
  const x = halves.isRight ? width - across : 0;
  const y = halves.isBottom ? height - down : 0;
  return [
    { x, y },
    { x: x + across - 1, y: y + down - 1 },
  ];
}

export function positionPanel(context: Context, say: (text: string) => void) {
  const { labels } = context;
  const earlier: (QueryPosition | undefined)[] = [];
  let position = emptyPosition({ width: 19, height: 19 });
  let explored: Explored | undefined;
  let library: OpenLibrary | undefined;
  let side: Color = "B";
  let moves: Record<Color, NextMove[]> | undefined;
  /** The last position that a listed move led to, and in how many games it did. */
  let reached: { position: QueryPosition; games: number } | undefined;

  function change(next: QueryPosition | undefined): void {
    if (isSame(next, context.state.position)) return;
    earlier.push(context.state.position);
    context.change({ position: next, pane: "position" }, true);
  }

  async function play(color: Color, point: Point, games?: number): Promise<void> {
    const from = position;
    const after = await library?.positionAfter(from, color, point);
    if (!after || !isSame(from, position)) return;
    const next = { ...after, toPlay: color === "B" ? "W" : "B" } as const;
    reached = games === undefined ? undefined : { position: next, games };
    change(next);
  }

  function choose(point: Point): void {
    const { symbols, width, corners } = position;
    const at = point.y * width + point.x;
    if (!isInside(point, corners)) context.tell(context.t("libraryOutsideArea"));
    else if ("XO".includes(symbolAt(position, point)))
      change({ ...position, symbols: `${symbols.slice(0, at)}.${symbols.slice(at + 1)}` });
    else context.attempt(() => play(side, point, moves?.[side].find((move) => isSame(move.point, point))?.games));
  }

  const chooseArea = (corners: Corners) => change({ ...position, corners });
  const query = queryBoard(context, { choose, chooseArea, say });
  const next = nextMoves(context, {
    play: ({ color, point, games }) => moves && context.attempt(() => play(color, point, games)),
    nameOf: query.nameOf,
    chooseSide(color) {
      side = color;
      showMoves();
    },
  });

  const back = labels.iconButton(LIBRARY_ICONS.back, "libraryStepBack", () =>
    context.change({ position: earlier.pop(), pane: "position" }, true),
  );
  const clear = labels.iconButton(LIBRARY_ICONS.clear, "libraryClear", () => {
    const isWhole = isSame(position.corners, wholeBoard(position));
    change(isWhole ? undefined : { ...emptyPosition(position), corners: position.corners });
  });
  const areas = AREAS.map(([face, label, halves]) =>
    labels.iconButton(face, label, () => chooseArea(cornersOf(position, halves))),
  );
  const toGames = button(() => context.change({ pane: "list" }, true), "to-games");
  const filtered = labels.bind(element("p", { class: "hint", hidden: "" }), "libraryFiltered");
  const transposed = element("p", { class: "hint", hidden: "" });

  const area = element("input", { name: "area", autocomplete: "off", spellcheck: false });
  labels.bind(labels.bind(area, "libraryArea", "aria-label"), "libraryAreaHint", "placeholder");
  area.oninput = () => area.setCustomValidity("");
  area.onchange = () => {
    const names = area.value.split(/[\s:–-]+/).filter(Boolean);
    const [one, other] = names.map((name) => pointNamed(name, position));
    area.setCustomValidity(!names.length || (one && other) ? "" : context.t("libraryBadArea"));
    if (area.reportValidity()) chooseArea(one && other ? ordered([one, other]) : wholeBoard(position));
  };
  const switches = Object.entries({ swapColors: "libraryEitherColor", variations: "libraryVariations" } as const).map(
    ([name, label]) => {
      const input = element("input", { type: "checkbox", name });
      input.onchange = () => context.change({ [name]: input.checked }, true);
      return { input, label: element("label", { class: "tick" }, input, labels.bind(element("span"), label)) };
    },
  );

  function showMoves(): void {
    query.show(
      position,
      (moves?.[side] ?? []).filter(({ letter }) => letter).map(({ point, letter }) => ({ point, text: letter })),
    );
    next.show(side, moves);
  }

  const tools = element("div", { class: "row tools" }, back, element("div", { class: "row" }, ...areas), clear);
  const help = labels.bind(element("p", { class: "hint" }), "libraryPositionHelp");
  const options = element("div", { class: "options" }, help, area, ...switches.map(({ label }) => label));
  const beside = element("div", { class: "beside" }, tools, filtered, ...next.elements, transposed, toGames, options);

  return {
    element: element("div", { part: "position" }, element("div", { class: "frame" }, query.board.box), beside),
    board: query.board,
    focus: () => next.list.focus({ preventScroll: true }),
    /** Without `found`, the search is still under way. */
    show(shown: QueryPosition, found: Explored | undefined): void {
      const { t, number, state } = context;
      const isNew = !isSame(shown, position) || found?.continuations !== explored?.continuations;
      // The browser's Back does what this panel's does.
      if (earlier.length && isSame(earlier.at(-1), state.position)) earlier.pop();
      position = shown;
      explored = found;
      library = found?.library ?? library;
      const [origin] = position.corners;
      moves = found && { B: movesOf("B", found.continuations, origin), W: movesOf("W", found.continuations, origin) };
      const other = position.toPlay === "B" ? "W" : "B";
      if (isNew) side = moves && !moves[position.toPlay].length && moves[other].length ? other : position.toPlay;
      showMoves();

      setShown(
        filtered,
        TEXT_FIELDS.some((name) => state[name]),
      );
      const isWhole = isSame(position.corners, wholeBoard(position));
      area.value = isWhole
        ? ""
        : position.corners.map((point) => pointName(point, position.height, "letters")).join(":");
      for (const [at, button] of areas.entries())
        button.ariaPressed = String(isSame(position.corners, cornersOf(position, AREAS[at]?.[2])));
      for (const { input } of switches) input.checked = state[input.name as "variations"];
      const others = found && reached && isSame(reached.position, position) ? found.games - reached.games : 0;
      setText(transposed, t("libraryTransposed", number(others)));
      setShown(transposed, others > 0);
      if (found) setText(toGames, t("libraryShowGames", number(found.games)));
      setShown(toGames, toGames.textContent);
      setEnabled(toGames, found?.games);
      setEnabled(back, earlier.length);
      setEnabled(clear, /[^.]/.test(position.symbols));
    },
    /** The filters have changed, so the last move's count is no longer one to compare with. */
    forgetMove(): void {
      reached = undefined;
    },
  };
}
