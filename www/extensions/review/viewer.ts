// Adds reviews to a viewer, for each of its games that has one.
import type { Game } from "../../core/types.js";
import type { Controller, ReviewHooks } from "../../elements/viewer/controller.js";
import type { Translate } from "../../ui/languages/index.js";
import type { ReaderChoices } from "./context.js";
import { pause, start } from "./record.js";
import { adoptStyles } from "./sheet.js";
import { ReviewView } from "./view.js";

/** The graph goes after `place`. */
export async function addToViewer(
  viewer: Controller,
  place: HTMLElement,
  mayHaveReview: (game: Game) => boolean,
  hidesResult: (viewer: Controller) => boolean,
): Promise<ReviewHooks> {
  // The board, the wasm and the record each get a task of their own.
  await pause();
  start();
  await pause();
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

  viewer.panels.push({
    reset() {
      const { game, t, session } = viewer;
      adoptStyles(session.host);
      if (view && shown?.[0] === game && shown[1] === t) return;
      view?.close();
      view = undefined;
      shown = [game, t];
      if (mayHaveReview(game)) view = attempt(() => new ReviewView(viewer, place, choices));
    },
    update(state, before) {
      const isStudied = viewer.isProblem || viewer.mode.isTesting;
      if (!isStudied && !state.isOffMainLine && state.depth === state.line.length - 1) finished = state.game;
      const isOpen = !isStudied && (finished === state.game || !hidesResult(viewer));
      attempt(() => view?.update(state, Boolean(before), isOpen));
    },
  });
  return {
    fold: (comment) => attempt(() => view?.fold(comment).kept) ?? comment,
    isJudged: (comment) => attempt(() => view?.fold(comment.trim()).isJudged),
    rate: (point) => attempt(() => view?.rate(point)) ?? "",
  };
}
