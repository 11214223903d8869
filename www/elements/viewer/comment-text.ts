// A comment as text, with its web addresses as links and its coordinates as things to point at.

import { pointNamed } from "../../core/figure.js";
import type { Point } from "../../core/types.js";
import { isVisible } from "../../ui/board/cell.js";
import { element } from "../../ui/dom.js";
import type { State } from "./controller.js";

const MAX_MATCHES = 400;
/** An address ends at a space or CJK punctuation. A bracket is part of it only as one of a pair. */
const ADDRESS = /(https?:\/\/(?:[^\s<>"()[\]\u2018-\u201f\u3000-\u303f\uff00-\uffef]|\([^\s()]*\))+)/i;
const COORDINATE = /\b([a-z]{1,2}\d\d?)\b(?![.,:]\d)/i;

function link(text: string): (Node | string)[] {
  // The sentence's own punctuation is not part of the address.
  let end = text.length;
  while (".,;:!?'*".includes(text[end - 1] as string)) end--;
  const href = text.slice(0, end);
  if (!URL.canParse(href)) return [text];
  return [element("a", { href, target: "_blank", rel: "noopener noreferrer nofollow ugc" }, href), text.slice(end)];
}

/** `highlight` is given the point of the coordinate that is pointed at, and nothing when it no longer is. */
export function commentText(
  comment: string,
  { game, figure }: State,
  highlight: (point?: Point) => void,
): (Node | string)[] {
  let matches = 0;
  const coordinate = (words: string) => {
    const point = pointNamed(game, words);
    if (!isVisible(figure, point)) return words;
    const span = element("span", { class: "coordinate", tabindex: 0 }, words);
    span.onpointerenter = span.onfocus = span.onclick = () => highlight(point);
    // A finger leaves as soon as it has tapped; then the focus keeps the light on.
    span.onpointerleave = span.onblur = () => span.matches(":focus") || highlight();
    return span;
  };
  // Every other piece of a split is a match.
  const isMatch = (index: number) => index % 2 && matches++ < MAX_MATCHES;
  return comment
    .split(ADDRESS)
    .flatMap((part, index) =>
      isMatch(index)
        ? link(part)
        : part.split(COORDINATE).map((words, at) => (isMatch(at) ? coordinate(words) : words)),
    );
}
