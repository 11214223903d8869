// A small notice of the repairs that lost or guessed something, which opens the list.
import type { Diagnostic, Game } from "../../core/types.js";
import { element, setShown, setText } from "../../ui/dom.js";
import { button } from "../controls.js";
import type { Controller } from "./controller.js";

export function repairsPanel(viewer: Controller): HTMLElement {
  const { session } = viewer;
  const item = ({ line, column, message }: Diagnostic) =>
    element(
      "li",
      {},
      element("small", {}, `${viewer.t("line", line)}:${column} `),
      element("span", { lang: "en" }, message),
    );
  let list: Diagnostic[] = [];
  let checked: Game | undefined;
  const notice = button(() => viewer.openDialog(panel, notice.textContent, element("ul", {}, ...list.map(item))));
  notice.ariaHasPopup = "dialog";
  const panel = element("div", { part: "repairs" }, notice);

  function reset(): void {
    if (session.file && (checked !== viewer.game || viewer.isRevising)) {
      checked = viewer.game;
      list = session.file.repairs(session.gameIndex, checked).filter(({ severity }) => severity === "warning");
    }
    setShown(panel, list.length);
    setText(notice, viewer.t("repairs", list.length + (list.at(-1)?.code === "too-many-diagnostics" ? "+" : "")));
  }
  viewer.addHooks({ reset, revised: reset });
  return panel;
}
