// “Picture…”: the export dialog, with a PNG of the position or a GIF of a run of moves.

import { moveNumberOf } from "../../core/game.js";
import { readPresentation } from "../../ui/board/presentation.js";
import { element } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { type FigureChoices, figureFormats } from "../../ui/export/figures.js";
import { type Format, showExportForm } from "../../ui/export/form.js";
import { type ExportMessages, en } from "../../ui/export/messages.js";
import { addMessages, type Translate, translatorAt } from "../../ui/languages/index.js";
import { gameOf } from "./actions.js";
import { formatNumber } from "./language.js";
import type { PageKey } from "./messages.js";
import { notify } from "./notices.js";
import type { OpenRecord } from "./record.js";

/** As the reader last left them. */
const choices: FigureChoices = { numbers: "1", isCropped: false, hasCoordinates: true };
const selection = { format: 0 };

export function openPictureDialog(record: OpenRecord): void {
  addMessages({ en });
  const t = translatorAt(document.body) as Translate<PageKey | keyof ExportMessages>;
  const game = gameOf(record);
  const presentation = record.session.boards[0]?.presentation ?? readPresentation();
  const { png, gif, fields, moves } = figureFormats(game, presentation, choices, t, document.documentElement.lang);
  const title = t("pageSavePicture");
  const dialog = element("dialog", { "aria-label": title }, element("h2", {}, title));
  dialog.onclose = () => dialog.remove();

  function save(picture: Blob, format: Format): void {
    const name = `${record.baseName}-${format === gif ? moves() : moveNumberOf(game)}.${format.ending}`;
    download(name, picture, picture.type);
    dialog.close();
    notify(t("pagePictureMade", name, formatNumber(Math.ceil(picture.size / 1000))));
  }

  showExportForm({ formats: [png, gif], fields, selection, t, save }, (form) => {
    dialog.append(form);
    document.body.appendChild(dialog).showModal();
    return dialog;
  });
}
