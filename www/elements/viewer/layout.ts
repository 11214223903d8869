// The viewer's frame, and the places in it where panels go.
import { element } from "../../ui/dom.js";
import type { Panel } from "../extension.js";

/**
 * `top` is above all else, and stays when there is no game to show. `header` has the players, and `board` the board and
 * its controls. `sideTop` and `side` are the column beside or under the board, and `comment` is the end of the comment.
 */
export type Place = "top" | "header" | "board" | "sideTop" | "side" | "comment";

export class Layout {
  /** Each marks the end of its place. */
  readonly ends: Record<Place, Comment> = {
    top: new Comment(),
    header: new Comment(),
    board: new Comment(),
    sideTop: new Comment(),
    side: new Comment(),
    comment: new Comment(),
  };
  readonly side = element("div", { class: "side" }, this.ends.sideTop, this.ends.side);
  readonly beside = element("div", { class: "beside" }, this.side);
  readonly #stage = element("div", { class: "stage" }, this.ends.board);
  /** All that needs a game. */
  readonly body = element("div", { class: "layout frame" }, this.ends.header, this.#stage, this.beside);
  /** Stands in for the body. */
  readonly message = element("div", { class: "message" });
  /** Focusable, so that the keys work after a click anywhere in it. */
  readonly card = element("div", { part: "card", tabindex: -1, hidden: "" }, this.ends.top, this.message, this.body);
  /** The anchor keeps a panel's position while it is left out. */
  readonly #entries: { panel: Panel; content: HTMLElement; anchor: Comment }[] = [];

  add(panel: Panel, content: HTMLElement): void {
    const anchor = new Comment();
    this.ends[panel.place].before(anchor);
    this.#entries.push({ panel, content, anchor });
  }

  /** Shows the wanted panels, and of those with one name the first. What stays is not moved, and so keeps the focus. */
  arrange(isWanted: (panel: Panel) => unknown): void {
    const shown: Panel[] = [];
    for (const { panel, content, anchor } of this.#entries) {
      if (!isWanted(panel) || shown.some(({ name }) => name && name === panel.name)) {
        content.remove();
      } else {
        shown.push(panel);
        if (!content.parentNode) anchor.after(content);
      }
    }
    const needsColumn = shown.some(({ place, isMinor }) => ["header", "sideTop", "side"].includes(place) && !isMinor);
    this.body.classList.toggle("split", needsColumn);
  }
}
