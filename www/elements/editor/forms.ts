// What the editor's dialogs are made of.
import { rule_sets as ruleSets } from "#wasm/constants.js";
import { SgfError } from "../../core/error.js";
import { type Child, element } from "../../ui/dom.js";
import type { Editor, Key } from "./editor.js";
import { refusalInWords } from "./refusals.js";

/** Those that are offered for a new game, each with its usual komi. */
export const RULES = Object.values(ruleSets).filter((rules) => rules.komi !== null);

export function showDialog(editor: Editor, title: Key, ...content: Node[]): HTMLDialogElement {
  return editor.openDialog(editor.layout.card, editor.t(title), ...content);
}

/** A dialog that closes once `submit` has succeeded. Until then it keeps what was entered, and shows the cause. */
export function showForm(
  editor: Editor,
  title: Key,
  action: Key,
  fields: Child[],
  submit: () => unknown,
): HTMLDialogElement {
  const problem = element("p", { class: "warning", role: "alert" });
  // On a phone the form is longer than the dialog, and this row is always in view.
  const finish = element(
    "div",
    { class: "actions" },
    problem,
    element("button", { class: "primary" }, editor.t(action)),
  );
  const form = element("form", {}, ...fields, finish);
  const dialog = showDialog(editor, title, form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit();
      dialog.close();
    } catch (error) {
      if (!(error instanceof SgfError)) throw error;
      const words = refusalInWords(editor.t, error);
      problem.textContent = words ?? error.message;
      const refused = form.querySelector<HTMLElement>("[aria-invalid]");
      // The core's own words are English.
      if (refused || words) problem.removeAttribute("lang");
      else problem.lang = "en";
      refused?.closest("details")?.setAttribute("open", "");
      refused?.focus();
      refused?.scrollIntoView({ block: "center" });
    }
  };
  return dialog;
}
