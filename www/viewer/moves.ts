// Ways of getting about that buttons and keys share.
import { Motion } from "#wasm/sgf_viewer.js";
import { go, navigate } from "../core/game.js";
import { type Controller, LANDMARK, type State } from "./controller.js";

/** The depth of the nearest comment or fork in this direction, if there is one. */
function landmarkFrom({ line, depth }: State, direction: 1 | -1): number | undefined {
  for (let at = depth + direction; at >= 0 && at < line.length; at += direction) {
    if ((line[at] as number) & LANDMARK) return at;
  }
  return undefined;
}

export function goToLandmark(state: State, direction: 1 | -1): void {
  go(state.game, Motion.ToDepth, landmarkFrom(state, direction) ?? state.depth + direction * state.line.length);
}

export function skipMoves({ game, node }: State, count: number): void {
  if (!game.goToMove(Math.max(0, node.moveNumber + count))) game.last();
}

export function choose({ game, choices }: State, index: number): void {
  navigate(game, (handle) => {
    if (choices.siblings) handle.go(Motion.Prev, 0);
    handle.go(Motion.EnterVariation, index);
  });
}

export function discardTriedMoves(viewer: Controller): void {
  go(viewer.game, Motion.DiscardTried);
  // The tree has changed even if the cursor has not moved.
  viewer.update();
}
