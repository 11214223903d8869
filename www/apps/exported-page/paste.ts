// A place to paste a record, which a phone otherwise lacks.
import { element, setText } from "../../ui/dom.js";
import { t } from "./language.js";

/** The dialog stays, with the text and the cause, if `open` fails. */
export function askForText(open: (text: string) => Promise<void>): void {
  const field = element("textarea", {
    required: "",
    autocapitalize: "off",
    spellcheck: false,
    "aria-labelledby": "paste-title",
    placeholder: t("pagePasteHint"),
  });
  const cause = element("p", { role: "alert" });
  const cancel = element("button", { type: "button" }, t("pageCancel"));
  const actions = element(
    "div",
    { class: "actions" },
    cancel,
    element("button", { class: "primary" }, t("pagePasteOpen")),
  );
  const form = element("form", {}, field, cause, actions);
  const dialog = element(
    "dialog",
    { "aria-labelledby": "paste-title" },
    element("h2", { id: "paste-title" }, t("pagePasteTitle")),
    form,
  );
  cancel.onclick = () => dialog.close();
  form.onsubmit = async (event) => {
    event.preventDefault();
    // The game can take the focus only once no dialog is open.
    dialog.close();
    await open(field.value).catch((error) => {
      setText(cause, error.message);
      document.body.appendChild(dialog).showModal();
    });
  };
  dialog.onclose = () => dialog.open || dialog.remove();
  document.body.appendChild(dialog).showModal();
}
