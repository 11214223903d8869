import type { Controller, Mode } from "./controller.js";

/** Reading a game: a click follows a variation, or tries a move. */
export function viewMode(viewer: Controller): Mode {
  return { isTesting: false, play: (point) => viewer.reading.followPoint(point) || viewer.game.play(point) };
}
