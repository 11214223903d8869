import { element } from "../../ui/dom.js";
import { ICONS, icon } from "../../ui/icons.js";
import { button } from "../controls.js";
import type { Controller } from "./controller.js";

/** Opens a modal dialog inside `parent`. It goes when it closes, or when the game does. */
export function openDialog(viewer: Controller, parent: Element, title: string, ...content: Node[]): void {
  const close = button(() => dialog.close(), "icon", icon(ICONS.close));
  const dialog = element(
    "dialog",
    { "aria-label": title },
    element("div", { class: "row" }, element("h2", {}, title), close),
    element("div", { class: "body", tabindex: 0 }, ...content),
  );
  close.ariaLabel = close.title = viewer.t("close");
  // The backdrop counts as the dialog itself.
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.onclose = () => dialog.remove();
  viewer.dialog = parent.appendChild(dialog);
  dialog.showModal();
}
