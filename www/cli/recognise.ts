// Tells which files hold records, whatever their names.
import { readFileSync, statSync } from "node:fs";
import { fileSummary } from "../core/collection.js";
import { SgfError } from "../core/error.js";
import { checkSize } from "../core/input.js";
import { parseSync } from "../core/parse.js";

/** `mixed` is a record among other text, as in a mail, a manual or a script. */
export type Content = "record" | "mixed" | "other";

export const RECORD_NAME = /\.(sgf|mgt|gib|ngf|ugf|ugi)$/i;

/** Such a file is meant to hold records, even if it cannot be read. */
export function isNamedForRecords(path: string): boolean {
  return RECORD_NAME.test(path) || /\.zip$/i.test(path);
}

/** Throws if the file cannot be opened. */
export function contentOf(path: string, encoding = ""): Content {
  try {
    checkSize(statSync(path).size);
    using collection = parseSync(readFileSync(path), { encoding });
    return fileSummary(collection).hasOutsideText ? "mixed" : "record";
  } catch (error) {
    if (error instanceof SgfError) return "other";
    throw error;
  }
}
