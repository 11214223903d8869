// A record's text as nodes, with its emphasis and its links.
import { readMarkdown, type Wrap } from "../core/markdown.js";
import { element, fill } from "./dom.js";

const wrap: Wrap<Node> = (tag, children, href) => {
  // The title shows where a link leads, whatever its words say.
  const link: Record<string, string> = href
    ? { href, title: href, target: "_blank", rel: "noopener noreferrer nofollow ugc" }
    : {};
  const span = element(tag, link);
  fill(span, children);
  return span;
};

export function formattedText(text: string, plain?: (words: string) => (Node | string)[]): (Node | string)[] {
  return readMarkdown(text, wrap, plain);
}
