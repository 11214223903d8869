// Apart from `game.ts`, so that a page with a plain game loads none of `review.ts`.
import { heldBy, OpenGame } from "./game.js";
import { Review } from "./review.js";
import type { Game } from "./types.js";

/** Only after `startReviews`, unless the script has that module inside. */
export function openReview(game: Game): Review {
  return new Review(heldBy(game));
}

export function withReview<T>(game: Game, use: (review: Review) => T): T {
  const review = openReview(game);
  try {
    return use(review);
  } finally {
    review.free();
  }
}

export function copyOf(game: Game): Game {
  return new OpenGame(heldBy(game).hold((handle) => handle.copy()));
}
