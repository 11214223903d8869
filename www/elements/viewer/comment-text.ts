// A comment as formatted text, with its coordinates as things to point at.

import { pointNamed } from "../../core/figure.js";
import type { Point } from "../../core/types.js";
import { isVisible } from "../../ui/board/cell.js";
import { element } from "../../ui/dom.js";
import { formattedText } from "../../ui/formatted-text.js";
import type { State } from "./controller.js";

const MAX_MATCHES = 400;
const COORDINATE = /\b([a-z]{1,2}\d\d?)\b(?![.,:]\d)/i;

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
  return formattedText(comment, (text) =>
    text.split(COORDINATE).map((words, index) => (isMatch(index) ? coordinate(words) : words)),
  );
}
