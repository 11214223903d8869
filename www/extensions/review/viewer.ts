// Adds reviews to a viewer, for each of its games that has one.

import { mayHaveReview } from "../../core/game.js";
import type { Game } from "../../core/types.js";
import type { Extension } from "../../elements/extension.js";
import type { Controller } from "../../elements/viewer/controller.js";
import { element } from "../../ui/dom.js";
import type { Translate } from "../../ui/languages/index.js";
import type { ReaderChoices } from "./context.js";
import { en, type ReviewKey } from "./messages.js";
import styles from "./style.css";
import { ReviewView } from "./view.js";

function followGames(viewer: Controller, boxes: Record<"graph" | "comment", HTMLElement>): void {
  const choices: ReaderChoices = {
    mistakesOf: "both",
    showsCandidates: false,
    showsEngineText: false,
    chat: "all",
    chosenNames: new Set(),
  };
  let view: ReviewView | undefined;
  let shown: [Game, Translate] | undefined;
  /** The game whose end the reader has seen, and with it the result. */
  let finished: Game | undefined;

  /** A review that fails is put away, and the game goes on without it. */
  function attempt<T>(action: () => T): T | undefined {
    try {
      return action();
    } catch (error) {
      view?.close();
      view = undefined;
      reportError(error);
      return undefined;
    }
  }

  function reset(): void {
    const { game, t } = viewer;
    if (view && shown?.[0] === game && shown[1] === t) return;
    view?.close();
    view = undefined;
    shown = [game, t];
    if (mayHaveReview(game)) view = attempt(() => new ReviewView(viewer, boxes, choices));
  }

  viewer.addHooks({
    reset,
    revised: reset,
    update(state, before) {
      const isStudied = viewer.isProblem || viewer.mode.isTesting;
      if (!isStudied && !state.isOffMainLine && state.depth === state.line.length - 1) finished = state.game;
      const isOpen = !isStudied && (finished === state.game || !viewer.hidesResult);
      attempt(() => view?.update(state, Boolean(before), isOpen));
    },
    filterComment: (comment) => attempt(() => view?.fold(comment).kept) ?? comment,
    // A problem's line goes on by the way last taken, which the review does not know.
    filterLandmarks: (line) => viewer.isProblem || attempt(() => view?.filterLandmarks(line)),
    hidesAnnotations: ({ comment }) => attempt(() => view?.fold(comment.trim()).isJudged),
    describePoint: (point) => view?.describe(point),
    rateMove: (point) => attempt(() => view?.rate(point)),
  });
}

/** For one viewer. */
export function createReview(): Extension<ReviewKey> {
  // What is in them is made anew for each game and language.
  const boxes = { graph: element("div", { class: "contents" }), comment: element("div", { class: "contents" }) };
  return {
    panels: [
      { name: "graph", place: "sideTop", create: () => boxes.graph, isMinor: true },
      { place: "comment", create: () => boxes.comment },
    ],
    messages: { en },
    styles,
    setup: (viewer) => followGames(viewer, boxes),
  };
}
