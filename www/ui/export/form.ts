// The inside of the export dialog: choose a format, see it, and copy or save it.
import { element, setEnabled, setShown } from "../dom.js";
import { copyText } from "../download.js";
import type { Translate } from "./messages.js";

/** A longer text is copied and saved whole, but a text box would be slow to show it. */
const LONGEST_PREVIEW = 20_000;

export type Progress = { signal: AbortSignal; report(fraction: number): void };

export type Format = {
  name: string;
  description?: string;
  ending: string;
  type: string;
  isDisabled?: boolean;
  /** The labels of the controls that apply now. Formats may share them. */
  fields(): (HTMLElement | false)[];
  /** What the format leaves out. */
  warning?(): string;
} & ({ text(): string } | { preview(): string; picture(progress: Progress): Promise<BlobPart> });

export type ExportOptions = {
  formats: Format[];
  /** Every label that a format may ask for, in order. */
  fields: HTMLElement[];
  /** The index of the format to start with. The form keeps it up to date. */
  selection: { format: number };
  t: Translate;
  save(content: Blob, format: Format): void;
};

/** `open` shows the form in a dialog. Closing that stops a picture that is being drawn. */
export function showExportForm(
  { formats, fields, selection, t, save }: ExportOptions,
  open: (form: HTMLFormElement) => HTMLDialogElement,
): void {
  if (formats[selection.format]?.isDisabled) selection.format = 0;
  const chosen = () => formats[selection.format] as Format;
  const radios = formats.map(({ name, description, isDisabled }, index) => {
    const radio = element("input", { type: "radio", name: "format" });
    Object.assign(radio, { checked: index === selection.format, disabled: isDisabled });
    radio.oninput = () => (selection.format = index);
    return element("label", {}, radio, name, description && element("small", {}, description));
  });
  const choices = element(
    "div",
    { class: "fields" },
    element("div", { class: "formats whole", role: "radiogroup", "aria-label": t("format") }, ...radios),
    ...fields.filter((field) => field.matches(".field")),
    element("div", { class: "checks whole" }, ...fields.filter((field) => !field.matches(".field"))),
  );
  const warning = element("p", { class: "warning", role: "alert" });
  const text = element("textarea", { class: "code", rows: 9, readonly: "", wrap: "off", "aria-label": t("preview") });
  const image = element("img", { alt: t("preview") });
  const status = element("p", { class: "hint", role: "status" });
  const progressBar = element("progress", { "aria-label": t("drawing") });
  const cancelButton = element("button", { type: "button" }, t("cancel"));
  const copyButton = element("button", { type: "button" }, t("copyText"));
  const saveButton = element("button", { class: "primary" });
  const actions = element("div", { class: "actions" }, status, progressBar, cancelButton, copyButton, saveButton);
  const form = element("form", { class: "export" }, choices, warning, text, image, actions);
  const closing = new AbortController();

  /** Shows the cause of a failure, such as a bad range of moves or a board that `$$` text cannot hold. */
  async function attempt(action: () => unknown): Promise<void> {
    status.textContent = warning.textContent = "";
    try {
      await action();
    } catch (error) {
      warning.textContent = (error as Error).message;
      warning.scrollIntoView({ block: "center" });
    }
  }

  function showBusy(isBusy: boolean): void {
    choices.inert = isBusy;
    setEnabled(saveButton, !isBusy);
    setShown(progressBar, isBusy);
    progressBar.removeAttribute("value");
  }

  function showFormat(): void {
    const format = chosen();
    const shown = format.fields();
    for (const field of fields) {
      setShown(field, shown.includes(field));
      // What a hidden field holds must not stop the form.
      field.querySelector("input")?.toggleAttribute("disabled", !shown.includes(field));
    }
    setShown(text, "text" in format);
    setShown(copyButton, "text" in format);
    setShown(cancelButton, "picture" in format);
    setShown(image, "picture" in format);
    saveButton.textContent = t("save", format.ending.toUpperCase());
    text.value = "";
    warning.textContent = format.warning?.() ?? "";
    if ("text" in format) {
      const whole = format.text();
      text.value = whole.length > LONGEST_PREVIEW ? `${whole.slice(0, LONGEST_PREVIEW)}…` : whole;
    } else image.src = `data:image/svg+xml,${encodeURIComponent(format.preview())}`;
  }

  async function copy(): Promise<void> {
    showFormat();
    const format = chosen();
    if ("text" in format) status.textContent = t((await copyText(format.text())) ? "copied" : "notCopied");
  }

  async function submit(): Promise<void> {
    showFormat();
    const format = chosen();
    const progress = { signal: closing.signal, report: (fraction: number) => (progressBar.value = fraction) };
    // The field that had the focus is about to be out of reach.
    saveButton.focus();
    showBusy(true);
    try {
      const content = "text" in format ? format.text() : await format.picture(progress);
      // `close` comes a moment late, when the last frame may already be done.
      if (dialog.open) save(new Blob([content], { type: format.type }), format);
    } finally {
      showBusy(false);
    }
  }

  form.oninput = () => attempt(showFormat);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!choices.inert) attempt(submit);
  };
  copyButton.onclick = () => attempt(copy);
  cancelButton.onclick = () => dialog.close();
  showBusy(false);
  attempt(showFormat);
  const dialog = open(form);
  dialog.addEventListener("close", () => closing.abort());
  form.querySelector<HTMLElement>(":checked")?.focus();
}
