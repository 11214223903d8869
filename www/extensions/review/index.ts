// Engines' reviews and servers' chat. All but this file is loaded only for a game that has one.
import { mayHaveReview, startReviews } from "../../core/game.js";
import { nextSlice } from "../../core/scheduler.js";
import type { Game } from "../../core/types.js";
import type { Extension } from "../../elements/extension.js";
import type { Controller } from "../../elements/viewer/controller.js";

export async function loadReview(game: Game) {
  const [part] = await Promise.all([import("./lazy.js"), startReviews(game)]);
  return part;
}

const added = new WeakSet<Controller>();

/** Gives a viewer the review's panels, unless it has them. */
export async function addReview(viewer: Controller): Promise<void> {
  if (added.has(viewer)) return;
  const { createReview } = await loadReview(viewer.game);
  await nextSlice();
  if (added.has(viewer)) return;
  added.add(viewer);
  viewer.use(createReview());
  viewer.restyle();
}

export const review: Extension = {
  setup(viewer) {
    let isLoading = false;
    let examined: Game | undefined;
    async function reset(): Promise<void> {
      if (isLoading || added.has(viewer) || (examined === viewer.game && !viewer.isRevising)) return;
      const game = viewer.game;
      examined = game;
      // Looking through a large record is a task of its own, unless its comments must be held back meanwhile.
      if (!viewer.hidesResult) await nextSlice();
      if (isLoading || game !== viewer.game || !mayHaveReview(game)) return;
      isLoading = true;
      // The board, the wasm and the record each get a task of their own.
      await nextSlice();
      // If it fails, the game shows without it, and the next game asks again.
      await addReview(viewer).catch(() => {});
      isLoading = false;
      if (!added.has(viewer)) viewer.restyle();
    }
    viewer.addHooks({
      reset,
      revised: reset,
      // Until it is folded, an engine's comment may tell how the game goes.
      filterComment: (comment) => (isLoading && !added.has(viewer) && viewer.hidesResult ? "" : comment),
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
