// Asks before something that would lose work.

import { flushWrites } from "../../core/scheduler.js";
import { element } from "../../ui/dom.js";
import { hasEdits, hasWork } from "./changes.js";
import { formatList, formatNumber, t } from "./language.js";
import { isUnsaved, type RecordFile } from "./record.js";

/** What closing these files would lose, in words; no text if nothing. */
export function unsavedWarning(files: RecordFile[]): string {
  flushWrites();
  const unsaved = files.filter(isUnsaved);
  if (!unsaved.length) return "";
  const areEdits = unsaved.some(({ changes }) => hasEdits(changes) || !hasWork(changes));
  if (unsaved.length > 3)
    return t(areEdits ? "pageUnsavedChangesInFiles" : "pageUnsavedMovesInFiles", formatNumber(unsaved.length));
  return t(areEdits ? "pageUnsavedChanges" : "pageUnsavedMoves", formatList(unsaved.map(({ name }) => name)));
}

/** Resolves to whether the user chose `action`. */
export function isConfirmed(question: string, consequence: string, action: string): Promise<boolean> {
  const buttons = [
    element("button", { autofocus: "" }, t("pageCancel")),
    element("button", { value: "yes", class: "primary" }, action),
  ];
  const dialog = element(
    "dialog",
    { role: "alertdialog", "aria-labelledby": "question", "aria-describedby": "consequence" },
    element("h2", { id: "question" }, question),
    element("p", { id: "consequence" }, consequence),
    element("form", { method: "dialog", class: "actions" }, ...buttons),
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
