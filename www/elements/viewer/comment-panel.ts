// The node's name, annotations and comment.
import { element, fill, setShown, setText } from "../../ui/dom.js";
import { commentText } from "./comment-text.js";
import type { Controller } from "./controller.js";
import { commentOf, moveInWords, remarks } from "./speech.js";

export function commentPanel(viewer: Controller): HTMLElement {
  const { layout } = viewer;
  const highlight = element("div", { class: "highlight" });
  const move = element("strong");
  const tags = element("span", { class: "tags" });
  const text = element("p", { dir: "auto" });
  const heading = element("div", { class: "heading" }, move, tags);
  const panel = viewer.labels.bind(
    element("div", { part: "comment", role: "group", tabindex: 0 }, heading, text, layout.ends.comment),
    "comment",
    "aria-label",
  );
  let shownComment = "";
  let shownTags = "";
  // Setting `scrollTop` lays the page out, so it is done only when there is a need.
  let isScrolled = false;
  panel.onscroll = () => {
    isScrolled = true;
  };

  viewer.addHooks({
    reset: () => viewer.board.pin(highlight),
    update(state, before) {
      if (!panel.parentNode) return;
      const { mode } = viewer;
      const comment = commentOf(viewer, state);
      const words = mode.attempt === undefined ? [state.node.name, ...remarks(viewer, state)].filter(Boolean) : [];
      const isPlain = !(viewer.isProblem && mode.isTesting);
      setText(move, isPlain ? moveInWords(state, viewer) : "");
      setShown(heading, isPlain || words.length);
      setShown(panel, isPlain || words.length || comment);
      if (String(words) !== shownTags)
        fill(
          tags,
          words.map((word) => element("span", {}, word)),
        );
      shownTags = String(words);
      if (before && comment === shownComment) return;
      // The keys must keep working when the link or coordinate that had the focus goes.
      if (text.matches(":focus-within")) panel.focus();
      viewer.board.pin(highlight);
      fill(
        text,
        commentText(comment, state, (point) => viewer.board.pin(highlight, point)),
      );
      shownComment = comment;
      if (isScrolled) panel.scrollTop = 0;
      isScrolled = false;
    },
  });
  return panel;
}
