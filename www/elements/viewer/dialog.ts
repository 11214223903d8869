import { element } from "../../ui/dom.js";
import { ICONS, icon } from "../../ui/icons.js";
import { button } from "../controls.js";

export function createDialog(title: string, closeLabel: string, content: Node[]): HTMLDialogElement {
  const close = button(() => dialog.close(), "icon", icon(ICONS.close));
  const dialog = element(
    "dialog",
    { "aria-label": title },
    element("div", { class: "row" }, element("h2", {}, title), close),
    element("div", { class: "body", tabindex: 0 }, ...content),
  );
  close.ariaLabel = close.title = closeLabel;
  // The backdrop counts as the dialog itself, and so does a drag that only starts or ends there.
  let isOnBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => (isOnBackdrop = target === dialog));
  dialog.addEventListener("pointerup", ({ target }) => (isOnBackdrop &&= target === dialog));
  dialog.addEventListener("click", ({ target }) => isOnBackdrop && target === dialog && dialog.close());
  dialog.onclose = () => dialog.remove();
  return dialog;
}
