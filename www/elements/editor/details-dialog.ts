// The game's details, as a form. However it is closed, what was entered is kept.
import type { GameInfo } from "../../core/types.js";
import { element } from "../../ui/dom.js";
import { labelled, numberField } from "../../ui/fields.js";
import type { Editor } from "./editor.js";
import { RULES, showForm } from "./forms.js";

type Detail = keyof GameInfo;

const USUAL = ["gameName", "event", "date", "place", "result", "rules", "komi", "handicap"] as const;
const OTHERS = ["round", "opening", "timeLimit", "overtime", "annotator", "user", "source", "copyright"] as const;
const NUMBERS: Partial<Record<Detail, Record<string, string | number>>> = {
  komi: { step: "any" },
  handicap: { min: 0 },
  timeLimit: { min: 0, step: "any" },
};
const EXAMPLES: Partial<Record<Detail, string>> = { date: "YYYY-MM-DD", result: "B+R, W+2.5…" };

export function openDetailsDialog(editor: Editor): void {
  const { game } = editor;
  const { t } = editor;
  const { info } = game;
  const controls = new Map<Detail, HTMLInputElement | HTMLTextAreaElement>();

  function field(detail: Detail, text: string, className = ""): HTMLElement {
    const limits = NUMBERS[detail];
    const value = detail === "timeLimit" && info.timeLimit ? info.timeLimit / 60 : (info[detail] ?? "");
    const control = limits
      ? numberField(value, limits)
      : element(detail === "gameComment" ? "textarea" : "input", { dir: "auto" });
    control.defaultValue = String(value);
    control.placeholder = EXAMPLES[detail] ?? "";
    if (detail === "rules") control.setAttribute("list", "rules");
    controls.set(detail, control);
    return labelled(text, control, className);
  }

  /** Keeps every field that the record accepts, and then throws the first refusal, if there was one. */
  function save(): void {
    const refusals: unknown[] = [];
    editor.document.step(() => {
      for (const [detail, control] of controls) {
        const { value } = control;
        if (value === control.defaultValue || !control.validity.valid) continue;
        const number = detail === "timeLimit" ? Math.round(Number(value) * 60) : Number(value);
        try {
          game.setInfo({ [detail]: value.trim() ? (NUMBERS[detail] ? number : value) : null });
          control.defaultValue = value;
        } catch (refusal) {
          refusals.push(refusal);
        }
      }
    });
    if (refusals.length) throw refusals[0];
  }

  const fields = (...content: Node[]) => element("div", { class: "fields" }, ...content);
  const player = (color: "black" | "white") =>
    element(
      "div",
      { class: "fields player-fields" },
      field(`${color}Name`, t(color)),
      field(`${color}Rank`, t("rankOf", t(color))),
    );
  const plain = (detail: (typeof USUAL | typeof OTHERS)[number]) =>
    field(detail, t(detail === "timeLimit" ? "minutes" : detail));
  const teams = (["black", "white"] as const).map((color) => field(`${color}Team`, t("teamOf", t(color))));
  const content = [
    player("black"),
    player("white"),
    fields(...USUAL.map(plain), field("gameComment", t("comment"), "whole")),
    element("details", {}, element("summary", {}, t("menu")), fields(...teams, ...OTHERS.map(plain))),
    element("datalist", { id: "rules" }, ...RULES.map(({ name }) => element("option", { value: name }, t(name)))),
  ];
  showForm(editor, "details", "done", content, save).addEventListener("close", () => editor.catchErrors(save));
}
