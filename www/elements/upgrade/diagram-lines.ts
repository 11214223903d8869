// What one `$$` line of a page is, and how much of it belongs to a diagram. All of this is on plain text.

export type Kind = "header" | "formula" | "edge" | "row" | "extra" | "blank" | "words";

const FLAGS = /^(?=\S)[BW]?c?\d*(m\d+)?(\s|$)/;
/** Forums and blogs make dashes of hyphens. */
const EDGE = /^[\s|]*[-+–—]\s*[-+–—]([-+–—|\s]*[-+–—|])?/;
const SPACED_POINT = /^\|?(\d\d|[XO]\d|[.,XO]+|[^=$])\|?$/;
const SYMBOLS = /^[-+|.,·_?*#@\da-zABCMOPQSTV-Z]+$/;
const WORD_OR_PRICE = /^([A-Za-z][a-z]{2}|([^XO.,|][a-z]|O[fhknr])[.,?]?$|\d+([.,]\d+)+$)/;
/** What neither prices nor mathematics have. */
const SIGN_OF_A_BOARD = /[.,·XO]\s*[.,·XO]|\s[.·](\s|$)|\|\s[XO]\s|\s[XO]\s\|/;
const LINK_OR_ARROW = /^\s*(\[\s*\S\s*\|([^[\]]|\[[^[\]]*\])*\]|\{\s*(AR|LN)\s[^}]*\})/;

const MOVE = String.raw`(?:[BW]|Black |White )?\d+`;
const PLACE = String.raw`\s*(?:(?:at|on)\s|[@=])\s*(?:${MOVE}|[a-z])\b(?![-:.,]\d+(?!\d|\s*at))`;
const ACTION = String.raw`\s(?:(?:re)?(?:takes|captures)|connects|fills)`;
const NOTE = String.raw`${MOVE}(?:(?:${ACTION}(?:\s(?:the\s)?ko)?)?${PLACE}|${ACTION}\s(?:the\s)?ko\b)`;
/** Moves that cannot be drawn, as in "(3 at 1, 6 takes ko)". */
const NOTES = RegExp(String.raw`^[\s(]*${NOTE}(?:[\s,;]+(?:and\s)?${NOTE})*[.)]*`);

export function widthOf(text: string): number {
  return text.replace(/\s/g, "").length;
}

/** Where each token ends, for as long as they may be points. `breaks` are further places that part tokens. */
export function pointEnds(text: string, breaks: number[] = []): number[] {
  const ends: number[] = [];
  let hasPoint = false;
  for (const [place, to] of [...breaks, text.length].entries()) {
    const from = breaks[place - 1] ?? 0;
    for (const { 0: token, index } of text.slice(from, to).matchAll(/\S+/g)) {
      const isCloseRow = SYMBOLS.test(token) && /[.,·XO]/.test(token) && !WORD_OR_PRICE.test(token);
      if (!SPACED_POINT.test(token) && !(isCloseRow && !(hasPoint && /[a-z]/.test(token)))) return ends;
      hasPoint ||= token !== "|";
      ends.push(from + index + token.length);
    }
  }
  return ends;
}

/** A line as far as it may be points. */
export function pointsOf(text: string, breaks?: number[]): string {
  return text.slice(0, pointEnds(text, breaks).at(-1) ?? 0);
}

/** Some write `$$` after a row too, but it mostly ends a formula. */
export function withoutCloser(text: string): string {
  const rest = text.replace(/\$\$\s*$/, "");
  return /[.XO] (\w )?[.XO]/.test(rest) && pointsOf(rest) === rest.trimEnd() ? rest : text;
}

export function edgeLength(text: string): number {
  return EDGE.exec(text)?.[0].length ?? 0;
}

/** Of the link, the arrow or the notes that a text starts with. */
export function extraLength(text: string): number {
  return (LINK_OR_ARROW.exec(text) ?? NOTES.exec(text))?.[0].length ?? 0;
}

export function showsBoard(points: string): boolean {
  return SIGN_OF_A_BOARD.test(points);
}

/** A row without spaces, such as `Xab` or `1.2`, can be told from a word only by the rows around it. */
export function mayBeCloseRow(text: string): boolean {
  return SYMBOLS.test(text.trim());
}

/** `breaks` are where elements start. A line that goes on a diagram is more readily a row than a title is. */
export function kindOf(text: string, breaks: number[], goesOn: boolean): Kind {
  if (!text.trim()) return "blank";
  if (text.includes("$$") && !/^[BW]c?\d*(m\d+)?\s[^=]*$/.test(text)) return "formula";
  if (FLAGS.test(text)) return "header";
  const points = pointsOf(text, breaks);
  const hasWords = points !== text.trimEnd();
  const edge = edgeLength(text);
  const afterEdge = text.slice(edge);
  if (edge && (!afterEdge.trim() || breaks.some((at) => at >= edge && !text.slice(edge, at).trim()))) return "edge";
  if (edge && hasWords && !showsBoard(points.slice(edge))) return "edge";
  if (extraLength(text)) return "extra";
  const count = widthOf(points.replaceAll("|", ""));
  if (!hasWords) return count > 1 || /\|/.test(points) || /[.XO]/.test(points) ? "row" : "words";
  return count > 1 && (goesOn ? /[.·|XO]/ : /[.·|]/).test(points) ? "row" : "words";
}
