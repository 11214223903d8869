// Our own markup as a hast tree. Whatever writes that tree will not escape braces, so template tags are broken here.

export type HtmlNode = {
  type?: string;
  tagName?: string;
  value?: string;
  properties?: Record<string, string>;
  children?: HtmlNode[];
};

/** The place between the two characters that open a tag of Vue, Liquid or Nunjucks. */
const WITHIN_OPENING = /(?<=\{)(?=[{%#])/g;
const WORD_JOINER = "\u2060";

const unescaped = (text = "") => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

function textNodes(text: string): HtmlNode[] {
  const pieces = text.split(WITHIN_OPENING);
  return pieces.flatMap((value, index) => [
    ...(index ? [{ type: "comment", value: "" }] : []),
    { type: "text", value },
  ]);
}

/** In SGF, a backslash changes nothing. */
function attributeValue(name: string, value: string): string {
  return value.replace(WITHIN_OPENING, name === "source" && /^\s*\(/.test(value) ? "\\" : WORD_JOINER);
}

/** In the markup, `<`, `>` and `"` must only ever be syntax. */
export function htmlNodes(html: string): HtmlNode[] {
  const open: HtmlNode[][] = [[]];
  for (const [, isEnd, tagName, attributes = "", isEmpty, text] of html.matchAll(
    /<(\/)?([\w-]+)([^>]*?)(\/)?>|([^<]+)/g,
  )) {
    const [siblings, children] = [open.at(-1), [] as HtmlNode[]];
    const pairs = [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name = "", value]) => [
      name,
      attributeValue(name, unescaped(value)),
    ]);
    if (isEnd) open.pop();
    else if (!tagName) siblings?.push(...textNodes(unescaped(text)));
    else siblings?.push({ type: "element", tagName, properties: Object.fromEntries(pairs), children });
    if (tagName && !isEnd && !isEmpty) open.push(children);
  }
  return open[0] as HtmlNode[];
}
