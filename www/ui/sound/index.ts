// Whether stones are heard. What makes the sounds is loaded when a board first has `sound`.
import type { Figure } from "#wasm/sgf_viewer.js";

/** The reader's choice, for every board on the page. */
export const sound = { isMuted: false };

/** For each figure that a board with `sound` shows. `before` is the one that a move has just changed, if any. */
export function hear(figure: Figure, before?: Figure | false): void {
  if (sound.isMuted) return;
  // A board works without it.
  import("./clicks.js").then(({ playMove }) => before && playMove(before, figure)).catch(() => {});
}
