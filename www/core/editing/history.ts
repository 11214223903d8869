// Undo and redo: two stacks of steps, each a list of changes that can be reverted.
import { badEdit } from "./refusals.js";

/** Something that was done to `subject`. `revert` undoes it, and reverting it again redoes it. */
export type Change<Subject> = { subject: Subject; revert(): void; free?(): void };

type Step<Subject> = { changes: Change<Subject>[]; run: unknown };

export class History<Subject> {
  readonly #done: Step<Subject>[] = [];
  readonly #undone: Step<Subject>[] = [];
  /** The changes of the transaction under way. */
  #open: Change<Subject>[] | undefined;
  /** The run that the last step belongs to, while more may join it. */
  #run: unknown;
  readonly #changed: (revisited?: Subject) => void;

  /** `changed` hears of each step; and of each undo and redo, with what that was done to. */
  constructor(changed: (revisited?: Subject) => void) {
    this.#changed = changed;
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** The run of the step that is next to be undone or redone. */
  nextRun(way: "undo" | "redo"): unknown {
    return (way === "undo" ? this.#done : this.#undone).at(-1)?.run;
  }

  /** Only within a transaction. */
  add(change: Change<Subject>): void {
    this.#open?.push(change);
  }

  /** Transactions that follow one another with the same `run` are one step, as the letters of a word are. */
  transaction<T>(edits: () => T, run?: unknown): T {
    const outer = this.#open;
    const changes = outer ?? [];
    const start = changes.length;
    let result: T;
    this.#open = changes;
    try {
      result = edits();
    } catch (error) {
      for (const change of changes.splice(start).reverse()) {
        change.revert();
        change.free?.();
      }
      throw error;
    } finally {
      this.#open = outer;
    }
    if (!outer) this.#commit(changes, run);
    return result;
  }

  #commit(changes: Change<Subject>[], run: unknown): void {
    if (!changes.length) return;
    const joined = run !== undefined && run === this.#run ? this.#done.at(-1) : undefined;
    if (joined) for (const change of changes) joined.changes.push(change);
    else this.#done.push({ changes, run });
    this.#run = run;
    this.#drop(this.#undone);
    this.#changed();
  }

  #drop(steps: Step<Subject>[]): void {
    for (const { changes } of steps.splice(0)) for (const change of changes) change.free?.();
  }

  #turn(from: Step<Subject>[], to: Step<Subject>[]): boolean {
    if (this.#open) badEdit("A transaction cannot undo or redo.");
    const step = from.pop();
    if (!step) return false;
    this.#run = undefined;
    for (const change of step.changes.reverse()) change.revert();
    to.push(step);
    this.#changed((step.changes.at(-1) as Change<Subject>).subject);
    return true;
  }

  undo(): boolean {
    return this.#turn(this.#done, this.#undone);
  }

  redo(): boolean {
    return this.#turn(this.#undone, this.#done);
  }

  free(): void {
    this.#drop(this.#done);
    this.#drop(this.#undone);
  }
}
