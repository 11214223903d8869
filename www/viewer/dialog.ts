import { element, fill, setText } from "../page/dom.js";
import type { Controller } from "./controller.js";

/** A modal dialog, and the function that opens it. It is empty while closed. */
export function createDialog(viewer: Controller): [HTMLDialogElement, (title: string, ...content: Node[]) => void] {
  const dialog = element("dialog");
  const [title, body] = [element("h2"), element("div", { class: "body", tabindex: 0 })];
  let header: HTMLElement | undefined;
  // The backdrop counts as the dialog itself.
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  dialog.onclose = () => dialog.open || fill(dialog, []);
  viewer.panels.push({ stop: () => dialog.close() });
  const open = (text: string, ...content: Node[]) => {
    header ??= element(
      "div",
      { class: "row" },
      title,
      viewer.labels.iconButton("close", "close", () => dialog.close()),
    );
    setText(title, text);
    dialog.ariaLabel = text;
    fill(body, content);
    fill(dialog, [header, body]);
    dialog.showModal();
  };
  return [dialog, open];
}
