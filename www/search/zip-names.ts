// A zip seldom says which charset its names are in. Windows writes them in a DOS code page, which no record uses.

/** The core's guess, which knows the charsets of records. */
type GuessText = (bytes: Uint8Array) => string;

/** From 0x80 up. TextDecoder does not know this one. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
const UTF8 = new TextDecoder();

const foreignCount = (text: string) => text.replace(/[\0-\x7f]/g, "").length;

/** Whether most of what is not ASCII stands in words that pass the test. */
function isMostly(text: string, test: (word: string) => boolean): boolean {
  const words = text.match(/[A-Za-z\x80-\uffff]+/g) ?? [];
  return 2 * foreignCount(words.filter(test).join("")) > foreignCount(text);
}

/** Half of a double-byte character may look like a letter, so a word must be mostly ASCII and have its capitals in place. */
const isWesternWord = (word: string) =>
  /^[A-Za-zÀ-ÿ]+$/.test(word) &&
  2 * foreignCount(word) < word.length &&
  !/[a-z][À-Þ]|[A-Z]{2}[à-ÿ]|[^aeiouäöü]ß|[À-ÿ]{2}$/.test(word);

const isRussianWord = (word: string) =>
  word.length > 2 && /^(([А-ЯЁ]?[а-яё]{2,})+|[А-ЯЁ]{5,})$/.test(word) && /[аеиоуыя]/i.test(word);

function decodeLines(bytes: Uint8Array, guessText: GuessText): string {
  const guessed = guessText(bytes);
  if (guessed === UTF8.decode(bytes) && !guessed.includes("\ufffd")) return guessed;
  const cp866 = new TextDecoder("ibm866").decode(bytes);
  if (isMostly(cp866, isRussianWord)) return cp866;
  const cp437 = Array.from(bytes, (byte) => CP437[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  const isDoubleByte = guessed.length < bytes.length && !guessed.includes("\ufffd");
  const hasOnlyCp437Letters = bytes.every((byte) => byte <= 0xa5);
  return isMostly(cp437, isWesternWord) || (hasOnlyCp437Letters && !isDoubleByte) ? cp437 : guessed;
}

/** Names have `/` between folders. One charset is chosen for all that give none, so that there is more to go on. */
export function decodeNames(names: (string | Uint8Array)[], guessText: GuessText): string[] {
  const lines: number[] = [];
  for (const name of names.filter((name) => typeof name !== "string")) {
    for (const byte of name) lines.push(Math.max(byte, 0x20));
    lines.push(0x0a);
  }
  const guessed = (lines.length ? decodeLines(new Uint8Array(lines), guessText) : "").split("\n").values();
  return names.map((name) => (typeof name === "string" ? name : (guessed.next().value ?? "")).replaceAll("\\", "/"));
}
