// Reading the inputs one by one, and writing without harming them.
import { fstatSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { SgfError } from "../core/error.js";
import { checkSize, parseSync } from "../core/parse.js";
import type { Collection } from "../core/types.js";
import type { Options } from "./options.js";
import { CommandError } from "./usage.js";

export const EXIT_FOUND = 1;
export const EXIT_FAILED = 2;

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "No such file or folder.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "Permission denied.",
};

export function asSgfError(error: unknown): SgfError {
  if (error instanceof SgfError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  if (!code) throw error;
  return new SgfError("unreadable", SYSTEM_CAUSES[code] ?? message);
}

let hasProgressLine = false;

function showProgress(text: string): void {
  if (process.stderr.isTTY && (text || hasProgressLine)) process.stderr.write(`\r\x1b[K${text}`);
  hasProgressLine = text !== "";
}

export function complain(message: string): void {
  showProgress("");
  console.error(message);
}

function reportFailure(name: string, error: SgfError): void {
  complain(`${name}: ${error.message}`);
}

/** Calls `use` for each file. One that fails goes to `failed`, and does not stop the rest. */
export async function forEachRecord(
  names: string[],
  { encoding = "" }: Options,
  use: (collection: Collection, name: string) => void,
  failed = reportFailure,
): Promise<void> {
  let nextProgress = performance.now() + 300;
  for (const [index, name] of names.entries()) {
    if (performance.now() > nextProgress) {
      showProgress(`${index + 1} of ${names.length} files`);
      nextProgress = performance.now() + 100;
    }
    let collection: Collection | undefined;
    try {
      if (name !== "-") checkSize(statSync(name).size);
      collection = parseSync(name === "-" ? await buffer(process.stdin) : readFileSync(name), { encoding });
      use(collection, name);
    } catch (error) {
      failed(name, asSgfError(error));
      process.exitCode = EXIT_FAILED;
    } finally {
      collection?.free();
    }
  }
  showProgress("");
}

/** Links and other spellings of a path have the same identity. */
function identity(path: string | number): string | undefined {
  try {
    const status = typeof path === "number" ? fstatSync(path) : statSync(path);
    return status.isFile() ? `${status.dev} ${status.ino}` : undefined;
  } catch {
    return undefined;
  }
}

/** The input that the output is also. */
export function replacedInput(names: string[], { output }: Options): string | undefined {
  const target = identity(output && output !== "-" ? output : 1);
  return target && names.find((name) => identity(name === "-" ? 0 : name) === target);
}

export function write(path: string | undefined, content: string): void {
  if (!path || path === "-") {
    process.stdout.write(content);
    return;
  }
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    // An existing file is replaced only once its successor is whole.
    if (identity(path)) {
      writeFileSync(temporary, content, { mode: statSync(path).mode });
      renameSync(temporary, realpathSync(path));
    } else {
      writeFileSync(path, content);
    }
  } catch (error) {
    if (identity(temporary)) rmSync(temporary);
    throw new CommandError(`${path} cannot be written. ${asSgfError(error).message}`);
  }
}
