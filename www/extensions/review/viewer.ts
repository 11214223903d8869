// Adds reviews to a viewer, for each of its games that has one.

import { isFreed, mayHaveReview } from "../../core/game.js";
import { openReview } from "../../core/open-review.js";
import type { Review } from "../../core/review.js";
import type { Game } from "../../core/types.js";
import type { Extension } from "../../elements/extension.js";
import type { Controller, State } from "../../elements/viewer/controller.js";
import { element } from "../../ui/dom.js";
import type { Translate } from "../../ui/languages/index.js";
import type { ReaderChoices } from "./context.js";
import { en, type ReviewKey } from "./messages.js";
import styles from "./style.css";
import { ReviewView } from "./view.js";

/** What the engine needs of a viewer's review. */
type Reviews = {
  /** That of the game on show, which then has its panels. It is freed when another game is shown. */
  open(): Review;
  redraw(): void;
  beginLive(): void;
  endLive(): void;
};

const byViewer = new WeakMap<Controller, Reviews>();

/** Only after `addReview`. */
export const reviewsOf = (viewer: Controller) => byViewer.get(viewer) as Reviews;

function followGames(viewer: Controller, boxes: Record<"graph" | "comment", HTMLElement>): void {
  const choices: ReaderChoices = {
    mistakesOf: "both",
    showsCandidates: false,
    showsTerritory: false,
    showsEngineText: false,
    chat: "all",
    chosenNames: new Set(),
  };
  let view: ReviewView | undefined;
  let shown: [Game, Translate] | undefined;
  /** It outlasts a change of language, with what the engine has put in it. */
  let record: Review | undefined;
  let showedCandidates = false;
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

  function reset(isWanted = false): void {
    const { game, t } = viewer;
    if (view && shown?.[0] === game && shown[1] === t) return;
    view?.close();
    view = undefined;
    if (shown?.[0] !== game) {
      record?.free();
      record = undefined;
    }
    shown = [game, t];
    if (isWanted || mayHaveReview(game)) record ??= openReview(game);
    view = record && attempt(() => new ReviewView(viewer, record as Review, boxes, choices));
  }

  function update(state: State, isStep: boolean): void {
    const isStudied = viewer.isProblem || viewer.mode.isTesting;
    if (!isStudied && !state.isOffMainLine && state.depth === state.line.length - 1) finished = state.game;
    const isOpen = !isStudied && (finished === state.game || !viewer.hidesResult);
    attempt(() => view?.update(state, isStep, isOpen));
  }

  function redraw(): void {
    if (viewer.state && viewer.state.game === shown?.[0] && !isFreed(shown[0])) attempt(() => view?.reread());
  }

  byViewer.set(viewer, {
    open() {
      const hadView = view;
      reset(true);
      if (view !== hadView && viewer.state) update(viewer.state, false);
      return record as Review;
    },
    redraw,
    beginLive() {
      showedCandidates = choices.showsCandidates;
      choices.showsCandidates = true;
    },
    endLive() {
      choices.showsCandidates = showedCandidates;
      if (shown && !isFreed(shown[0])) record?.use((review) => review.clearShown());
      redraw();
    },
  });

  viewer.addHooks({
    reset: () => reset(),
    revised: () => reset(),
    update: (state, before) => update(state, Boolean(before)),
    describeOverlay: (point) => view?.describeTerritory(point),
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
