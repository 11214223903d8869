// The counting tool: the guess at the dead stones, the user's corrections to it, and the score.
import { cell as Cell, rule_sets as ruleSets } from "#wasm/constants.js";
import type { Figure } from "#wasm/sgf_viewer.js";
import { type Count, countNow, type Tally, toggledDead } from "../../core/editing/count.js";
import { markDead, markedDead, positionKey } from "../../core/editing/dead-stones.js";
import { setTerritory } from "../../core/editing/game.js";
import { samePoint } from "../../core/figure.js";
import type { Game, Point } from "../../core/types.js";
import { cellAt } from "../../ui/board/cell.js";
import { element, fill, setEnabled, setShown, setText } from "../../ui/dom.js";
import { numberField } from "../../ui/fields.js";
import { numberAt } from "../../ui/languages/index.js";
import { button } from "../controls.js";
import type { State } from "../viewer/controller.js";
import { join, resultInWords } from "../words.js";
import type { Editor, Key } from "./editor.js";

/** A guess takes a moment, so it waits for the user to stop stepping through the game. */
const PAUSE_MILLISECONDS = 120;

const NAMED_RULES = Object.values(ruleSets).map(({ name }) => name);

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

/** Whether recording this count would change nothing. */
function isRecorded({ node, info, isOffMainLine }: State, count: Count): boolean {
  const names = (points: Point[]) => String(points.map(({ x, y }) => `${x} ${y}`).sort());
  const hasTerritory = (color: "black" | "white") =>
    names(node.marks.filter(({ type }) => type === `${color}Territory`).map(({ point }) => point)) ===
    names(count[color].territory);
  return (isOffMainLine || info.result === count.result) && hasTerritory("black") && hasTerritory("white");
}

function isAtEnd({ depth, line }: State): boolean {
  return depth === line.length - 1;
}

function scoreRows({ t, session }: Editor, count: Count): HTMLElement[] {
  const both = (of: (tally: Tally) => number) => [of(count.black), of(count.white)];
  const rows: [Key, (number | string)[]][] = [
    ["territoryScore", both(({ territory }) => territory.length)],
    count.method === "area"
      ? ["stoneScore", both(({ stones }) => stones)]
      : ["prisonerScore", both(({ prisoners }) => prisoners)],
  ];
  if (count.black.tax || count.white.tax) rows.push(["groupTax", both(({ tax = 0 }) => -tax)]);
  if (count.button) rows.push(["buttonScore", count.button === "B" ? [0.5, ""] : ["", 0.5]]);
  rows.push(["komi", ["", count.komi]]);
  if (count.handicapCompensation) rows.push(["compensation", ["", count.handicapCompensation]]);
  rows.push(["total", both(({ score }) => score)]);
  const cells = (values: (number | string)[]) =>
    values.map((value) => element("td", {}, typeof value === "number" ? numberAt(session.host, value) : value));
  return rows.map(([key, values]) => element("tr", {}, element("th", { scope: "row" }, t(key)), ...cells(values)));
}

function describe({ t }: Editor, count: Count, point: Point): string {
  const has = (points: Point[]) => points.some((other) => samePoint(other, point));
  const owner = (["black", "white"] as const).find((color) => has(count[color].territory));
  return join([
    has(count.dead) && t("dead"),
    owner && t(`${owner}Territory`),
    has(count.unsettled) && t("unsettledPoint"),
  ]);
}

