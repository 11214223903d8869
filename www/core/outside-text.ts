// Saving a file keeps what lay outside its games, such as a covering letter.
import { outsideTexts } from "./collection.js";
import type { Collection } from "./types.js";

/** A game's text, and its index in the file that it came from, if it came from that one. */
export type SavedGame = { index: number | undefined; sgf: string };

/** Each piece of text stays before the game that it was before, or comes first if that game is gone. */
export function withOutsideText(file: Collection, games: SavedGame[], ...moreTexts: (string | undefined)[]): string {
  const kept = new Set(games.map(({ index }) => index));
  const before = outsideTexts(file);
  const after = before.pop();
  const line = (text = "") => text && `${text}\n`;
  return [
    ...before.filter((_, index) => !kept.has(index)).map((text) => line(text)),
    ...games.map(({ index = -1, sgf }) => line(before[index]) + sgf),
    ...[after, ...moreTexts].map((text) => line(text)),
  ].join("");
}
