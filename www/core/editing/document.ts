// A file that is being edited: its games in order, each unread or open, and the history of them all.
import type { GameHandle } from "#wasm/sgf_editor.js";
import { badArgument, toNumber, toText } from "../arguments.js";
import { gameToSGF, holdGame, isLost, outsideTexts } from "../collection.js";
import { DISPOSE } from "../disposable.js";
import { SgfError } from "../error.js";
import { withOutsideText } from "../outside-text.js";
import type { Collection, Diagnostic, GameInfo, Input, WriteOptions } from "../types.js";
import type { Held } from "../wasm/module.js";
import { type Core, modules } from "../wasm/modules.js";
import { EditedGame } from "./game.js";
import { History } from "./history.js";
import { parseEditableSync } from "./parse.js";
import { badEdit } from "./refusals.js";
import type { EditableGame, GameSetup, SgfDocument } from "./types.js";

/** A game of the document. Until someone asks for it, it is only a place in the file that it came from. */
export type Entry = {
  file: Collection;
  index: number;
  game?: EditableGame;
  held?: Held<GameHandle, Core>;
  isRemoved?: boolean;
};

export function setupText(setup: GameSetup = {}): string {
  if (typeof setup !== "object" || !setup) badArgument("A game’s setup", "an object");
  const [width, height, handicap, komi] = [setup.width, setup.height, setup.handicap, setup.komi].map((value) =>
    value === undefined ? value : toNumber(value),
  );
  return modules.editor.call((wasm) =>
    wasm.newGameText({ width, height, handicap, komi, rules: toText(setup.rules ?? "", "rules") }),
  );
}

const entriesOf = (file: Collection): Entry[] => Array.from({ length: file.length }, (_, index) => ({ file, index }));

