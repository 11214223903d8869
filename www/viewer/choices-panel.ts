// The variations at a fork, and the ways back to the game.
import { Motion } from "#wasm/sgf_viewer.js";
import { go } from "../core/game.js";
import { button } from "../elements/controls.js";
import { join, placeName } from "../elements/words.js";
import { element, fill, setShown } from "../page/dom.js";
import type { Controller } from "./controller.js";
import { choose, discardTriedMoves } from "./moves.js";

/** Beyond these, the tree and the arrow keys reach the rest. */
const MOST_BUTTONS = 100;

export function choicesPanel(viewer: Controller): HTMLElement {
  const { labels } = viewer;
  const back = labels.textButton("backToGame", () => go(viewer.game, Motion.ToMainLine));
  const discard = labels.textButton("discard", () => discardTriedMoves(viewer));
  const list = element("div", { class: "contents" });
  const panel = labels.named(
    element("div", { part: "variations", class: "chips", role: "group" }, list, back, discard),
    "variations",
  );

  viewer.panels.push({
    update(state, before) {
      const { choices, game, isOffMainLine, triedMoves } = state;
      const isShown = !viewer.mode.isTesting && (choices.list.length || isOffMainLine || triedMoves);
      if (!isShown && panel.hidden) return;
      const hadFocus = panel.matches(":focus-within");
      const canGoBack = isOffMainLine && !viewer.isProblem;
      setShown(
        panel,
        isShown &&
          (choices.list.length || canGoBack || triedMoves) &&
          (viewer.shows("controls") || viewer.shows("comment") || triedMoves),
      );
      setShown(back, canGoBack);
      setShown(discard, triedMoves);
      const buttons = choices.list.slice(0, MOST_BUTTONS).map(({ move, name }, index) => {
        const letter = element("b", {}, index < 26 ? String.fromCharCode(65 + index) : String(index + 1));
        const choice = button(
          () => choose(state, index),
          "",
          letter,
          ` ${join([(move || !name) && placeName(move, game, viewer.t), name], " ")}`,
        );
        choice.ariaCurrent = String(index === choices.current);
        return choice;
      });
      fill(list, buttons);
      // The button that was pressed has gone.
      if (before && hadFocus) viewer.board.box.focus({ preventScroll: true });
    },
  });
  return panel;
}
