// The record inside a page that the offline viewer exported. Such a page opens wherever a record does.
import { SgfError } from "./error.js";
import type { Opening } from "./input.js";

/** Where the page's author was. */
export type Bookmark = { name: string; game: number; path: string };

export const RECORD_SLOT = /(<script type="application\/json" id="record">)([^<]*)/;

/** All that the page stores with its record; nothing if the text is no such page. */
export function storedInPage(page: string | Uint8Array): Record<string, unknown> | undefined {
  const text = typeof page === "string" ? page : new TextDecoder().decode(page);
  const json = RECORD_SLOT.exec(text)?.[2];
  if (json === undefined) return undefined;
  if (!json.trim()) throw new SgfError("no-game", "No game found: this is the offline viewer, with no record in it.");
  try {
    const stored = JSON.parse(json);
    if (typeof stored.sgf === "string") return stored;
  } catch {
    // Reported below.
  }
  throw new SgfError("no-game", "No game found: this exported page is cut off or damaged.");
}

/** The bytes as they are, unless they are an exported page. */
export function unwrapPage(bytes: Uint8Array, opening: Opening): [Uint8Array, Opening, Bookmark?] {
  // Past a byte order mark and spaces.
  const first = bytes.find((byte) => byte > 0x20 && byte < 0x80);
  const stored = first === "<".charCodeAt(0) ? storedInPage(bytes) : undefined;
  if (!stored) return [bytes, opening];
  const bookmark = { name: String(stored.name ?? ""), game: Number(stored.game) || 0, path: String(stored.path ?? "") };
  return [new TextEncoder().encode(stored.sgf as string), { ...opening, encoding: "utf-8", format: "sgf" }, bookmark];
}
