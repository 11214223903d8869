// A game whose edits go into its document's history. `src/edit` has the rules.
import type * as wasm from "#wasm/sgf_editor.js";
import { toPoint } from "../arguments.js";
import { DETAILS } from "../details.js";
import { ask, OpenGame, recordSummary } from "../game.js";
import type { Color, Game, GameNode, Input, MarkType, Point } from "../types.js";
import { Held } from "../wasm/module.js";
import { type Core, type EditorCore, modules } from "../wasm/modules.js";
import { parseEditableSync } from "./parse.js";
import { badEdit, needPoint, needPointOrPass, needText, needTextOrNull } from "./refusals.js";
import type { EditableGame, IllegalMove, Transform } from "./types.js";

type Edit<T> = (edits: wasm.EditsHandle, game: wasm.GameHandle) => T;

/** The document, as one of its games needs it. */
export interface Owner {
  /** Makes `edit` a step, or part of the one under way. `record` takes the change that it made. */
  step<T>(edit: (record: (revert: () => void, free?: () => void) => void) => T): T;
  /** Calls this once the step, undo or redo under way is whole. */
  afterwards(tell: () => void): void;
}

const NUMBERS = ["komi", "handicap", "timeLimit"];
const PROPERTY_OF = new Map(Object.entries(DETAILS).map(([id, key]) => [key as string, id]));

/** Lends the first game of a record, opened in this wasm whichever it came from. */
function withFirstGame<T>(input: Input, use: (game: wasm.GameHandle) => T): T {
  const collection = parseEditableSync(input);
  try {
    const game = collection.game();
    try {
      return ask(game, use);
    } finally {
      game.free();
    }
  } finally {
    collection.free();
  }
}

function askEditor<T>(game: Game, call: (handle: wasm.GameHandle, core: EditorCore) => T): T {
  return ask(game, (handle, core) => call(handle, core as EditorCore));
}

let editIn: <T>(game: EditableGame, edit: Edit<T>) => T;

/** Puts something that is not in the record into the history. Reverting it also takes the cursor back here. */
export let addUndoable: (game: EditableGame, revert: () => void) => void;

export class EditedGame extends OpenGame implements EditableGame {
  readonly #owner: Owner;

  static {
    editIn = (game, edit) => (game as EditedGame).#edit(edit);
    addUndoable = (game, revert) => (game as EditedGame).#addUndoable(revert);
  }

  constructor(held: Held<wasm.GameHandle, Core>, owner: Owner) {
    super(held);
    this.#owner = owner;
  }

