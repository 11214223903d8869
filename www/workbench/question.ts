// Asks before something that would lose work.
import { element } from "../page/dom.js";

/** Resolves to whether the user chose `action`. */
export function isConfirmed(question: string, consequence: string, action: string): Promise<boolean> {
  const buttons = [element("button", { autofocus: "" }, "Cancel"), element("button", { value: "yes" }, action)];
  const dialog = element(
    "dialog",
    { role: "alertdialog", "aria-labelledby": "question", "aria-describedby": "consequence" },
    element("h2", { id: "question" }, question),
    element("p", { id: "consequence" }, consequence),
    element("form", { method: "dialog", class: "buttons" }, ...buttons),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => {
      dialog.remove();
      answer(dialog.returnValue === "yes");
    };
  });
}
