import { samePoint } from "../core/figure.js";
import type { Point } from "../core/types.js";
import type { Controller, Mode, State } from "./controller.js";
import { choose } from "./moves.js";

/** Follows the variation that starts at a point, whoever's move it is. */
export function followChoice(state: State, point: Point | null): boolean {
  const index = state.choices.list.findIndex(({ move }) => move && samePoint(move.point, point));
  if (index >= 0) choose(state, index);
  return index >= 0;
}

/** Reading a game: a click follows a variation, or tries a move. */
export function viewMode(viewer: Controller): Mode {
  return { isTesting: false, play: (point) => followChoice(viewer.state as State, point) || viewer.game.play(point) };
}