export function countPanel(editor: Editor): Node[] {
  const { labels } = editor;
  /** The stones that `count` is for, and the dead ones once they are no longer a guess. */
  let counted: { game: Game; position: string; dead?: Point[] | undefined } | undefined;
  let count: Count | undefined;
  let timer = 0;

  const rules = element("select", {}, ...NAMED_RULES.map((value) => labels.bind(element("option", { value }), value)));
  /** Stands for rules that are spelled out, or not known. */
  const otherRules = element("option");
  const rulesWarning = element("p", { class: "warning" });
  const komi = numberField(0, { step: 0.5 });
  rules.onchange = () => editor.game.setInfo({ rules: rules.value });
  komi.onchange = () => editor.catchErrors(() => editor.game.setInfo({ komi: komi.value ? Number(komi.value) : null }));
  function record(): void {
    const { black, white, result } = count as Count;
    const isVariation = editor.state?.isOffMainLine;
    editor.document.step(() => {
      setTerritory(editor.game, black.territory, white.territory);
      if (!isVariation) editor.game.setInfo({ result });
    });
    editor.tell(editor.t(isVariation ? "territoryWritten" : "resultWritten"));
  }
  const write = button(record);
  const onRecord = element("p", { class: "hint" });
  const toEnd = labels.textButton("last", () => {
    editor.board.box.focus({ preventScroll: true });
    editor.step(Infinity);
  });
  const result = element("p", { class: "status" });
  const unsettledWarning = element("p", { class: "warning" });
  const body = element("tbody");
  const notAtEnd = labels.bind(element("p", { class: "hint" }), "notAtEnd");
  const notAtEndRow = element("div", { class: "row" }, notAtEnd, toEnd);
  const outcome = element("div", { class: "row outcome" }, result, write);
  const hint = labels.bind(element("p", { class: "hint" }), "countHint");
  const field = (key: Key, control: HTMLElement) =>
    element("label", { class: "inline" }, labels.bind(element("span"), key), control);
  const options = element("div", { class: "options" }, field("rules", rules), field("komi", komi));
  const heads = (["black", "white"] as const).map((color) => labels.bind(element("th", { scope: "col" }), color));
  const table = element(
    "table",
    { class: "score" },
    element("thead", {}, element("tr", {}, element("td"), ...heads)),
    body,
  );

  function showRules({ rules: applied, unknownRules }: Count): void {
    const name = unknownRules ?? applied;
    otherRules.remove();
    if (!NAMED_RULES.some((named) => named === name)) rules.append(otherRules);
    otherRules.value = name;
    setText(otherRules, unknownRules ? "?" : editor.t("recordedRules"));
    rules.value = name;
  }

  function show(state: State): void {
    const recorded = state.info.result;
    const isCountable = isAtEnd(state) && !count?.unknownRules;
    // The keys must keep working when the control that had the focus goes.
    if (!isAtEnd(state) && [outcome, options].some((part) => part.matches(":focus-within"))) {
      editor.board.box.focus({ preventScroll: true });
    }
    for (const part of [outcome, hint, unsettledWarning, table]) setShown(part, isCountable);
    setShown(notAtEndRow, !isAtEnd(state));
    setShown(options, isAtEnd(state));
    setShown(rulesWarning, count?.unknownRules);
    const isDone = Boolean(count && isRecorded(state, count));
    setEnabled(write, count && isCountable && !isDone);
    write.classList.toggle("primary", !isDone);
    setText(write, editor.t(isDone ? "countRecorded" : state.isOffMainLine ? "writeTerritory" : "writeResult"));
    setShown(onRecord, isCountable && recorded && count && recorded !== count.result);
    setText(onRecord, editor.t("onRecord", resultInWords(recorded ?? "", editor.t)));
    table.ariaBusy = String(!count);
    if (!count) {
      // What is there is the last position's.
      setText(result, "");
      for (const cell of body.querySelectorAll("td")) setText(cell, "");
      return;
    }
    showRules(count);
    komi.value = String(count.komi);
    setText(rulesWarning, editor.t("unknownRules", count.unknownRules ?? ""));
    if (!isCountable) return;
    editor.board.show(countedFigure(state.figure, count));
    fill(body, scoreRows(editor, count));
    setText(result, resultInWords(count.result, editor.t));
    fill(unsettledWarning, [count.unsettled.length > 0 && editor.t("unsettled", count.unsettled.length)]);
  }

  function recount(state: State): void {
    count = countNow(state.game, { dead: counted?.dead });
    show(state);
    announce();
  }

  function announce(notice?: string): void {
    editor.say(
      count?.unknownRules
        ? rulesWarning.textContent
        : join([notice, result.textContent, unsettledWarning.textContent], ". "),
    );
  }

  editor.counting = {
    record,
    unrecordedResult() {
      const { state } = editor;
      if (!state || !editor.isEditing || editor.tool !== "count" || state.isOffMainLine) return;
      return count && !count.unknownRules && count.result !== state.info.result ? count.result : undefined;
    },
    describe: (point) => (count && !count.unknownRules ? describe(editor, count, point) : ""),
    toggle(point) {
      const { game, state } = editor;
      if (!state || !isAtEnd(state) || !game.chain(point)) return;
      count ??= countNow(game, { dead: counted?.dead });
      if (count.unknownRules) return;
      const dead = toggledDead(game, count.dead, point);
      // An undo shows what it has undone.
      markDead(game, dead, () => (editor.tool = "count"));
      const isDead = dead.some((other) => samePoint(other, point));
      announce(`${editor.session.pointName(point)}: ${editor.t(isDead ? "dead" : "alive")}`);
    },
  };

  let countKey = "";
  editor.toolListeners.push((state) => {
    const position = positionKey(state.game);
    const { rules, komi, handicap } = state.info;
    const before = countKey;
    const dead = markedDead(state.game) ?? recordedDead(state);
    countKey = JSON.stringify([rules, komi, handicap, state.game.path, dead]);
    if (position !== counted?.position || state.game !== counted.game) count = undefined;
    counted = { game: state.game, position, dead };
    clearTimeout(timer);
    if (!isAtEnd(state)) count = undefined;
    if (count && countKey !== before) recount(state);
    else show(state);
    const guess = () => editor.state && editor.tool === "count" && editor.isEditing && recount(editor.state);
    if (!count && isAtEnd(state)) timer = window.setTimeout(guess, PAUSE_MILLISECONDS);
  });

  return [outcome, unsettledWarning, onRecord, hint, notAtEndRow, rulesWarning, table, options];
}
