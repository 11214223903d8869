import { Motion } from "#wasm/sgf_viewer.js";
import { go } from "../core/game.js";
import type { Controller, State } from "./controller.js";
import { goToLandmark, skipMoves } from "./moves.js";

const ACTIONS: Record<string, (state: State, isShifted: boolean) => unknown> = {
  ArrowLeft: (state, isShifted) => (isShifted ? goToLandmark(state, -1) : state.game.prev()),
  ArrowRight: (state, isShifted) => (isShifted ? goToLandmark(state, 1) : state.game.next()),
  ArrowUp: ({ game }) => go(game, Motion.SwitchVariation, -1),
  ArrowDown: ({ game }) => go(game, Motion.SwitchVariation, 1),
  Home: ({ game }) => game.first(),
  End: ({ game }) => game.last(),
  PageUp: (state) => skipMoves(state, -10),
  PageDown: (state) => skipMoves(state, 10),
  Escape: ({ game }) => go(game, Motion.ToMainLine),
};

/** The keys that work wherever in the viewer the focus is. */
export function handleKey(viewer: Controller, event: KeyboardEvent): void {
  const [action, { state }] = [ACTIONS[event.key], viewer];
  const target = event.target as HTMLElement;
  if (!action || !state || viewer.mode.isTesting || event.defaultPrevented) return;
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog,[popover]")) return;
  if (event.key === "Escape" && !state.isOffMainLine) return;
  // A long comment needs these to scroll, and a slider moves with them.
  const usesVerticalKeys = target.matches("[part=comment]") && target.scrollHeight > target.clientHeight;
  if (usesVerticalKeys ? /Up|Down/.test(event.key) : target.matches("input") && /Arrow(Up|Down)/.test(event.key))
    return;
  event.preventDefault();
  action(state, event.shiftKey);
}
