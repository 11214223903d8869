// Writing that is whole or is an error. Files are staged beside their places, and moved in only when all are ready.
import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  statSync,
  writeSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isatty } from "node:tty";
import { withCleanup } from "./interrupts.js";
import { placeOf } from "./paths.js";
import { fromSystem, printableLines } from "./terminal.js";
import { CommandError } from "./usage.js";

export type Part = string | Uint8Array;
/** `target` is a path, or a descriptor that is open already. */
export type Output = { target: string | number; parts: Part[] };

export const NOT_FOR_TERMINAL = "A picture is not written to a terminal. Name a file with -o, or use a pipe.";

export const STANDARD_OUTPUT = 1;

function forTerminal(part: Part): string {
  if (typeof part !== "string") throw new CommandError(NOT_FOR_TERMINAL);
  return printableLines(part);
}

function writeParts(descriptor: number, parts: Part[]): void {
  for (const part of isatty(descriptor) ? parts.map(forTerminal) : parts) {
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

function withFile(path: string, flags: string, use: (descriptor: number) => void): void {
  const descriptor = openSync(path, flags);
  try {
    use(descriptor);
  } finally {
    closeSync(descriptor);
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

/** Moving a file into its place would not ask, and nor does the system ask root. */
function checkWritable(path: string, { mode }: Stats): void {
  if (!(mode & 0o222)) throw new CommandError(`${path} cannot be written. It is read-only.`);
  accessSync(path, constants.W_OK);
}

function attempt<T>(target: Output["target"], action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof CommandError) throw error;
    const name =
      target === STANDARD_OUTPUT ? "Standard output" : `${typeof target === "number" ? "Descriptor " : ""}${target}`;
    throw new CommandError(`${name} cannot be written. ${fromSystem(error).message}`);
  }
}

/** Returns the folders that it made, outermost first. */
function makeFolder(folder: string): string[] {
  const first = mkdirSync(folder, { recursive: true });
  const made: string[] = [];
  for (let path = folder; first && path.length >= first.length; path = dirname(path)) made.unshift(path);
  return made;
}

/** `before` is the file that it replaces. */
type FileOutput = { path: string; parts: Part[]; before: Stats | undefined };

function writeFiles(files: FileOutput[]): Promise<void> {
  const staged: { path: string; temporary: string; place: string }[] = [];
  const newFolders: string[] = [];
  /** One in each folder that is written to, so that even a killed run leaves no more than that. */
  const stagingFolders = new Map<string, string>();
  let hasMoved = false;

  function writeTemporary({ path, parts, before }: FileOutput): void {
    const place = placeOf(path);
    const folder = dirname(place);
    newFolders.push(...makeFolder(folder));
    const staging = stagingFolders.get(folder) ?? mkdtempSync(join(folder, ".sgf-viewer-"));
    stagingFolders.set(folder, staging);
    const temporary = join(staging, String(staged.length));
    withFile(temporary, "wx", (descriptor) => {
      writeParts(descriptor, parts);
      if (before) fsyncSync(descriptor);
    });
    if (before) copyAccess(temporary, before);
    staged.push({ path, temporary, place });
  }

  function cleanUp(): void {
    for (const staging of stagingFolders.values()) rmSync(staging, { recursive: true, force: true });
    if (!hasMoved) for (const folder of newFolders.reverse()) rmdirSync(folder);
  }

  return withCleanup(async (pause) => {
    for (const file of files) {
      attempt(file.path, () => writeTemporary(file));
      await pause();
    }
    // A signal that came during the last write is heard only on the next turn.
    await pause();
    for (const { path, temporary, place } of staged) {
      attempt(path, () => renameSync(temporary, place));
      hasMoved = true;
    }
  }, cleanUp);
}

export async function writeAll(outputs: Output[]): Promise<void> {
  const files: FileOutput[] = [];
  for (const { target, parts } of outputs) {
    attempt(target, () => {
      if (typeof target === "number") return writeParts(target, parts);
      const before = statSync(target, { throwIfNoEntry: false });
      // A device or a pipe cannot be replaced, and a folder gives its own error.
      if (before && !before.isFile()) return withFile(target, "w", (descriptor) => writeParts(descriptor, parts));
      if (before) checkWritable(target, before);
      files.push({ path: target, parts, before });
    });
  }
  await writeFiles(files);
}
