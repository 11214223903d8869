// Finds `$$` diagrams in a page's text. It runs before the wasm is there, so it judges only what text belongs to each.
import {
  edgeLength,
  extraLength,
  type Kind,
  kindOf,
  mayBeCloseRow,
  pointEnds,
  pointsOf,
  showsBoard,
  widthOf,
  withoutCloser,
} from "./diagram-lines.js";

// What stands in the text for the page's elements.
export const LINE_BREAK = "\r";
export const PARAGRAPH_EDGE = "\v";
export const INLINE_START = "\x01";
/** No diagram goes on past this. */
export const BARRIER = "\0";

export type Span = { start: number; end: number };
/** The words between its `spans` are the page's. */
export type Found = { spans: Span[]; lines: string[] };

type Line = Span & {
  kind: Kind;
  /** What follows `$$`, without marks. */
  text: string;
  textStart: number;
  /** The places in `text` where an element starts. */
  breaks: number[];
  hasOpener: boolean;
  hasCloser: boolean;
};

// biome-ignore lint/suspicious/noControlCharactersInRegex: the marks above
const LINE = /(\[go\][\s\x01]*)?\$\$(.*?)(?:(?<![\s\x01])([\s\x01]*\[\/go\])|(?=\[go\]|[\n\r\v\0]|$))/gis;
/** One break, however the page spells it, and then any marks of quotation. */
const NEXT_LINE = /^(?:[^\S\r\n]*(?:\n[^\S\r\n]*)?|[^\S\r]*\r[^\S\r]*|[^\S\r]*\v[^\S\r]*)(?:> *)*$/;
const CLOSER = "[/go]";

const plain = (text: string) => text.replaceAll(INLINE_START, "");
const isRow = ({ kind }: Line) => kind === "row";
const hasFlags = ({ kind, text }: Line) => kind === "header" && /^[BW]/.test(text);

function readLine({ 0: whole, 1: opener = "", 2: raw = "", 3: closer, index }: RegExpExecArray): Line {
  const text = withoutCloser(plain(raw));
  const breaks = [...raw.matchAll(RegExp(INLINE_START, "g"))].map((mark, count) => mark.index - count);
  return {
    start: index,
    end: index + whole.length,
    kind: kindOf(text, breaks, false),
    text,
    textStart: index + opener.length + 2,
    breaks,
    hasOpener: Boolean(opener),
    hasCloser: Boolean(closer),
  };
}

/** What a line is as the next of these, if it can be. Nothing but links, arrows and notes follows the picture. */
function kindAfter(lines: Line[], { text, breaks }: Line): Kind | undefined {
  const last = lines.at(-1) as Line;
  const alone = kindOf(text, breaks, true);
  if (last.kind === "extra" && lines.length > 1) return alone === "extra" ? alone : undefined;
  const lastRow = lines.slice(-2).findLast(isRow);
  const fits = lastRow ? widthOf(text) === widthOf(lastRow.text) : hasFlags(lines[0] as Line) || last.kind === "edge";
  const kind = alone === "words" && fits && mayBeCloseRow(text) ? "row" : alone;
  if (kind === "row" || kind === "edge") return !lastRow || last === lastRow ? kind : undefined;
  return kind === (lastRow ? "extra" : "blank") ? kind : undefined;
}

function startsLine(page: string, index: number): boolean {
  const before = plain(page.slice(Math.max(0, index - 80), index)).split(/[\n\r\v\0]/);
  return !/[^\s>]/.test(before.pop() ?? "");
}

/** Each run of lines that may be one diagram. */
function runsIn(page: string): Line[][] {
  const runs: Line[][] = [];
  let run: Line[] = [];
  for (const match of page.matchAll(LINE)) {
    const line = readLine(match);
    const last = run.at(-1);
    const isNext =
      last && !last.hasCloser && !line.hasOpener && NEXT_LINE.test(plain(page.slice(last.end, line.start)));
    const kind = isNext && kindAfter(run, line);
    if (kind) {
      run.push({ ...line, kind });
      continue;
    }
    const isSure = line.hasOpener || /header|edge|row/.test(line.kind);
    run = line.kind !== "formula" && (isSure || startsLine(page, line.start)) ? [line] : [];
    runs.push(run);
  }
  return runs;
}

function isDiagram(lines: Line[]): boolean {
  const rows = lines.filter(isRow).map(({ text, breaks }) => pointsOf(text, breaks));
  const isMarked = lines.some((line) => line.hasOpener || hasFlags(line));
  const hasEdge = lines.some(({ kind }) => kind === "edge");
  const isPicture = (points: string) => showsBoard(points) || (hasEdge && points) || (isMarked && points.includes("|"));
  return lines.length > 1 && rows.some(isPicture);
}

function hasWords({ text, breaks }: Line): boolean {
  return pointsOf(text, breaks) !== text.trimEnd() && (breaks.length > 0 || !mayBeCloseRow(text));
}

/** That of the widest row of points alone; where every row has words, that of the fewest points before them. */
function usualWidth(rows: Line[]): number {
  // An element may have run into the last.
  const isPlain = (row: Line) => !hasWords(row) && !(row === rows.at(-1) && row.breaks.length);
  const plainWidths = rows.filter(isPlain).map(({ text }) => widthOf(text));
  if (plainWidths.length) return plainWidths.reduce((one, other) => Math.max(one, other));
  const widths = rows.map(({ text, breaks }) => widthOf(pointsOf(text, breaks)));
  return widths.reduce((one, other) => Math.min(one, other), Number.POSITIVE_INFINITY);
}

/** "a" in "a good move" is told by the other rows' width, and so is an element that has run into the last row. */
function rowLength(row: Line, width: number, isLast: boolean): number {
  const { text, breaks } = row;
  const ends = pointEnds(text, breaks);
  const fitting = ends.find((end) => widthOf(text.slice(0, end)) === width);
  if (!hasWords(row)) {
    const isRunInto = isLast && fitting && breaks.some((at) => at >= fitting && !text.slice(fitting, at).trim());
    return isRunInto ? fitting : text.length;
  }
  const end = fitting ?? ends.at(-1) ?? text.length;
  return /^\s*[[{]/.test(text.slice(end)) ? end : end + extraLength(text.slice(end));
}

function cutOut(lines: Line[]): Found {
  const width = usualWidth(lines.filter(isRow));
  const lengthOf = (line: Line, place: number): number => {
    if (line.kind === "row") return rowLength(line, width, place === lines.length - 1);
    if (line.kind === "edge") return edgeLength(line.text);
    return line.kind === "extra" && place ? extraLength(line.text) : line.text.length;
  };
  const found: Found = { spans: [], lines: [] };
  let open: Span | undefined;
  for (const [place, line] of lines.entries()) {
    const length = lengthOf(line, place);
    const own = line.text.slice(0, length);
    found.lines.push(line.kind === "edge" ? own.replace(/[–—]/g, "--") : own);
    if (!open) {
      open = { start: line.start, end: line.end };
      found.spans.push(open);
    }
    open.end = line.end;
    if (!line.text.slice(length).trim()) continue;
    open.end = line.textStart + length + line.breaks.filter((at) => at < length).length;
    open = undefined;
    if (line.hasCloser) found.spans.push({ start: line.end - CLOSER.length, end: line.end });
  }
  return found;
}

export function findDiagrams(page: string): Found[] {
  return runsIn(page).filter(isDiagram).map(cutOut);
}
