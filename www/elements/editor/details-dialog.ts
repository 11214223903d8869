// The game's details, as a form. However it is closed, what was entered is kept.
import { SgfError } from "../../core/error.js";
import type { GameInfo } from "../../core/types.js";
import { element } from "../../ui/dom.js";
import { labelled, numberField } from "../../ui/fields.js";
import type { Editor, Key } from "./editor.js";
import { RULES, showForm } from "./forms.js";
import { keepOrder } from "./recording.js";
import { refusalInWords } from "./refusals.js";

type Detail = keyof GameInfo;
type Control = HTMLInputElement | HTMLTextAreaElement;

const USUAL = ["gameName", "event", "date", "place", "result", "rules", "komi", "handicap"] as const;
const OTHERS = ["round", "opening", "timeLimit", "overtime", "annotator", "user", "source", "copyright"] as const;
const NUMBERS: Partial<Record<Detail, Record<string, string | number>>> = {
  komi: { min: -3000, max: 3000, step: "any" },
  handicap: { min: 0, max: 999 },
  timeLimit: { min: 0, max: 100_000, step: "any" },
};
const EXPECTED: Partial<Record<Detail, Key>> = {
  date: "expectedDate",
  komi: "expectedKomi",
  handicap: "expectedHandicap",
  timeLimit: "expectedMinutes",
};
const EXAMPLES: Partial<Record<Detail, string>> = { date: "YYYY-MM-DD", result: "B+R, W+2.5…" };

export function openDetailsDialog(editor: Editor): void {
  const { game } = editor;
  const { t } = editor;
  const { info } = game;
  const controls = new Map<Detail, { control: Control; label: string }>();

  function field(detail: Detail, text: string, className = ""): HTMLElement {
    const limits = NUMBERS[detail];
    const value = detail === "timeLimit" && info.timeLimit ? info.timeLimit / 60 : (info[detail] ?? "");
    const control = limits
      ? numberField(value, limits)
      : element(detail === "gameComment" ? "textarea" : "input", { dir: "auto" });
    control.defaultValue = String(value);
    control.placeholder = EXAMPLES[detail] ?? "";
    if (detail === "rules") control.setAttribute("list", "rules");
    controls.set(detail, { control, label: text });
    return labelled(text, control, className);
  }

  /** Gives the cause, if the field is refused. */
  function saveField(detail: Detail, control: Control): string | undefined {
    const { value, validity } = control;
    const expected = EXPECTED[detail];
    if (value === control.defaultValue && !validity.badInput) return;
    if (expected && !validity.valid) return t(expected);
    const number = detail === "timeLimit" ? Math.round(Number(value) * 60) : Number(value);
    try {
      game.setInfo({ [detail]: value.trim() ? (NUMBERS[detail] ? number : value) : null });
      control.defaultValue = value;
      // The game is over, so what is played from now on is a variation.
      if (detail === "result") keepOrder(game);
    } catch (error) {
      if (!(error instanceof SgfError)) throw error;
      // The core knows why a handicap does not fit the game.
      return expected && detail !== "handicap" ? t(expected) : (refusalInWords(t, error) ?? error.message);
    }
  }

  /** Keeps every field that the record accepts, and then names those that it refused. */
  function save(): void {
    const refusals: string[] = [];
    editor.document.step(() => {
      for (const [detail, { control, label }] of controls) {
        const cause = saveField(detail, control);
        control.ariaInvalid = cause ? "true" : null;
        if (cause) refusals.push(t("fieldRefused", label, cause));
      }
    });
    if (refusals.length) throw new SgfError("bad-edit", refusals.join("\n"));
  }

  const fields = (...content: Node[]) => element("div", { class: "fields" }, ...content);
  const player = (color: "black" | "white") =>
    element(
      "div",
      { class: "fields player-fields" },
      field(`${color}Name`, t(color)),
      field(`${color}Rank`, t(`${color}Rank`)),
    );
  const plain = (detail: (typeof USUAL | typeof OTHERS)[number]) =>
    field(detail, t(detail === "timeLimit" ? "minutes" : detail));
  const teams = (["black", "white"] as const).map((color) => field(`${color}Team`, t(`${color}Team`)));
  const content = [
    player("black"),
    player("white"),
    fields(...USUAL.map(plain), field("gameComment", t("comment"), "whole")),
    element("details", {}, element("summary", {}, t("menu")), fields(...teams, ...OTHERS.map(plain))),
    element("datalist", { id: "rules" }, ...RULES.map(({ name }) => element("option", { value: name }, t(name)))),
  ];
  const dialog = showForm(editor, "details", "done", content, save);
  // The browser's own check would hold back the sound fields too.
  (dialog.querySelector("form") as HTMLFormElement).noValidate = true;
  dialog.addEventListener("close", () => editor.catchErrors(save));
}
