// The list of a file's games as a student needs it: a picture and a result for each, and the missed ones apart.
import { button } from "../../elements/controls.js";
import type { Controller, GameList } from "../../elements/viewer/controller.js";
import { bookOf } from "../../elements/viewer/games-panel.js";
import { element } from "../../ui/dom.js";
import { problemPictures } from "./pictures.js";
import type { Progress } from "./progress.js";

function missedSwitch(viewer: Controller, progress: Progress, filter: () => void): HTMLElement {
  const toggle = () => {
    progress.isMissedOnly = !progress.isMissedOnly;
    control.ariaPressed = String(progress.isMissedOnly);
    filter();
    viewer.restyle();
  };
  const control = button(toggle, "", viewer.t("missed", progress.missed));
  control.ariaPressed = String(progress.isMissedOnly);
  return element("div", { class: "chips" }, control);
}

export function problemList(viewer: Controller, progress: Progress): GameList {
  return {
    collection: progress.collection,
    neighbour: (index, step) => progress.neighbour(index, step),
    includes: (index) => !progress.isMissedOnly || progress.resultOf(index) === "wrong",
    open(list, filter) {
      const pictureOf = problemPictures(list, progress.collection, bookOf(viewer), viewer.board.presentation);
      list.classList.add("problems");
      return {
        controls: progress.missed ? [missedSwitch(viewer, progress, filter)] : [],
        row(index, title) {
          const result = progress.resultOf(index);
          return [pictureOf(index), title, " ", element("small", { "data-verdict": result }, viewer.t(result))];
        },
      };
    },
  };
}
