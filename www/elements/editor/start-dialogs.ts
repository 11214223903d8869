// The two ways to start without a file.

import { rule_sets as ruleSets } from "#wasm/constants.js";
import { OpenDocument, setupText } from "../../core/editing/document.js";
import { parseEditableSync } from "../../core/editing/parse.js";
import { element } from "../../ui/dom.js";
import { choiceOf, labelled, numberField } from "../../ui/fields.js";
import { button } from "../controls.js";
import type { Editor } from "./editor.js";
import { RULES, showForm } from "./forms.js";

type Use = (sgf: string) => unknown;

export function openNewGameDialog(editor: Editor, title: "newGame" | "addGame", use: Use): void {
  const { t } = editor;
  const lines = (count = 19) => numberField(count, { min: 1, max: 52, required: true });
  const width = lines(editor.session.game?.width);
  const height = lines(editor.session.game?.height);
  const handicap = numberField(0, { min: 0, max: 9 });
  const komi = numberField(ruleSets.JAPANESE.komi, { step: 0.25 });
  const rules = choiceOf(RULES.map(({ name }) => [name, t(name)]));
  const sizes = [19, 13, 9].map((size) => button(() => setSize(String(size)), "", `${size} × ${size}`));
  let isKomiChosen = false;
  let isHeightChosen = false;

  function showSize(): void {
    for (const size of sizes) size.ariaPressed = String(size.textContent === `${width.value} × ${height.value}`);
  }
  function setSize(size: string): void {
    width.value = height.value = size;
    isHeightChosen = false;
    showSize();
  }
  width.oninput = () => {
    if (!isHeightChosen) height.value = width.value;
    showSize();
  };
  height.oninput = () => {
    isHeightChosen = true;
    showSize();
  };
  komi.oninput = () => (isKomiChosen = true);
  handicap.oninput = rules.oninput = () => {
    if (!isKomiChosen) komi.value = String(Number(handicap.value) ? 0.5 : RULES[rules.selectedIndex]?.komi);
  };
  showSize();

  const controls = Object.entries({ width, height, handicap, komi, rules });
  const fields = controls.map(([key, control]) => labelled(t(key as "width"), control, key === "rules" ? "whole" : ""));
  const black = element("input", { dir: "auto" });
  const white = element("input", { dir: "auto" });
  const players = [labelled(t("black"), black), labelled(t("white"), white)];
  const content = [
    element("div", { class: "options even" }, ...sizes),
    element("div", { class: "fields" }, ...fields, ...players),
  ];
  showForm(editor, title, "create", content, () => {
    const numbers = controls.slice(0, 4).map(([key, { value }]) => [key, Number(value)]);
    using draft = new OpenDocument(
      parseEditableSync(setupText({ ...Object.fromEntries(numbers), rules: rules.value })),
    );
    draft.game().setInfo({ blackName: black.value.trim() || null, whiteName: white.value.trim() || null });
    return use(draft.toSGF());
  });
}

export function openPasteDialog(editor: Editor, use: Use, damagedText = ""): void {
  const { t } = editor;
  const text = element("textarea", { class: "code", rows: 8, required: true, spellcheck: false, autofocus: "" });
  const warning = damagedText && element("p", { class: "warning", role: "alert" }, t("damaged"));
  text.value = damagedText;
  showForm(editor, "pasteRecord", "openText", [warning, labelled(t("pasteHere"), text)], () => use(text.value));
}
