// Engines' reviews and servers' chat. All but this file is loaded only for a game that has one.
import { mayHaveReview } from "../../core/game.js";
import type { Game } from "../../core/types.js";
import type { Extension } from "../../elements/extension.js";

export const loadReview = () => import("./lazy.js");

export const review: Extension = {
  setup(viewer) {
    let status: "absent" | "loading" | "loaded" = "absent";
    let examined: Game | undefined;
    viewer.addHooks({
      async reset() {
        if (status !== "absent" || examined === viewer.game) return;
        examined = viewer.game;
        if (!mayHaveReview(examined)) return;
        status = "loading";
        try {
          viewer.use(await (await loadReview()).createReview());
          status = "loaded";
        } catch {
          // The game shows without it, and the next game asks again.
          status = "absent";
        }
        viewer.restyle();
      },
      // Until it is folded, an engine's comment may tell how the game goes.
      filterComment: (comment) => (status === "loading" && viewer.hidesResult ? "" : comment),
    });
  },
  extendFigures(figures) {
    if (!mayHaveReview(figures.game)) return;
    // Without it, the figures stand as they are.
    loadReview()
      .then(({ addToKifu }) => addToKifu(figures))
      .catch(() => {});
  },
};
