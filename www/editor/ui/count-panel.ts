// The counting tool: the guess at the dead stones, the user's corrections to it, and the score.
import { cell as Cell } from "#wasm/constants.js";
import { cellAt } from "../../board/cell.js";
import { pointName, samePoint } from "../../core/figure.js";
import type { Figure } from "../../core/plain.js";
import type { Point } from "../../core/types.js";
import { button } from "../../elements/controls.js";
import { join, resultInWords } from "../../elements/words.js";
import { element, fill, setEnabled, setShown, setText } from "../../page/dom.js";
import type { State } from "../../viewer/controller.js";
import { type Count, countNow, type Tally, toggledDead } from "../count.js";
import { setTerritory } from "../model/game.js";
import type { Editor } from "./editor.js";
import { numberField, RULES } from "./forms.js";
import type { Key } from "./wording.js";

/** A guess takes a moment, so it waits for the user to stop stepping through the game. */
const PAUSE_MILLISECONDS = 120;

/** The position, with the count in place of the node's own markup. */
function countedFigure(figure: Figure, { black, white, dead, unsettled }: Count): Figure {
  const cells = figure.cells.map((cell) => cell & ~(Cell.FEATURES | Cell.CHOICE | Cell.DIM | Cell.LAST_MOVE));
  const add = (points: Point[], bits: number) => {
    for (const { x, y } of points) cells[y * figure.width + x] = (cells[y * figure.width + x] ?? 0) | bits;
  };
  add(black.territory, 1 << Cell.TERRITORY_SHIFT);
  add(white.territory, 2 << Cell.TERRITORY_SHIFT);
  // Territory fades the stone on it already.
  add(
    dead.filter((point) => !(cellAt({ ...figure, cells }, point) & Cell.TERRITORY)),
    Cell.DIM,
  );
  add(unsettled, Cell.LABEL);
  return { ...figure, cells, labels: unsettled.map((point) => ({ point, text: "?" })), lines: [] };
}

/** The stones that an earlier count left inside the other side's territory, if there was one. */
function recordedDead({ node, game }: State): Point[] | undefined {
  const territory = node.marks.filter(({ type }) => type.endsWith("Territory"));
  const isDead = ({ type, point }: (typeof territory)[number]) =>
    game.chain(point)?.color === (type === "blackTerritory" ? "W" : "B");
  return territory.length ? territory.filter(isDead).map(({ point }) => point) : undefined;
}

function scoreRows({ words: { t } }: Editor, count: Count): HTMLElement[] {
  const both = (of: (tally: Tally) => number) => [of(count.black), of(count.white)];
  const rows: [Key, (number | string)[]][] = [
    ["territoryScore", both(({ territory }) => territory.length)],
    count.method === "area"
      ? ["stoneScore", both(({ stones }) => stones)]
      : ["prisonerScore", both(({ prisoners }) => prisoners)],
    ["komi", ["", count.komi]],
    ["total", both(({ score }) => score)],
  ];
  if (count.handicapCompensation) rows.splice(3, 0, ["compensation", ["", count.handicapCompensation]]);
  const cells = (values: (number | string)[]) => values.map((value) => element("td", {}, String(value)));
  return rows.map(([key, values]) => element("tr", {}, element("th", { scope: "row" }, t(key)), ...cells(values)));
}

function describe({ words: { t } }: Editor, count: Count, point: Point): string {
  const has = (points: Point[]) => points.some((other) => samePoint(other, point));
  const owner = (["black", "white"] as const).find((color) => has(count[color].territory));
  return join([
    has(count.dead) && t("dead"),
    owner && t("territory", t(owner)),
    has(count.unsettled) && t("unsettledPoint"),
  ]);
}

