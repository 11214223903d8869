// What goes to a person: complaints and progress. Text from a file or its name cannot drive their terminal.
import { SgfError } from "../core/error.js";

export const EXIT_FOUND = 1;
export const EXIT_FAILED = 2;

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "No such file or folder.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "Permission denied.",
  ENOSPC: "The disk is full.",
  EFBIG: "The file would be larger than the system allows.",
};

/** For the errors of reading and writing; any other is a bug, and is thrown on. */
export function fromSystem(error: unknown): SgfError {
  if (error instanceof SgfError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  if (!code) throw error;
  return new SgfError("unreadable", SYSTEM_CAUSES[code] ?? message);
}

/** Escapes, as JSON would, the characters that control a terminal or reorder a line. */
export function printable(line: string): string {
  return line.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The same for a whole text, whose tabs and line breaks stay. */
export function printableLines(text: string): string {
  return text.replace(/[^\t\n]+/g, printable);
}

let hasProgressLine = false;

export function showProgress(text: string): void {
  if (process.stderr.isTTY && (text || hasProgressLine)) process.stderr.write(`\r\x1b[K${text}`);
  hasProgressLine = text !== "";
}

export function printError(line: string): void {
  showProgress("");
  console.error(printable(line));
}

export function fail(line: string): void {
  printError(line);
  process.exitCode = EXIT_FAILED;
}
