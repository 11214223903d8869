// Writing that is whole or is an error. Files are staged beside their places, and moved in only when all are ready.
import {
  chmodSync,
  chownSync,
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  statSync,
  writeSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isatty } from "node:tty";
import { fromSystem } from "./terminal.js";
import { CommandError } from "./usage.js";

export type Part = string | Uint8Array;
/** With no path, it is for standard output. */
export type Output = { path: string | undefined; parts: Part[] };

export const NOT_FOR_TERMINAL = "A picture is not written to a terminal. Name a file with -o, or use a pipe.";

const STANDARD_OUTPUT = 1;
const MOST_LINKS = 40;

function writeParts(descriptor: number, parts: Part[]): void {
  for (const part of parts) {
    if (typeof part !== "string" && isatty(descriptor)) throw new CommandError(NOT_FOR_TERMINAL);
    const bytes = Buffer.from(part);
    // A write may take only some of the bytes; only the next one says why.
    for (let written = 0; written < bytes.length; ) {
      try {
        written += writeSync(descriptor, bytes, written);
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        // The reader has had enough, as `head` does.
        if (code === "EPIPE") return;
        if (code !== "EAGAIN") throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
      }
    }
  }
}

function withFile(path: string, flags: string, mode: number, use: (descriptor: number) => void): void {
  const descriptor = openSync(path, flags, mode);
  try {
    use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Where a path really is, through any links, whether or not the file is there yet. */
export function placeOf(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || links > MOST_LINKS) return resolve(path);
  }
  const folder = placeOf(dirname(path), links);
  try {
    return placeOf(resolve(folder, readlinkSync(path)), links + 1);
  } catch {
    return join(folder, basename(path));
  }
}

function copyAccess(path: string, { mode, uid, gid }: Stats): void {
  try {
    chownSync(path, uid, gid);
  } catch {
    // Only root may give a file away.
  }
  chmodSync(path, mode);
}

function attempt(path: string | undefined, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw new CommandError(`${path ?? "Standard output"} cannot be written. ${fromSystem(error).message}`);
  }
}

/** Returns the folders that it made, outermost first. */
function makeFolder(folder: string): string[] {
  const first = mkdirSync(folder, { recursive: true });
  const made: string[] = [];
  for (let path = folder; first && path.length >= first.length; path = dirname(path)) made.unshift(path);
  return made;
}

export function writeAll(outputs: Output[]): void {
  const staged: { path: string; temporary: string; place: string }[] = [];
  const folders: string[] = [];
  const stage = (path: string, parts: Part[]) => {
    const before = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced, and a folder gives its own error.
    if (before && !before.isFile()) return withFile(path, "w", 0o666, (descriptor) => writeParts(descriptor, parts));
    const place = placeOf(path);
    const temporary = join(dirname(place), `.sgf-viewer-${process.pid}-${staged.length}.tmp`);
    folders.push(...makeFolder(dirname(place)));
    withFile(temporary, "wx", before ? 0o600 : 0o666, (descriptor) => {
      staged.push({ path, temporary, place });
      writeParts(descriptor, parts);
      if (before) fsyncSync(descriptor);
    });
    if (before) copyAccess(temporary, before);
  };
  let moved = 0;
  try {
    for (const { path, parts } of outputs) {
      attempt(path, () => (path === undefined ? writeParts(STANDARD_OUTPUT, parts) : stage(path, parts)));
    }
    for (const { path, temporary, place } of staged) {
      attempt(path, () => renameSync(temporary, place));
      moved++;
    }
  } catch (error) {
    for (const { temporary } of staged.slice(moved)) rmSync(temporary, { force: true });
    if (!moved) for (const folder of folders.reverse()) rmdirSync(folder);
    throw error;
  }
}
