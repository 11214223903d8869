// A count is not in the record until the user puts it there, which is easy to forget before saving.
import { element } from "../../ui/dom.js";
import { button } from "../controls.js";
import { resultInWords } from "../words.js";
import type { Editor } from "./editor.js";
import { showDialog } from "./forms.js";

/** Saves at once, unless Count shows a result that the file would lack. */
export function confirmSave(editor: Editor, save: () => void): void {
  const { counting, t } = editor;
  const result = counting?.unrecordedResult();
  if (!counting || !result) {
    save();
    return;
  }
  const finish = () => {
    dialog.close();
    save();
  };
  const recordAndFinish = () => {
    counting.record();
    finish();
  };
  const withResult = button(recordAndFinish, "primary", t("recordAndSave"));
  const actions = element("div", { class: "options even" }, button(finish, "", t("saveWithoutResult")), withResult);
  const outcome = element("p", { class: "unrecorded" }, resultInWords(result, t));
  const dialog = showDialog(editor, "resultNotRecorded", outcome, actions);
  withResult.focus();
}
