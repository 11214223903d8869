// Engines' reviews and servers' chat. All but this file is loaded only for a game that has one.
import { mayHaveReview, startReviews } from "../../core/game.js";
import { nextSlice } from "../../core/scheduler.js";
import type { Game } from "../../core/types.js";
import type { Extension } from "../../elements/extension.js";

export async function loadReview(game: Game) {
  const [part] = await Promise.all([import("./lazy.js"), startReviews(game)]);
  return part;
}

export const review: Extension = {
  setup(viewer) {
    let status: "absent" | "loading" | "loaded" = "absent";
    let examined: Game | undefined;
    async function reset(): Promise<void> {
      if (status !== "absent" || (examined === viewer.game && !viewer.isRevising)) return;
      const game = viewer.game;
      examined = game;
      // Looking through a large record is a task of its own, unless its comments must be held back meanwhile.
      if (!viewer.hidesResult) await nextSlice();
      if (status !== "absent" || game !== viewer.game || !mayHaveReview(game)) return;
      status = "loading";
      try {
        // The board, the wasm and the record each get a task of their own.
        await nextSlice();
        const { createReview } = await loadReview(game);
        await nextSlice();
        viewer.use(createReview());
        status = "loaded";
      } catch {
        // The game shows without it, and the next game asks again.
        status = "absent";
      }
      viewer.restyle();
    }
    viewer.addHooks({
      reset,
      revised: reset,
      // Until it is folded, an engine's comment may tell how the game goes.
      filterComment: (comment) => (status === "loading" && viewer.hidesResult ? "" : comment),
    });
  },
  extendFigures(figures) {
    if (!mayHaveReview(figures.game)) return;
    // Without it, the figures stand as they are.
    loadReview(figures.game)
      .then(({ addToKifu }) => addToKifu(figures))
      .catch(() => {});
  },
};
