// Finds `$$` diagrams in a page's text. It runs before the wasm is there, so it judges only where each starts and ends.

// What stands in the text for the page's elements.
export const LINE_BREAK = "\r";
export const PARAGRAPH_EDGE = "\v";
export const INLINE_START = "\x01";
/** No diagram goes on past this. */
export const BARRIER = "\0";

export type Found = { start: number; end: number; lines: string[] };

// biome-ignore lint/suspicious/noControlCharactersInRegex: the marks above
const LINE = /(\[go\][\s\x01]*)?\$\$(.*?)(?:([\s\x01]*\[\/go\])|(?=\[go\]|[\n\r\v\0]|$))/gis;
/** One break, however the page spells it, and then any marks of quotation. */
const NEXT_LINE = /^(?:[^\S\r\n]*(?:\n[^\S\r\n]*)?|[^\S\r]*\r[^\S\r]*|[^\S\r]*\v[^\S\r]*)(?:> *)*$/;
const FLAGS = /^(?=\S)[BW]?c?\d*(m\d+)?(\s|$)/;
/** Forums and blogs make dashes of hyphens. */
const EDGE = /^[\s|]*[-+–—]\s*[-+–—][-+–—|\s]*$/;
/** Points with spaces between them, or with none. */
const ROW = /^[\s|]*((\d\d|[^\s=|$])([\s|]+|$)){2,}$|^[\s|]*[^\s=$[{]*[.,XO][^\s=$]*[\s|]*$/;
const LINK_OR_ARROW = /^\s*[[{]/;
/** What neither prices nor mathematics have. */
const SIGN_OF_A_BOARD = /[.,XO]\s*[.,XO]|\s[.,]\s|\|/;

const plain = (text: string) => text.replaceAll(INLINE_START, "");
const isPoints = (line: string) => EDGE.test(line) || ROW.test(line);

/** How much of a line is its row, where an element that follows the row has run into it. */
function rowLength(line: string, above = ""): number {
  const width = (text: string) => plain(text).replace(/\s/g, "").length;
  const ends = [...line.matchAll(RegExp(`${INLINE_START}|$`, "g"))].map(({ index }) => index);
  const rows = ends.filter((end) => isPoints(plain(line.slice(0, end))));
  return rows.find((end) => ROW.test(above) && width(line.slice(0, end)) === width(above)) ?? rows.pop() ?? line.length;
}

export function findDiagrams(text: string): Found[] {
  const found: Found[] = [];
  let current: Found | undefined;
  let [rows, isClosed, isBoard] = [0, false, false];
  for (const { 0: whole, 1: opener = "", 2: rest = "", 3: closer, index } of text.matchAll(LINE)) {
    const isHeader = FLAGS.test(plain(rest));
    const isNext = current && !opener && !isHeader && NEXT_LINE.test(plain(text.slice(current.end, index)));
    const length = isNext ? rowLength(rest, current?.lines.at(-1)) : rest.length;
    const line = plain(rest.slice(0, length));
    const isEdge = EDGE.test(line);
    const isRow = !isHeader && !isEdge && (ROW.test(line) || /^\s*\|/.test(line));
    const goesOn = isEdge || isRow ? !isClosed : rows ? LINK_OR_ARROW.test(line) : !line.trim();
    if (!current || !isNext || !goesOn) {
      const startsLine = !/[^\s>\0]/.test(
        plain(text.slice(Math.max(0, index - 80), index))
          .split(/[\n\r\v\0]/)
          .pop() ?? "",
      );
      current = opener || isHeader || isEdge || isRow || startsLine ? { start: index, end: 0, lines: [] } : undefined;
      [rows, isClosed, isBoard] = [0, false, false];
      if (!current) continue;
    }
    const isCut = plain(rest.slice(length)).trim();
    current.lines.push(isEdge ? line.replace(/[–—]/g, "--") : line);
    current.end = index + (isCut ? opener.length + 2 + length : whole.length);
    isClosed ||= rows > 0 && !isRow;
    rows += Number(isRow);
    isBoard ||= isEdge || (isRow && SIGN_OF_A_BOARD.test(line));
    if (rows && isBoard && current.lines.length > 1 && found.at(-1) !== current) found.push(current);
    if (closer) current = undefined;
  }
  return found;
}
