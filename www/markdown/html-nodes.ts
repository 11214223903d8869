// Our own markup as a hast tree. Whatever writes that tree will not escape braces, so template tags are broken here.
import { type DefaultTreeAdapterTypes, parseFragment } from "parse5";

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

function toHast(node: DefaultTreeAdapterTypes.ChildNode): HtmlNode[] {
  if ("value" in node) {
    // React leaves a title empty unless it is one text.
    if (node.parentNode?.nodeName !== "title") return textNodes(node.value);
    return [{ type: "text", value: node.value.replace(WITHIN_OPENING, WORD_JOINER) }];
  }
  if (!("tagName" in node)) return [];
  const properties = Object.fromEntries(node.attrs.map(({ name, value }) => [name, attributeValue(name, value)]));
  return [{ type: "element", tagName: node.tagName, properties, children: node.childNodes.flatMap(toHast) }];
}

export function htmlNodes(html: string): HtmlNode[] {
  return parseFragment(html).childNodes.flatMap(toHast);
}
