// Brings in `www/extensions/review` when a game seems to need it.
import { mayHaveReview } from "../../core/game.js";
import { loadReview } from "../../core/review-part.js";
import type { Game } from "../../core/types.js";
import { addMessages } from "../../ui/languages/index.js";
import type { Controller } from "./controller.js";
import { hidesResult } from "./players-panel.js";

/** The graph goes after `place`. */
export function reviewWhenNeeded(viewer: Controller, place: HTMLElement): void {
  let examined: Game | undefined;
  viewer.panels.unshift({
    async reset() {
      if (viewer.review || examined === viewer.game) return;
      examined = viewer.game;
      if (!mayHaveReview(examined)) return;
      // Until it is folded, an engine's comment may tell how the game goes.
      viewer.review = { fold: (comment) => (hidesResult(viewer) ? "" : comment) };
      viewer.review = await loadReview()
        .then((part) => {
          addMessages(part.messages);
          return part.addToViewer(viewer, place, mayHaveReview, hidesResult);
        })
        .catch(() => undefined);
      viewer.restyle();
    },
  });
}
