// What a command means to write. Nothing is written until all of it is known to harm no input.
import { fstatSync, statSync } from "node:fs";
import { join, parse as parsePath } from "node:path";
import type { Options } from "./options.js";
import { CommandError } from "./usage.js";
import { type Output, type Part, placeOf, writeAll } from "./write.js";

/** Links and other spellings of a path have the same identity. Only a regular file has one. */
function identity(path: string | number): string | undefined {
  try {
    const status = typeof path === "number" ? fstatSync(path, { bigint: true }) : statSync(path, { bigint: true });
    return status.isFile() ? `${status.dev} ${status.ino}` : undefined;
  } catch {
    return undefined;
  }
}

export const RECORD_NAME = /\.(sgf|gib|ngf|ugf|ugi)$/i;

const identityOfInput = (name: string) => identity(name === "-" ? 0 : name);

export class Plan {
  readonly #options: Options;
  readonly #outputs: Output[] = [];
  /** Each input's name, by its identity. */
  readonly #inputs = new Map<string | undefined, string>();
  /** The identities of the inputs whose every game is in the outputs, as a record. */
  readonly #whole = new Set<string | undefined>();
  readonly #places = new Set<string>();

  readonly #writesRecords: boolean;

  constructor(command: string, names: string[], options: Options) {
    this.#writesRecords = command === "convert" && options.to !== "diagram";
    this.#options = options;
    this.addInputs(names);
  }

  addInputs(names: string[]): void {
    for (const name of names) this.#inputs.set(identityOfInput(name), name);
    this.#inputs.delete(undefined);
  }

  /** Sets the command's one output. */
  add(parts: Part[]): void {
    const { output } = this.#options;
    this.#outputs.push({ path: output && output !== "-" ? output : undefined, parts });
  }

  /** Adds a file for one game of an input, and never names the same one twice. */
  addOwnFile(name: string, index: number, count: number, ending: string, text: string): void {
    const number = count > 1 ? `-${String(index + 1).padStart(String(count).length, "0")}` : "";
    const stem = join(this.#options.output ?? ".", (name === "-" ? "game" : parsePath(name).name) + number);
    const isFree = (path: string) => {
      const input = identity(path);
      // An input's place is for its own games.
      const isAnothers = this.#inputs.has(input) && input !== identityOfInput(name);
      return !isAnothers && !this.#places.has(placeOf(path).toLowerCase());
    };
    let path = stem + ending;
    for (let copy = 2; !isFree(path); copy++) path = `${stem}_${copy}${ending}`;
    this.#places.add(placeOf(path).toLowerCase());
    this.#outputs.push({ path, parts: [text] });
  }

  /** Says that every game of this input is in the outputs, so that they may replace it. */
  holdsAllOf(name: string): void {
    this.#whole.add(identityOfInput(name));
  }

  /** Whether the command's one output, or the file last added, is this input. */
  mayReplace(name: string): boolean {
    const [input, { output }] = [identityOfInput(name), this.#options];
    const paths = this.#options.split ? this.#outputs.slice(-1).map(({ path }) => path) : [output];
    return input !== undefined && paths.some((path) => path && identity(path) === input);
  }

  #check({ path }: Output): void {
    const { force, split } = this.#options;
    const target = identity(path ?? 1);
    const input = this.#inputs.get(target);
    const refuse = (cause: string) => {
      throw new CommandError(`Nothing was written: ${cause}`);
    };
    if (input !== undefined && !this.#whole.has(target)) {
      refuse(`the output would replace the input ${input}, and does not hold all of its games. Choose another.`);
    } else if (input !== undefined && !force) {
      refuse(`the output would replace the input ${input}. Choose another, or add --force.`);
    } else if (input !== undefined && process.exitCode && !split) {
      refuse(`the output would replace the input ${input}, and not every game was read.`);
    } else if (!this.#writesRecords && !force && target && RECORD_NAME.test(path ?? "")) {
      refuse(`${path} looks like a record, and the output is not one. Choose another, or add --force.`);
    } else if (split && !force && target) {
      refuse(`${path} is already there. Choose a folder with -o, or add --force.`);
    }
  }

  carryOut(): void {
    for (const output of this.#outputs) this.#check(output);
    writeAll(this.#outputs);
  }
}