  /** Makes a call that may change the record, the size of its board and the cursor's place in it. */
  #rework<T>(call: (game: wasm.GameHandle) => T): T {
    const place = () => ask(this, (game) => `${game.nodeId()} ${game.path()}`);
    const before = place();
    const result = ask(this, call);
    const { width, height } = recordSummary(this);
    Object.assign(this, { width, height });
    if (place() !== before) this.#owner.afterwards(this.#tellOfMove);
    return result;
  }

  readonly #tellOfMove = () => void this.dispatchEvent(new Event("navigate"));

  /** Apart from `#edit`, so that the history's closures do not keep the edit's arguments alive. */
  #undoable(change: wasm.UndoStepHandle): [revert: () => void, free: () => void] {
    const held = new Held(modules.editor, change);
    return [() => this.#rework((game) => held.use((handle) => handle.revert(game))), () => held.free()];
  }

  #addUndoable(revert: () => void): void {
    const { path } = this;
    const revertHere = () => {
      revert();
      this.#rework((game) => game.goTo(path));
    };
    this.#owner.step((record) => record(revertHere));
  }

  #edit<T>(edit: Edit<T>): T {
    return this.#owner.step((record) => {
      const edits = modules.editor.hold((core) => new core.EditsHandle());
      try {
        const result = this.#rework((game) => edits.use((handle) => edit(handle, game)));
        const change = edits.use((handle) => handle.takeUndoStep());
        if (change) record(...this.#undoable(change));
        return result;
      } finally {
        edits.free();
      }
    });
  }

  override play(point: Point | null): boolean {
    return this.#edit((edits, game) => edits.play(game, point === null ? null : toPoint(point)));
  }

  setProperty(id: string, values: (string | [string, string])[], options?: { raw?: boolean }): void {
    if (!Array.isArray(values)) badEdit("A property’s values must be an array.");
    const parts = Array.from(values, (value) => {
      const isPair = Array.isArray(value) && value.length === 2;
      return (isPair ? [value[0], value[1]] : [value]).map((part) =>
        needText(part, "A value, or each half of a pair,"),
      );
    });
    const name = needText(id, "A property’s name");
    const isRaw = Boolean(options?.raw);
    this.#edit((edits, game) => edits.setProperty(game, name, parts, isRaw));
  }

  /** Not public. */
  setNodeTexts(nodes: wasm.StudiedNode[]): void {
    const ids = Uint32Array.from(nodes, ({ id }) => id);
    this.#edit((edits, game) =>
      edits.setNodeTexts(
        game,
        ids,
        nodes.map(({ text }) => text),
      ),
    );
  }

  setComment(text: string): void {
    this.#edit((edits, game) => edits.setComment(game, needText(text, "A comment")));
  }

  setInfo(info: Parameters<EditableGame["setInfo"]>[0]): void {
    if (typeof info !== "object" || !info) badEdit("The details must be an object.");
    const given = Object.entries(info).filter(([, value]) => value !== undefined);
    const names = given.map(([key]) => PROPERTY_OF.get(key) ?? badEdit(`A game has no detail called “${key}”.`));
    const texts = given.map(([key, value]) => {
      if (value === null) return "";
      if (!NUMBERS.includes(key)) return needText(value, key);
      return Number.isFinite(value) ? String(value) : badEdit(`${key} must be a number.`);
    });
    this.#edit((edits, game) => edits.setDetails(game, names, texts));
  }

  setAnnotation(id: GameNode["annotations"][number]["id"], isOn: boolean): void {
    this.#edit((edits, game) => edits.setAnnotation(game, needText(id, "An annotation"), Boolean(isOn)));
  }

  setVerdict(verdict: "correct" | "wrong" | null): void {
    this.#edit((edits, game) => edits.setVerdict(game, needTextOrNull(verdict, "A verdict")));
  }

  setStone(point: Point, color: Color | null): void {
    this.#edit((edits, game) => edits.setStone(game, needPoint(point), needTextOrNull(color, "A colour")));
  }

  setTurn(color: Color): void {
    this.#edit((edits, game) => edits.setTurn(game, needText(color, "A colour")));
  }

  setMark(point: Point, type: MarkType | null): void {
    this.#edit((edits, game) => edits.setMark(game, needPoint(point), needTextOrNull(type, "A mark")));
  }

  setLabel(point: Point, text: string | null): void {
    this.#edit((edits, game) => edits.setLabel(game, needPoint(point), needTextOrNull(text, "A label") ?? ""));
  }

  setLine(from: Point, to: Point, type: "line" | "arrow" | null): void {
    this.#edit((edits, game) => edits.setLine(game, needPoint(from), needPoint(to), needTextOrNull(type, "A line")));
  }

  setView(corners: [Point, Point] | null): void {
    const [one, other] = corners === null ? [] : [needPoint(corners?.[0]), needPoint(corners?.[1])];
    this.#edit((edits, game) => edits.setView(game, one, other));
  }

  removeNode(): void {
    this.#edit((edits, game) => edits.removeNode(game));
  }

  promote(): void {
    this.#edit((edits, game) => edits.promote(game));
  }

  shiftVariation(places: number): void {
    if (!Number.isInteger(places)) badEdit("A variation moves by a whole number of places.");
    this.#edit((edits, game) => edits.shiftVariation(game, places));
  }

  copyBranch(): string {
    return askEditor(this, (handle, core) => core.branchText(handle));
  }

  pasteBranch(input: Input): IllegalMove[] {
    return withFirstGame(input, (source) => this.#edit((edits, game) => edits.paste(game, source)));
  }

  insertMove(point: Point | null, color?: Color): IllegalMove[] {
    const player = needTextOrNull(color ?? null, "A colour");
    return this.#edit((edits, game) => edits.insertMove(game, needPointOrPass(point), player));
  }

  replaceMove(point: Point | null): IllegalMove[] {
    return this.#edit((edits, game) => edits.replaceMove(game, needPointOrPass(point)));
  }

  removeMove(): IllegalMove[] {
    return this.#edit((edits, game) => edits.removeMove(game));
  }

  transform(how: Transform): void {
    this.#edit((edits, game) => edits.transform(game, needText(how, "A transform")));
  }

  merge(other: Game): boolean {
    if (typeof other?.toSGF !== "function") badEdit("Only a game can be merged.");
    return withFirstGame(other.toSGF(), (source) => this.#edit((edits, game) => edits.merge(game, source)));
  }

  override free(): void {}
}

// What the element needs beyond the public methods.

/** Takes away the point's mark and label, and the lines that end there. */
export function clearPoint(game: EditableGame, point: Point): void {
  editIn(game, (edits, handle) => edits.clearPoint(handle, point));
}

export function setDimmed(game: EditableGame, point: Point, isDimmed: boolean): void {
  editIn(game, (edits, handle) => edits.setDimmed(handle, point, isDimmed));
}

/** In place of the node's. */
export function setTerritory(game: EditableGame, black: Point[], white: Point[]): void {
  editIn(game, (edits, handle) => edits.setTerritory(handle, black, white));
}

export function nextLabel(game: Game, series: "letter" | "number"): string {
  return askEditor(game, (handle, core) => core.nextLabel(handle, series));
}

/** Where the stone on this point was played; nowhere, if it was set up. */
export function pathOfStone(game: Game, point: Point): string | undefined {
  return askEditor(game, (handle, core) => core.pathOfStone(handle, point));
}

/** Whether territory is marked at the cursor, or further down its line. */
export function isCountedAhead(game: Game): boolean {
  return askEditor(game, (handle, core) => core.isCountedAhead(handle));
}

export function isMarkedRight(game: Game): boolean | undefined {
  return askEditor(game, (handle, core) => core.isMarkedRight(handle));
}

/** A game that starts from the position at the cursor. */
export function positionText(game: Game): string {
  return askEditor(game, (handle, core) => core.positionText(handle));
}

/** As `positionText`, with any ko ban. `task` names the side to play. */
export function problemText(game: Game, task: string): string {
  return askEditor(game, (handle, core) => core.problemText(handle, task));
}

/** Whether any line is marked right or wrong. */
export function hasVerdicts(game: Game): boolean {
  return askEditor(game, (handle, core) => core.hasVerdicts(handle));
}

/** A comment without the sign that marks it right or wrong. */
export function withoutVerdict(comment: string): string {
  return modules.editor.call((core) => core.withoutVerdict(comment));
}

/** New words for a comment, with the sign that it had. */
export function withVerdictOf(comment: string, words: string): string {
  return modules.editor.call((core) => core.withVerdictOf(comment, words));
}

/** Those of the whole game. It replays every line. */
export function illegalMoves(game: Game): IllegalMove[] {
  return askEditor(game, (handle, core) => core.illegalMoves(handle));
}

/** With those that were removed. It is also the id of the next new node. */
export function nodeCount(game: Game): number {
  return askEditor(game, (handle, core) => core.nodeCount(handle));
}

/** Whether the cursor's line is the game, and the main line's end was taken back. */
export function overtakesMainLine(game: Game, firstRecorded: number): boolean {
  return askEditor(game, (handle, core) => core.overtakesMainLine(handle, firstRecorded));
}

/** Tells the node at the cursor from every other of its game, whatever is edited. */
export function nodeIdOf(game: Game): number {
  return ask(game, (handle) => handle.nodeId());
}

/** Goes up with every change to the game. */
export function revisionOf(game: Game): number {
  return askEditor(game, (handle, core) => core.revisionOf(handle));
}

/** Goes up whenever an edit takes an engine's numbers away. */
export function outdatedPositions(game: Game): number {
  return askEditor(game, (handle, core) => core.outdatedPositions(handle));
}

/** Where a transform of the game would take a point. */
export function transformedPoint(game: Game, point: Point, how: Transform): Point {
  return askEditor(game, (handle, core) => core.transformedPoint(handle, point, how));
}
