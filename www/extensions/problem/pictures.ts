// The pictures in a list of problems. Only those in view exist, so the list may have thousands.

import { Problem } from "../../core/problem.js";
import { Reading } from "../../core/reading.js";
import type { Collection, Game } from "../../core/types.js";
import type { Mode } from "../../elements/viewer/controller.js";
import { Board } from "../../ui/board/board.js";
import type { Presentation } from "../../ui/board/presentation.js";
import { element } from "../../ui/dom.js";

/** Returns what makes the place for a problem's picture in `list`. */
export function problemPictures(
  list: Element,
  collection: Collection,
  book: Mode["book"],
  presentation: Presentation,
): (index: number) => Element {
  const visibilityListeners = new WeakMap<Element, (isNear: boolean) => void>();
  let wholeBook: Game | undefined;

  function boardOf(index: number): Board {
    const board = new Board();
    const game = wholeBook ?? collection.game(book ? 0 : index);
    if (book) wholeBook = game;
    game.goTo(book?.path ?? "0");
    const problem = new Problem(game, book ? index : 0);
    const reading = new Reading(
      game,
      { coordinates: false },
      { isProblem: true, isTesting: true, prefersSiblings: false },
    );
    board.show(reading.scene().figure, presentation);
    for (const held of [reading, problem, !book && game]) if (held) held.free();
    return board;
  }

  // A place also leaves the view when the list is emptied or closed.
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) visibilityListeners.get(target)?.(isIntersecting);
    },
    { root: list, rootMargin: "50%" },
  );

  return (index) => {
    const holder = element("span", { class: "picture" });
    let board: Board | undefined;
    visibilityListeners.set(holder, (isNear) => {
      board?.disconnect();
      holder.replaceChildren();
      try {
        board = isNear ? boardOf(index) : undefined;
      } catch {
        // Choosing the problem shows why it cannot be opened.
      }
      if (board) holder.append(board.box);
      board?.connect();
    });
    observer.observe(holder);
    return holder;
  };
}
