// Taking the work away: choose a format, see it, and copy or save it.
import { cell as Cell } from "#wasm/constants.js";
import { SgfError } from "../../core/error.js";
import { moveNumberOf } from "../../core/game.js";
import { canNumberPosition } from "../../core/still.js";
import { element, setEnabled, setShown } from "../../ui/dom.js";
import { copyText, download, fileName } from "../../ui/download.js";
import { movesOnLine } from "../../ui/pictures/animation.js";
import { button } from "../controls.js";
import { omissionNotice } from "../diagram/omissions.js";
import type { Editor } from "./editor.js";
import { FORMATS, type Format, type FormatName, type Request } from "./exports.js";
import { checkbox, choiceOf, labelled, numberField, showDialog } from "./forms.js";

/** A longer text is copied and saved whole, but a text box would be slow to show it. */
const LONGEST_PREVIEW = 20_000;
/** `$$` text has no more numbers, and a diagram with more is a game record. */
const MOVES_OF_A_DIAGRAM = 10;

let lastFormat: FormatName = "sgf";

/** The choices that each format has, and what they add up to. */
function choices(editor: Editor): { parts: HTMLElement[]; show(format: FormatName): void; request(): Request } {
  const { game, document, session } = editor;
  const { t } = editor.words;
  const here = moveNumberOf(game);
  const count = movesOnLine(game);
  const [isNumbered, numberedLabel] = checkbox(t("numberMoves"), here <= MOVES_OF_A_DIAGRAM && canNumberPosition(game));
  const [first, last] = [1, here || count].map((value) => numberField(value, { min: 1, max: count })) as [
    HTMLInputElement,
    HTMLInputElement,
  ];
  const range = element("div", { class: "fields" }, labelled(t("fromMove"), first), labelled(t("toMove"), last));
  const [isCropped, croppedLabel] = checkbox(
    t("cropToStones"),
    editor.board.figure?.cells.every((cell) => cell & Cell.VISIBLE) ?? true,
  );
  const [hasCoordinates, coordinatesLabel] = checkbox(t("coordinates"), false);
  const [hasAll, allLabel] = checkbox(t("allGames"), false);
  const [startsHere, startLabel] = checkbox(t("startHere"), false);
  const mode = choiceOf([
    ["view", t("asGame")],
    ["problem", t("asProblem")],
    ["guess", t("asGuess")],
  ]);
  const modeLabel = labelled(t("showAs"), mode);
  const hint = element("p", { class: "hint" }, t("snippetHint"));
  let isAllChosen = false;
  hasAll.oninput = () => (isAllChosen = true);
  mode.value = editor.tool === "problem" ? "problem" : String(session.setting("mode") || "view");
  return {
    parts: [
      element("div", { class: "options" }, numberedLabel, croppedLabel, coordinatesLabel, allLabel, startLabel),
      range,
      modeLabel,
      hint,
    ],
    show(format) {
      const isFigure = format !== "sgf" && format !== "snippet";
      // "Save SGF" must not mean less here than in the bar.
      if (!isAllChosen) hasAll.checked = format === "sgf";
      setShown(numberedLabel, isFigure && format !== "gif" && count);
      setShown(range, isFigure && count && (format === "gif" || isNumbered.checked));
      for (const part of [croppedLabel, coordinatesLabel]) setShown(part, isFigure);
      setShown(allLabel, !isFigure && document.length > 1);
      setShown(startLabel, format === "snippet" && editor.state?.depth);
      for (const part of [modeLabel, hint]) setShown(part, format === "snippet");
    },
    request: () => ({
      game,
      sgf: () => (hasAll.checked ? document.toSGF() : game.toSGF()),
      index: hasAll.checked && startsHere.checked ? session.gameIndex : 0,
      figure: {
        coordinates: hasCoordinates.checked,
        ...(isCropped.checked && { crop: "auto" }),
        moves: range.hidden ? "none" : `${first.value || 1}-${last.value}`,
      },
      mode: mode.value,
      startsHere: startsHere.checked,
    }),
  };
}

export function openExportDialog(editor: Editor): void {
  const { t } = editor.words;
  const { parts, show, request } = choices(editor);
  const closing = new AbortController();
  const radios = (Object.keys(FORMATS) as FormatName[]).map((name) => {
    const radio = Object.assign(element("input", { type: "radio", name: "format" }), { checked: name === lastFormat });
    radio.oninput = () => (lastFormat = name);
    return element("label", {}, radio, name === "diagram" || name === "snippet" ? t(name) : name.toUpperCase());
  });
  const text = element("textarea", { class: "code", rows: 9, readonly: "", wrap: "off", "aria-label": t("preview") });
  const image = element("img", { alt: t("preview") });
  const status = element("p", { class: "hint", role: "status" });
  const omissions = element("p", { class: "warning", role: "alert" });
  const progress = element("progress", { hidden: "", "aria-label": "GIF" });
  const format = (): Format => FORMATS[lastFormat];

  /** A bad range of moves, or a board that `$$` text cannot hold. */
  async function orSayWhy(action: () => unknown): Promise<void> {
    status.textContent = "";
    try {
      await action();
    } catch (error) {
      if (closing.signal.aborted) return;
      if (!(error instanceof SgfError)) throw error;
      status.textContent = error.message;
    }
  }

  function preview(): void {
    const chosen = format();
    show(lastFormat);
    setShown(text, "text" in chosen);
    setShown(copy, "text" in chosen);
    setShown(image, "picture" in chosen);
    save.textContent = t("save", chosen.ending.toUpperCase());
    orSayWhy(() => {
      const asked = request();
      text.value = "";
      omissions.textContent = "";
      if (lastFormat === "diagram") omissions.textContent = omissionNotice(asked.game, asked.figure, t);
      if ("text" in chosen) {
        const whole = chosen.text(asked);
        text.value = whole.length > LONGEST_PREVIEW ? `${whole.slice(0, LONGEST_PREVIEW)}…` : whole;
      } else {
        const svg = asked.game.toSVG(lastFormat === "gif" ? { ...asked.figure, moves: "none" } : asked.figure);
        image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      }
    });
  }

  async function copyIt(): Promise<void> {
    const chosen = format();
    if ("text" in chosen) status.textContent = t((await copyText(chosen.text(request()))) ? "copied" : "notCopied");
  }

  async function saveIt(): Promise<void> {
    const chosen = format();
    const asked = request();
    const work = {
      signal: closing.signal,
      progress: (value: number) => Object.assign(progress, { value, hidden: false }),
    };
    setEnabled(save, false);
    try {
      const content = "text" in chosen ? chosen.text(asked) : await chosen.picture(asked, work);
      download(`${fileName(asked.game.info)}.${chosen.ending}`, content, chosen.type);
    } finally {
      setEnabled(save, true);
      setShown(progress, false);
    }
  }

  const copy = button(() => orSayWhy(copyIt), "", t("copyText"));
  const save = button(() => orSayWhy(saveIt), "primary");
  const formats = element("div", { class: "formats", role: "radiogroup", "aria-label": t("format") }, ...radios);
  const form = element(
    "form",
    {},
    formats,
    ...parts,
    omissions,
    text,
    image,
    element("div", { class: "actions" }, status, progress, copy, save),
  );
  form.oninput = preview;
  form.onsubmit = (event) => event.preventDefault();
  preview();
  showDialog(editor, "export", form).addEventListener("close", () => closing.abort());
}
