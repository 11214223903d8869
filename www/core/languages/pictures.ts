// A still picture's words.
import { loaded, plainMessage, tablesFor } from "./tables.js";
import type { Table } from "./types.js";

/** By a language's name. `picture-supply.ts` fills it. */
export const pictureTables: Record<string, Table> = {};

/** `draw` is given the messages by their keys. The core has the English. */
export function drawnIn(language: string, draw: (message: (key: string) => string | undefined) => string): string {
  const tables = tablesFor(language, { ...pictureTables, ...loaded });
  const svg = draw((key) => plainMessage(tables, key));
  const isTranslated = plainMessage(tables, "pictureTitle") !== undefined;
  return isTranslated ? svg.replace(">", ` lang="${language.replace(/[^a-z\d]/gi, "-")}">`) : svg;
}
