// What a command means to write. Nothing is written until all of it is known to harm no record.
import { fstatSync, statSync } from "node:fs";
import { join, parse as parsePath } from "node:path";
import type { Options } from "./options.js";
import { descriptorAt, placeOf } from "./paths.js";
import { contentOf, isNamedForRecords } from "./recognise.js";
import { EXIT_FAILED, fromSystem } from "./terminal.js";
import { CommandError } from "./usage.js";
import { type Output, type Part, STANDARD_OUTPUT, writeAll } from "./write.js";

/** Links and other spellings of a path have the same identity. Only a regular file has one. */
function identity(path: string | number): string | undefined {
  try {
    const status = typeof path === "number" ? fstatSync(path, { bigint: true }) : statSync(path, { bigint: true });
    return status.isFile() ? `${status.dev} ${status.ino}` : undefined;
  } catch {
    return undefined;
  }
}

const identityOfInput = (name: string) => identity(name === "-" ? 0 : name);

function refuse(cause: string): never {
  throw new CommandError(`Nothing was written: ${cause}`);
}

export class Plan {
  readonly #options: Options;
  readonly #outputs: Output[] = [];
  /** Each input's name, by its identity. */
  readonly #inputs = new Map<string | undefined, string>();
  /** The identities of the inputs whose every game is in the outputs, as a record. */
  readonly #whole = new Set<string | undefined>();
  readonly #places = new Set<string>();
  #isRemake = (_path: string) => false;

  constructor(names: string[], options: Options) {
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
    this.#outputs.push({
      target: output && output !== "-" ? (descriptorAt(output) ?? output) : STANDARD_OUTPUT,
      parts,
    });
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
    this.#outputs.push({ target: path, parts: [text] });
  }

  /** Says that every game of this input is in the outputs, so that they may replace it. */
  holdsAllOf(name: string): void {
    this.#whole.add(identityOfInput(name));
  }

  /** Says how to know an earlier output of the command, whose loss costs no record. */
  remakes(isRemake: (path: string) => boolean): void {
    this.#isRemake = isRemake;
  }

  /** Whether the command's one output, or the file last added, is this input. */
  mayReplace(name: string): boolean {
    const input = identityOfInput(name);
    const { output } = this.#options;
    const paths = this.#options.split ? this.#outputs.slice(-1).map(({ target }) => target) : [output];
    return input !== undefined && paths.some((path) => path && identity(path) === input);
  }

  #holdsRecord(path: string): boolean {
    try {
      return isNamedForRecords(path) || (contentOf(path) !== "other" && !this.#isRemake(path));
    } catch (error) {
      return refuse(`${path} may be a record, and cannot be read. ${fromSystem(error).message}`);
    }
  }

  #check({ target }: Output): void {
    const { force, split } = this.#options;
    const file = identity(target);
    const input = this.#inputs.get(file);
    if (input !== undefined && !this.#whole.has(file)) {
      refuse(`the output would replace the input ${input}, and does not hold all of its games. Choose another.`);
    } else if (input !== undefined && !force) {
      refuse(`the output would replace the input ${input}. Choose another, or add --force.`);
    }
    // A descriptor is only added to, and an empty file has nothing to lose.
    if (typeof target === "number" || !file || !statSync(target).size) return;
    if (process.exitCode === EXIT_FAILED) {
      refuse(`the output would replace ${target}, and not every game was read.`);
    } else if (split && !force) {
      refuse(`${target} is already there. Choose a folder with -o, or add --force.`);
    } else if (!force && this.#holdsRecord(target)) {
      refuse(`${target} looks like a record, and the output would replace it. Choose another, or add --force.`);
    }
  }

  check(): void {
    for (const output of this.#outputs) this.#check(output);
  }

  carryOut(): Promise<void> {
    this.check();
    return writeAll(this.#outputs);
  }
}
