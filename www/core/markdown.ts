// The part of Markdown that comments show. It is stricter than Markdown, because most comments are plain text.

export type Tag = "strong" | "em" | "code" | "a";
export type Wrap<T> = (tag: Tag, children: (T | string)[], href?: string) => T;

/** Beyond these, a text stays as it is written. */
const MAX_MATCHES = 400;
// An address ends at a space or CJK punctuation, and before the sentence's own. A bracket is part of it only as one of a pair.
const ADDRESS = String.raw`[Hh][Tt][Tt][Pp][Ss]?://(?:[^\s<>"()[\]\u2018-\u201f\u3000-\u303f\uff00-\uffef]|\([^\s()]*\))+(?<![.,;:!?'*])`;
const SYNTAX = new RegExp(
  [
    `(${ADDRESS})`,
    String.raw`!?\[([^[\]\n]+)\]\((${ADDRESS}|mailto:[^\s()]+)\)`,
    // A heading, but not "# of stones" or "# 27".
    String.raw`^#{1,6} ([^\s\d\p{Ll}#].*)`,
    // An item of a list, but not a row of a drawing.
    String.raw`^( *)\* (?=[*[]*[\p{L}\d])(?![XO] [.XO*])`,
    // Emphasis or code, but not within a word or a sum, as in "s**t" and "2*3*4", nor in a face, as in "*_*".
    String.raw`(?<![\w*\x60\\)])(\*{1,3}|\x60|(?<![^\s(])__?)(?=[^\s*_\x60]{0,2}[\p{L}\d])((?:(?!\6).){1,999})(?<![\s\\])\6(?![\w*\x60])`,
  ].join("|"),
  "gmu",
);

/** `wrap` makes each marked span. `plain` may find more in the text between them. */
export function readMarkdown<T>(
  text: string,
  wrap: Wrap<T>,
  plain = (words: string): (T | string)[] => [words],
): (T | string)[] {
  const read = (inner: string) => readMarkdown(inner, wrap, plain);
  const parts: (T | string)[][] = [];
  let end = 0;
  for (const match of text.matchAll(SYNTAX)) {
    const [whole, address, label = whole, href = address, heading, indent, mark, inner = ""] = match;
    let span: T | string;
    if (href) span = URL.canParse(href) ? wrap("a", [label], href) : whole;
    else if (heading) span = wrap("strong", read(heading));
    else if (!mark) span = `${indent}• `;
    else if (mark === "`") span = wrap("code", plain(inner));
    else span = wrap(mark[1] ? "strong" : "em", mark[2] ? [wrap("em", read(inner))] : read(inner));
    parts.push(plain(text.slice(end, match.index)), [span]);
    end = match.index + whole.length;
    if (parts.length >= MAX_MATCHES * 2) break;
  }
  return [...parts, plain(text.slice(end))].flat();
}

/** The words alone. */
export function withoutMarkdown(text: string): string {
  return readMarkdown(text, (_, children) => children.join("")).join("");
}
