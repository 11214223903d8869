// What each tool does with a point of the board. A click, a tap, a drag and the keyboard's cursor all come here.
import { cell as Cell } from "#wasm/constants.js";
import type { Figure } from "#wasm/sgf_viewer.js";
import { clearPoint, nextLabel, pathOfStone, setDimmed } from "../../core/editing/game.js";
import type { IllegalMove } from "../../core/editing/types.js";
import { samePoint } from "../../core/figure.js";
import type { Color, GameNode, MarkType, Point } from "../../core/types.js";
import { cellAt } from "../../ui/board/cell.js";
import type { Editor } from "./editor.js";
import { playMove } from "./recording.js";

export type Brush = (point: Point) => void;

export type Tool =
  /** One point at a time. False if the move is illegal. `isMove` if it may wait for a second tap. */
  | { kind: "click"; isMove?: boolean; use(editor: Editor, point: Point): boolean }
  /** The first point decides whether a drag puts something down or takes it away. */
  | { kind: "brush"; begin(editor: Editor, first: Point): Brush }
  /** Two points. */
  | {
      kind: "span";
      use(editor: Editor, from: Point, to: Point): void;
      sketch(figure: Figure, from: Point, to: Point): Figure;
    };

const cellOf = (editor: Editor, point: Point) => cellAt(editor.state?.figure as Figure, point);
export const hasStone = (editor: Editor, point: Point) => Boolean(editor.game.chain(point));
const labelAt = ({ labels }: GameNode, point: Point) => labels.find((label) => samePoint(label.point, point))?.text;

const stone = (color: Color | null): Tool => ({
  kind: "brush",
  begin({ game }, first) {
    const wanted = game.chain(first)?.color === color ? null : color;
    return (point) => game.setStone(point, wanted);
  },
});

const mark = (type: MarkType): Tool => ({
  kind: "brush",
  begin({ game }, first) {
    const isMarked = (point: Point) => game.node.marks.some((one) => one.type === type && samePoint(one.point, point));
    const isErasing = isMarked(first);
    return (point) => {
      if (isErasing) {
        if (isMarked(point)) game.setMark(point, null);
      } else {
        // A board has room for a mark or a label on a point, but not for both.
        game.setLabel(point, null);
        game.setMark(point, type);
      }
    };
  },
});

/** `isOwn` tells the labels that a second click takes away. */
const label = (next: (editor: Editor) => string, isOwn: (text: string, editor: Editor) => boolean): Tool => ({
  kind: "brush",
  begin(editor, first) {
    const { game } = editor;
    const hasOwn = (point: Point) => isOwn(labelAt(game.node, point) ?? "", editor);
    const isErasing = hasOwn(first);
    return (point) => {
      if (hasOwn(point) !== isErasing) return;
      const text = isErasing ? "" : next(editor);
      if (text) game.setMark(point, null);
      game.setLabel(point, text);
    };
  },
});

const stroke = (type: "line" | "arrow"): Tool => ({
  kind: "span",
  use({ game }, from, to) {
    const arrow = type === "arrow";
    const joins = (line: GameNode["lines"][number], one: Point, other: Point) =>
      line.arrow === arrow && samePoint(line.from, one) && samePoint(line.to, other);
    const isThere = game.node.lines.some((line) => joins(line, from, to) || (!arrow && joins(line, to, from)));
    game.setLine(from, to, isThere ? null : type);
  },
  sketch: (figure, from, to) => ({ ...figure, lines: [...figure.lines, { from, to, arrow: type === "arrow" }] }),
});

/** The core's reason for refusing a correction is in English, and the board has a message of its own. */
function correct(editor: Editor, correction: () => IllegalMove[]): boolean {
  try {
    editor.showCorrection(correction());
    return true;
  } catch (error) {
    if ((error as { code?: string }).code !== "bad-edit") throw error;
    return false;
  }
}

const play: Tool = {
  kind: "click",
  isMove: true,
  use: (editor, point) =>
    (Boolean(cellOf(editor, point) & Cell.CHOICE) && editor.reading.followPoint(point)) || playMove(editor, point),
};

export const TOOLS = {
  play,
  problem: play,
  blackStone: stone("B"),
  whiteStone: stone("W"),
  removeStone: stone(null),
  triangle: mark("triangle"),
  square: mark("square"),
  circle: mark("circle"),
  cross: mark("cross"),
  selected: mark("selected"),
  letter: label(
    ({ game }) => nextLabel(game, "letter"),
    (text) => /^[a-z]{1,2}$/i.test(text),
  ),
  number: label(
    ({ game }) => nextLabel(game, "number"),
    (text) => /^\d+$/.test(text),
  ),
  label: label(
    ({ labelText }) => labelText,
    (text, { labelText }) => Boolean(text) && text === labelText,
  ),
  arrow: stroke("arrow"),
  straightLine: stroke("line"),
  dim: {
    kind: "brush",
    begin(editor, first) {
      const isDimmed = !(cellOf(editor, first) & Cell.DIM);
      return (point) => setDimmed(editor.game, point, isDimmed);
    },
  },
  area: {
    kind: "span",
    use: ({ game }, from, to) => game.setView([from, to]),
    sketch(figure, from, to) {
      const isBetween = (at: number, one: number, other: number) => (at - one) * (at - other) <= 0;
      const isInside = (index: number) =>
        isBetween(index % figure.width, from.x, to.x) && isBetween(Math.floor(index / figure.width), from.y, to.y);
      return { ...figure, cells: figure.cells.map((cell, index) => (isInside(index) ? cell : cell | Cell.DIM)) };
    },
  },
  erase: {
    kind: "brush",
    begin:
      ({ game }) =>
      (point) =>
        clearPoint(game, point),
  },
  replace: {
    kind: "click",
    isMove: true,
    use(editor, point) {
      const { game } = editor;
      const path = pathOfStone(game, point);
      const replace = () => {
        const illegal = game.replaceMove(point);
        editor.say(editor.describe(point));
        return illegal;
      };
      if (path) return game.goTo(path);
      if (game.node.move) return correct(editor, replace);
      editor.tell(editor.t("replaceHint"));
      return true;
    },
  },
  insert: { kind: "click", isMove: true, use: (editor, point) => correct(editor, () => editor.game.insertMove(point)) },
  count: {
    kind: "click",
    use(editor, point) {
      editor.counting?.toggle(point);
      return true;
    },
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
