// The editor's export dialog: the formats of a board, with SGF and a snippet for a web page.
import { cell as Cell } from "#wasm/constants.js";
import { moveNumberOf } from "../../core/game.js";
import { canNumberPosition } from "../../core/still.js";
import { markup } from "../../markdown/markup.js";
import { element } from "../../ui/dom.js";
import { download, fileName, SGF_TYPE } from "../../ui/download.js";
import { type FigureChoices, figureFormats } from "../../ui/export/figures.js";
import { type Format, showExportForm } from "../../ui/export/form.js";
import { checkbox, choiceOf, labelled } from "../../ui/fields.js";
import { languageAt } from "../../ui/languages/index.js";
import type { Editor } from "./editor.js";
import { showDialog } from "./forms.js";

/** `$$` text has no more numbers, and a diagram with more is a game record. */
const MOVES_OF_A_DIAGRAM = 10;

const selection = { format: 0 };

function recordFormats(editor: Editor): { sgf: Format; snippet: Format; fields: HTMLElement[] } {
  const { game, document, session } = editor;
  const { t } = editor;
  const [savesAll, savesAllLabel] = checkbox(t("allGames"), true);
  const [embedsAll, embedsAllLabel] = checkbox(t("allGames"), false);
  const [startsHere, startLabel] = checkbox(t("startHere"), false);
  const mode = choiceOf([
    ["view", t("asGame")],
    ["problem", t("asProblem")],
    ["guess", t("asGuess")],
  ]);
  mode.value = editor.tool === "problem" ? "problem" : String(session.setting("mode") || "view");
  const modeLabel = labelled(t("showAs"), mode, "whole");
  const hint = element("p", { class: "hint" }, t("snippetHint"));

  function snippet(): string {
    const move = moveNumberOf(game);
    const place = game.path.includes("_") || !move ? ["path", game.path] : ["move", String(move)];
    const attributes = [
      mode.value !== "view" && ["mode", mode.value],
      embedsAll.checked && startsHere.checked && session.gameIndex && ["game-index", String(session.gameIndex)],
      startsHere.checked && place,
      ["source", (embedsAll.checked ? document : game).toSGF().trim()],
    ];
    const viewer = markup("sgf-viewer", attributes.filter(Boolean) as [string, string][], "");
    return `<script src="sgf-viewer.js" defer></script>\n${viewer}\n`;
  }

  return {
    fields: [savesAllLabel, embedsAllLabel, startLabel, modeLabel, hint],
    sgf: {
      name: "SGF",
      ending: "sgf",
      type: SGF_TYPE,
      fields: () => [document.length > 1 && savesAllLabel],
      text: () => (savesAll.checked ? document : game).toSGF(),
    },
    snippet: {
      name: t("snippet"),
      ending: "html",
      type: "text/html;charset=utf-8",
      fields: () => [
        document.length > 1 && embedsAllLabel,
        Boolean(editor.state?.depth) && startLabel,
        modeLabel,
        hint,
      ],
      text: snippet,
    },
  };
}

export function openExportDialog(editor: Editor): void {
  const { game } = editor;
  const { t } = editor;
  const lastMove = moveNumberOf(game);
  const numbers = lastMove <= MOVES_OF_A_DIAGRAM && canNumberPosition(game) ? "range" : "false";
  const isCropped = editor.board.figure?.cells.every((cell) => cell & Cell.VISIBLE) ?? true;
  const language = languageAt(editor.session.host);
  const choices: FigureChoices = { numbers, lastMove, isCropped, hasCoordinates: false };
  const figures = figureFormats(game, editor.board.presentation, choices, t, language);
  const records = recordFormats(editor);
  const formats = [records.sgf, figures.diagram, records.snippet, figures.png, figures.svg, figures.gif];
  const fields = [...figures.fields, ...records.fields];
  const save = (content: Blob, { ending }: Format) =>
    download(`${fileName(game.info)}.${ending}`, content, content.type);
  showExportForm({ formats, fields, selection, t, save }, (form) => showDialog(editor, "export", form));
}
