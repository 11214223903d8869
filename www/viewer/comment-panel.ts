// The node's name, annotations and comment.
import { cellAt, VISIBLE } from "../board/cell.js";
import { columnName } from "../core/figure.js";
import type { Point } from "../core/types.js";
import { element, fill, setShown, setText } from "../page/dom.js";
import type { Controller, State } from "./controller.js";
import { commentOf, moveInWords, remarks } from "./speech.js";

const MOST_COORDINATES = 200;

export function commentPanel(viewer: Controller): HTMLElement {
  const highlight = element("div", { class: "highlight" });
  const [move, tags, text] = [element("strong"), element("span", { class: "tags" }), element("p", { dir: "auto" })];
  const heading = element("div", { class: "heading" }, move, tags);
  const panel = viewer.labels.named(
    element("div", { part: "comment", role: "group", tabindex: 0 }, heading, text),
    "comment",
  );
  let [shownComment, shownTags] = ["", ""];
  // Setting `scrollTop` lays the page out, so it is done only when there is a need.
  let isScrolled = false;
  panel.onscroll = () => {
    isScrolled = true;
  };

  function pointNamed(name: string, { figure }: State): Point | undefined {
    const [, column, row] = /(\D+)(\d+)/.exec(name.toUpperCase()) ?? [];
    for (let x = 0; x < figure.width; x++) {
      const point = { x, y: figure.height - Number(row) };
      if (columnName(x) === column && cellAt(figure, point) & VISIBLE) return point;
    }
    return undefined;
  }

  /** Every other piece looks like a coordinate. */
  function piece(words: string, index: number, state: State): Node | string {
    const point = index % 2 && index < 2 * MOST_COORDINATES && pointNamed(words, state);
    if (!point) return words;
    const span = element("span", { class: "coordinate", tabindex: 0 }, words);
    span.onpointerenter = span.onfocus = () => viewer.board.pin(highlight, point);
    span.onpointerleave = span.onblur = () => viewer.board.pin(highlight);
    return span;
  }

  viewer.panels.push({
    update(state, before) {
      const { t, mode } = viewer;
      const comment = commentOf(viewer, state);
      const words = mode.attempt === undefined ? [state.node.name, ...remarks(state, t)].filter(Boolean) : [];
      const isPlain = !(viewer.isProblem && mode.isTesting);
      setText(move, isPlain ? moveInWords(state, t) : "");
      setShown(heading, isPlain || words.length);
      setShown(panel, viewer.shows("comment") && (isPlain || words.length || comment));
      if (String(words) !== shownTags)
        fill(
          tags,
          words.map((word) => element("span", {}, word)),
        );
      shownTags = String(words);
      if (before && comment === shownComment) return;
      // The keys must keep working when the coordinate that had the focus goes.
      if (text.matches(":focus-within")) panel.focus();
      viewer.board.pin(highlight);
      fill(
        text,
        comment.split(/\b([a-z]{1,2}\d\d?)\b(?![.,:]\d)/i).map((words, index) => piece(words, index, state)),
      );
      shownComment = comment;
      if (isScrolled) panel.scrollTop = 0;
      isScrolled = false;
    },
  });
  return panel;
}
