// The names of lines and points. The core has them too, but `<sgf-board>` has no core; a test holds the two equal.
import type { Point } from "../../core/types.js";

export const COORDINATE_STYLES = ["letters", "numbers", "japanese", "sgf"];

const LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
const KANJI = ["", ..."一二三四五六七八九"];

const sgfLetter = (index: number) => String.fromCharCode(index + (index < 26 ? 97 : 39));

function kanji(number: number): string {
  const tens = Math.floor(number / 10);
  return `${tens > 1 ? KANJI[tens] : ""}${tens ? "十" : ""}${KANJI[number % 10]}`;
}

export function columnName(x: number, style: string): string {
  if (style === "letters") return (LETTERS[Math.floor(x / LETTERS.length) - 1] ?? "") + LETTERS[x % LETTERS.length];
  return style === "sgf" ? sgfLetter(x) : `${x + 1}`;
}

export function rowName(y: number, height: number, style: string): string {
  if (style === "letters") return `${height - y}`;
  return style === "sgf" ? sgfLetter(y) : style === "japanese" ? kanji(y + 1) : `${y + 1}`;
}

/** Such as `Q16`, `16-4`, `16-四` or `pd`. */
export function pointName({ x, y }: Point, height: number, style: string): string {
  return columnName(x, style) + (style === "letters" || style === "sgf" ? "" : "-") + rowName(y, height, style);
}
