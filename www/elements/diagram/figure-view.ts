// One still figure: the board with its links, and the caption under it.

import type { MarkKind, StillFigure } from "#wasm/sgf_viewer.js";
import { titleParts } from "../../core/figure.js";
import { Board } from "../../ui/board/board.js";
import { isVisible } from "../../ui/board/cell.js";
import { readPresentation } from "../../ui/board/presentation.js";
import { type Child, element, fill } from "../../ui/dom.js";
import type { Session } from "../session.js";
import { join } from "../words.js";

type Shape = Exclude<MarkKind, `${string}Territory`>;

function withLinks(title: string, wiki: string): Child[] {
  return titleParts(title, wiki).map(({ text, href }) => (href ? element("a", { href }, text) : text));
}

export class FigureView {
  readonly board = new Board();
  readonly #words = element("div", { part: "caption", dir: "auto" });
  readonly caption = element("figcaption", {}, this.#words);
  readonly root = element("figure", { class: "frame" }, this.board.box, this.caption);
  readonly #session: Session;
  #links: HTMLElement[] = [];

  constructor(session: Session) {
    this.#session = session;
    this.board.canvas.removeAttribute("aria-hidden");
    this.board.canvas.role = "img";
  }

  /** `whole` is the figure that `figure` is a step of. The caption is its, so that nothing moves. */
  show(figure: StillFigure, whole = figure): void {
    const { board } = this;
    const { translate: t, options } = this.#session;
    this.#session.prepareBoard(board);
    board.show(figure, readPresentation(options));
    board.canvas.ariaLabel = join([t("board"), figure.description], ". ");
    for (const link of this.#links) board.pin(link);
    this.#links = figure.links.flatMap(({ point, text: href }) => {
      if (!isVisible(figure, point)) return [];
      const link = element("a", {
        href,
        title: href,
        "aria-label": `${this.#session.pointName(point, figure.height)}: ${href}`,
      });
      board.pin(link, point);
      return link;
    });
    const notes = whole.notes.map(({ what, isMark, at }) =>
      isMark ? t(`${what as Shape}At`, at) : t(at ? "noteAt" : "notePass", what, at),
    );
    const unbroken = notes.map((note) => note.replaceAll(" ", "\u00a0"));
    fill(this.#words, [
      ...withLinks(whole.caption, options.wiki ?? ""),
      notes.length > 0 && element("small", {}, join(unbroken)),
    ]);
  }
}
