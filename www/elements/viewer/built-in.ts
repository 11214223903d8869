// What every viewer has.
import { ignoreSecondTaps } from "../../ui/double-tap.js";
import type { Extension } from "../extension.js";
import { boardPanel } from "./board-panel.js";
import { choicesPanel } from "./choices-panel.js";
import { COMMANDS } from "./commands.js";
import { commentPanel } from "./comment-panel.js";
import type { Controller, Mode } from "./controller.js";
import { controlsPanel } from "./controls-panel.js";
import { gamesPanel } from "./games-panel.js";
import { neverShrink } from "./never-shrink.js";
import { playersPanel } from "./players-panel.js";
import { repairsPanel } from "./repairs-panel.js";
import { announceSteps } from "./speech.js";
import { treePanel } from "./tree-panel.js";

/** Reading a game: a click follows a variation, or tries a move. */
function viewMode(viewer: Controller): Mode {
  return { isTesting: false, play: (point) => viewer.reading.followPoint(point) || viewer.game.play(point) };
}

/** The arrows are for tapping again and again, and on the board the next point is near. */
function doubleTapReach({ mode }: Controller, target: Element): number {
  if (target.closest("[part=task] button,[part=games] :is(.wide,dialog)")) return 40;
  if (!mode.isTesting) return 0;
  return target.closest("dialog,[popover]") ? 40 : target.closest(".board") ? 8 : 0;
}

export const builtIn: Extension = {
  panels: [
    { place: "top", create: gamesPanel },
    { name: "players", place: "header", create: playersPanel },
    { place: "board", create: boardPanel },
    { name: "controls", place: "board", create: controlsPanel },
    { place: "sideTop", create: ({ task }) => task, applies: ({ modeName }) => modeName !== "view" },
    { name: "comment", place: "side", create: commentPanel },
    { place: "side", create: choicesPanel, isMinor: true },
    { name: "tree", place: "side", create: treePanel },
    { place: "side", create: repairsPanel, isMinor: true },
  ],
  modes: [{ name: "view", create: viewMode }],
  commands: COMMANDS,
  setup(viewer) {
    neverShrink(viewer, viewer.layout.side);
    announceSteps(viewer);
    ignoreSecondTaps(viewer.layout.card, (target) => doubleTapReach(viewer, target));
  },
};
