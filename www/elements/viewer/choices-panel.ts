// The variations at a fork, and the ways back to the game.
import { discardTriedMoves } from "../../core/game.js";
import { element, fill, setShown } from "../../ui/dom.js";
import { button } from "../controls.js";
import { colorName, join, placeName } from "../words.js";
import type { Controller } from "./controller.js";

export function choicesPanel(viewer: Controller): HTMLElement {
  const { labels } = viewer;
  const back = labels.textButton("backToGame", () => viewer.backToGame());
  const discard = labels.textButton("discard", () => {
    discardTriedMoves(viewer.game);
    // The tree has changed even if the cursor has not moved.
    viewer.update();
  });
  const list = element("div", { class: "contents" });
  const panel = labels.bind(
    element("div", { part: "variations", class: "chips", role: "group" }, list, back, discard),
    "variations",
    "aria-label",
  );

  viewer.addHooks({
    update(state, before) {
      const { choices, isOffMainLine, hasTriedMoves } = state;
      const offered = [...choices.list, ...choices.alternatives];
      const isShown = !viewer.mode.isTesting && (offered.length || isOffMainLine || hasTriedMoves);
      if (!isShown && panel.hidden) return;
      const hadFocus = panel.matches(":focus-within");
      const canGoBack = isOffMainLine && !viewer.isProblem;
      setShown(
        panel,
        isShown &&
          (offered.length || canGoBack || hasTriedMoves) &&
          (viewer.shows("controls") || viewer.shows("comment") || hasTriedMoves),
      );
      setShown(back, canGoBack);
      setShown(discard, hasTriedMoves);
      const hasBothColors = new Set(choices.list.flatMap(({ move }) => move?.color ?? [])).size > 1;
      const buttons = offered.map(({ move, name, letter }, index) => {
        const isAlternative = index >= choices.list.length;
        const place = (move || !name) && placeName(move, viewer.session, viewer.t);
        const instead = viewer.t(move?.point ? "instead" : move ? "passInstead" : "setupInstead", String(place));
        const choice = button(
          () => (isAlternative ? viewer.reading.followPoint(move?.point ?? null) : viewer.reading.choose(index)),
          "",
          element("b", {}, letter),
          ` ${join([hasBothColors && move && colorName(move.color, viewer.t), isAlternative ? instead : place, name], " ")}`,
        );
        choice.ariaCurrent = String(!isAlternative && index === choices.current);
        return choice;
      });
      fill(list, buttons);
      // The button that was pressed has gone.
      if (before && hadFocus) viewer.board.box.focus({ preventScroll: true });
    },
  });
  return panel;
}
