// What every viewer has.
import type { Point } from "../../core/types.js";
import { ignoreSecondTaps } from "../../ui/double-tap.js";
import { hear } from "../../ui/sound/index.js";
import type { Extension } from "../extension.js";
import { join } from "../words.js";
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
  function play(point: Point | null): boolean {
    if (viewer.reading.followPoint(point)) return true;
    const letter = viewer.state?.node.labels.find(({ point: { x, y } }) => x === point?.x && y === point.y);
    if (!viewer.game.play(point)) return false;
    if (!letter) return true;
    // The author may have meant the other colour, or another moment.
    const { textContent: move } = viewer.announcer;
    const notice = viewer.t("letterHasNoLine", letter.text);
    viewer.tell(notice);
    viewer.say(join([move, notice], ". "));
    return true;
  }

  return { isTesting: false, play };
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
    {
      place: "sideTop",
      create: ({ task }) => task,
      applies: ({ modeName, isInActivity }) => isInActivity || modeName !== "view",
    },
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
    viewer.addHooks({
      update({ figure, depth }, before) {
        // Going back over a capture, a stone appears too.
        if (viewer.session.setting("sound")) hear(figure, before && depth >= before.depth && before.figure);
      },
    });
    ignoreSecondTaps(viewer.layout.card, (target) => doubleTapReach(viewer, target));
  },
};