export class OpenDocument extends EventTarget implements SgfDocument {
  /** After an undo or a redo, the game that it was about. That may have left the document. */
  revisited: Entry | undefined;
  /** Goes up with each step, undo and redo. */
  version = 0;
  /** The file that it was opened from, and then those that were added. */
  readonly files: [Collection, ...Collection[]];
  readonly #entries: Entry[];
  /** The copy of `#entries` that callers see, until they change. */
  #snapshot: readonly Entry[] | undefined;
  readonly #opened: Entry[] = [];
  /** For each transaction under way, where the cursor was in each game that it has used. */
  readonly #startingPaths: Map<Entry, string>[] = [];
  /** Listeners may edit, so they hear of nothing until the history is in order. */
  readonly #pendingEvents = new Set<() => void>();
  #depth = 0;
  #isFreed = false;
  readonly #history = new History<Entry>((entry) => {
    this.revisited = entry;
    this.version++;
    this.#pendingEvents.add(() => this.dispatchEvent(new Event("change")));
  });

  /** It takes the collection over. */
  constructor(file: Collection) {
    super();
    this.files = [file];
    this.#entries = entriesOf(file);
  }

  get length(): number {
    return this.#entries.length;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** The run of the step that is next to be undone or redone. */
  nextRun(way: "undo" | "redo"): unknown {
    return this.#history.nextRun(way);
  }

  forgetHistory(): void {
    this.#history.free();
  }

  /** A new array whenever a game is added, removed or moved. */
  get entries(): readonly Entry[] {
    this.#requireOpen();
    this.#snapshot ??= [...this.#entries];
    return this.#snapshot;
  }

  #requireOpen(): void {
    if (this.#isFreed) throw new SgfError("freed", "This document has been freed.");
  }

  #entry(index: number, code = "no-game"): Entry {
    this.#requireOpen();
    const entry = typeof index === "number" && this.#entries[index];
    if (!entry) throw new SgfError(code, `There is no game at that index: the document has ${this.length}.`);
    return entry;
  }

  #quietly<T>(action: () => T): T {
    this.#requireOpen();
    modules.editor.call((wasm) => wasm.reserveMemory());
    this.#depth++;
    try {
      return action();
    } finally {
      if (!--this.#depth) {
        const pendingEvents = [...this.#pendingEvents];
        this.#pendingEvents.clear();
        for (const tell of pendingEvents) tell();
      }
    }
  }

  /** Steps that follow one another with the same `run` are undone as one. */
  step<T>(edits: () => T, run?: unknown): T {
    return this.#quietly(() => this.#history.transaction(edits, run));
  }

  game(index = 0): EditableGame {
    const entry = this.#entry(index);
    if (!entry.game) {
      entry.held = holdGame(entry.file, entry.index);
      entry.held.beforeUse = (handle) => {
        for (const paths of this.#startingPaths) if (!paths.has(entry)) paths.set(entry, handle.path());
      };
      entry.game = new EditedGame(entry.held, {
        step: (edit) => {
          if (entry.isRemoved) badEdit("This game has been removed from its document.");
          return this.step(() => edit((revert, free) => this.#history.add({ subject: entry, revert, free })));
        },
        afterwards: (tell) => this.#pendingEvents.add(tell),
      });
      this.#opened.push(entry);
    }
    return entry.game;
  }

  /** Freed, or lost with the wasm's instance. */
  get isGone(): boolean {
    return this.#isFreed || isLost(this.files[0]);
  }

  /** What Save writes: the games, and the text that lay outside them in their files. */
  toFileText(isWanted: (entry: Entry) => boolean = () => true): string {
    const [file = this.files[0], ...added] = new Set(this.entries.filter(isWanted).map((entry) => entry.file));
    const games = this.entries.flatMap((entry, at) =>
      isWanted(entry) ? { index: entry.file === file ? entry.index : undefined, sgf: this.gameToSGF(at) } : [],
    );
    return withOutsideText(file, games, added.flatMap(outsideTexts).filter(Boolean).join("\n"));
  }

  /** Without opening the game. */
  info(index: number): GameInfo {
    const entry = this.#entry(index);
    return entry.game?.info ?? entry.file.info(entry.index);
  }

  /** Puts `added` in place of `count` games, and returns those. */
  #splice(at: number, count: number, added: Entry[]): Entry[] {
    const removed = this.#entries.splice(at, count);
    // There may be more than a call can take as arguments.
    for (const entry of added.length ? added.concat(this.#entries.splice(at)) : []) this.#entries.push(entry);
    for (const entry of removed) entry.isRemoved = true;
    for (const entry of added) entry.isRemoved = false;
    this.#snapshot = undefined;
    return removed;
  }

  /** An undoable splice. `subject` is the game to look at afterwards, and `former` the one if this is undone. */
  #replace(at: number, count: number, added: Entry[], subject: Entry, former = subject): void {
    let next = { count, added };
    let isDone = false;
    const change = {
      subject,
      revert: () => {
        next = { count: next.added.length, added: this.#splice(at, next.count, next.added) };
        isDone = !isDone;
        change.subject = isDone ? subject : former;
      },
    };
    this.step(() => {
      change.revert();
      this.#history.add(change);
    });
  }

  /** Takes a collection over, and adds its games; or with `shown`, has them replace all, that one included. */
  adopt(file: Collection, shown?: Entry): void {
    this.#requireOpen();
    const added = entriesOf(file);
    const kept = shown ? 0 : this.length;
    this.files.push(file);
    this.#replace(kept, this.length - kept, added, added[0] as Entry, shown);
  }

  addGames(input: Input): void {
    this.adopt(parseEditableSync(input));
  }

  addGame(setup?: GameSetup): EditableGame {
    return this.step(() => {
      this.addGames(setupText(setup));
      return this.game(this.length - 1);
    });
  }

  removeGame(index: number): void {
    const entry = this.#entry(index, "bad-edit");
    if (this.length === 1) badEdit("A document’s only game cannot be removed.");
    this.#replace(index, 1, [], entry);
  }

  moveGame(from: number, to: number): void {
    const entry = this.#entry(from, "bad-edit");
    if (this.#entry(to, "bad-edit") === entry) return;
    this.step(() => {
      this.#replace(from, 1, [], entry);
      this.#replace(to, 0, [entry], entry);
    });
  }

  diagnostics(index?: number): Diagnostic[] {
    return this.files[0].diagnostics(index);
  }

  transaction(edits: () => void): void {
    if (typeof edits !== "function") badArgument("A transaction", "a function");
    const paths = new Map<Entry, string>();
    this.#startingPaths.push(paths);
    try {
      this.step(edits);
    } catch (error) {
      if (!this.#isFreed) for (const [{ game }, path] of paths) game?.goTo(path);
      throw error;
    } finally {
      this.#startingPaths.pop();
    }
  }

  undo(): boolean {
    return this.#quietly(() => this.#history.undo());
  }

  redo(): boolean {
    return this.#quietly(() => this.#history.redo());
  }

  gameToSGF(index: number, omit: string[] = []): string {
    const entry = this.#entry(index);
    return entry.game?.toSGF({ omit }) ?? gameToSGF(entry.file, entry.index, omit);
  }

  toSGF(options?: WriteOptions): string {
    const omit = [toText(options?.omit ?? "", "omit")];
    return this.entries.map((_, index) => this.gameToSGF(index, omit)).join("");
  }

  free(): void {
    this.#isFreed = true;
    this.#history.free();
    for (const { held } of this.#opened) held?.free();
    for (const file of this.files) file.free();
  }

  [DISPOSE](): void {
    this.free();
  }
}