export function countPanel(editor: Editor): Node[] {
  const { words } = editor;
  /** The stones that `count` is for, and the dead ones once they are no longer a guess. */
  let counted: { position: string; dead?: Point[] | undefined } | undefined;
  let count: Count | undefined;
  let timer = 0;

  const rules = element("select", {}, ...RULES.map((value) => words.keep(element("option", { value }), value)));
  const komi = numberField(0, { step: 0.5 });
  rules.onchange = () => editor.game.setInfo({ rules: rules.value });
  komi.onchange = () => editor.attempt(() => editor.game.setInfo({ komi: komi.value ? Number(komi.value) : null }));
  const write = button(() => {
    const [{ black, white, result }, isVariation] = [count as Count, editor.state?.isOffMainLine];
    editor.document.step(() => {
      setTerritory(editor.game, black.territory, white.territory);
      if (!isVariation) editor.game.setInfo({ result });
    });
    editor.tell(words.t(isVariation ? "territoryWritten" : "resultWritten"));
  }, "primary");
  const onRecord = element("p", { class: "hint" });
  const toEnd = words.textButton("last", () => {
    editor.board.box.focus({ preventScroll: true });
    editor.step(Infinity);
  });
  const [result, doubt, body] = [
    element("p", { class: "status" }),
    element("p", { class: "warning" }),
    element("tbody"),
  ];
  const early = element("div", { class: "row" }, words.keep(element("p", { class: "hint" }), "notAtEnd"), toEnd);
  const heads = (["black", "white"] as const).map((color) => words.keep(element("th", { scope: "col" }), color));
  const table = element(
    "table",
    { class: "score" },
    element("thead", {}, element("tr", {}, element("td"), ...heads)),
    body,
  );

  function show(state: State): void {
    const recorded = state.info.result;
    setEnabled(write, count);
    setText(write, words.t(state.isOffMainLine ? "writeTerritory" : "writeResult"));
    setShown(onRecord, recorded && count && recorded !== count.result);
    setText(onRecord, words.t("onRecord", resultInWords(recorded ?? "", editor.t)));
    table.ariaBusy = String(!count);
    if (!count) return;
    editor.board.show(countedFigure(state.figure, count));
    fill(body, scoreRows(editor, count));
    setText(result, resultInWords(count.result, editor.t));
    fill(doubt, [count.unsettled.length > 0 && words.t("unsettled", count.unsettled.length)]);
    [rules.value, komi.value] = [count.rules, String(count.komi)];
  }

  function recount(state: State, news?: string): void {
    count = countNow(state.game, { dead: counted?.dead });
    show(state);
    editor.say(join([news, result.textContent, doubt.textContent], ". "));
  }

  editor.counting = {
    describe: (point) => (count ? describe(editor, count, point) : ""),
    toggle(point) {
      const { game, state } = editor;
      if (!counted || !count || !game.chain(point)) return;
      counted.dead = toggledDead(game, count.dead, point);
      const isDead = counted.dead.some((other) => samePoint(other, point));
      recount(state as State, `${pointName(point, game)}: ${words.t(isDead ? "dead" : "alive")}`);
    },
  };

  let terms = "";
  editor.toolViews.push((state) => {
    const { stones, captures } = state.game.position;
    const [position, { rules, komi, handicap }] = [`${stones} ${captures.black} ${captures.white}`, state.info];
    const before = terms;
    terms = JSON.stringify([rules, komi, handicap]);
    setShown(early, state.depth < state.line.length - 1);
    if (position !== counted?.position) [counted, count] = [{ position, dead: recordedDead(state) }, undefined];
    clearTimeout(timer);
    if (count && terms !== before) recount(state);
    else show(state);
    const guess = () => editor.state && editor.tool === "count" && editor.isEditing && recount(editor.state);
    if (!count) timer = window.setTimeout(guess, PAUSE_MILLISECONDS);
  });

  const field = (key: Key, control: HTMLElement) =>
    element("label", { class: "inline" }, words.keep(element("span"), key), control);
  return [
    element("div", { class: "row" }, result, write),
    onRecord,
    words.keep(element("p", { class: "hint" }), "countHint"),
    early,
    doubt,
    table,
    element("div", { class: "options" }, field("rules", rules), field("komi", komi)),
  ];
}
