// The “Picture…” dialog: a PNG of the position, or a GIF of a run of moves.
import { moveNumberOf } from "../../core/game.js";
import type { Game } from "../../core/types.js";
import { nextTask } from "../../elements/queue.js";
import { setEnabled, setShown } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { Animation, movesOnLine } from "../../ui/pictures/animation.js";
import { canvasRasteriser, encodePng } from "../../ui/pictures/canvas.js";
import { encodeGif } from "../../ui/pictures/gif.js";
import { GIF_WIDTH, PNG_WIDTH } from "../../ui/pictures/size.js";
import { baseName, gameOf } from "./actions.js";
import { byId, notify } from "./notices.js";
import type { OpenRecord } from "./record.js";

type Format = "png" | "gif";

const field = (name: string) => byId<HTMLInputElement>(`picture-${name}`);
const numberIn = (name: string) => Number(field(name).value);
const chosenFormat = (): Format => (field("gif").checked ? "gif" : "png");
const chosenMoves = () => `${numberIn("first")}-${numberIn("last")}`;
const progressBar = () => byId<HTMLProgressElement>("picture-progress");

/** The other format's fields are disabled too, so that what they hold cannot stop the form. */
function showFormat(): void {
  for (const format of ["png", "gif"]) {
    const fields = byId<HTMLFieldSetElement>(`picture-${format}-fields`);
    fields.hidden = fields.disabled = format !== chosenFormat();
  }
  field("last").min = field("first").value || "1";
  byId("picture-save").textContent = `Save ${chosenFormat().toUpperCase()}`;
}

function showBusy(isBusy: boolean): void {
  byId("picture-choices").inert = isBusy;
  setEnabled(byId("picture-save"), !isBusy);
  setShown(byId("picture-work"), isBusy);
  progressBar().removeAttribute("value");
}

/** The moves are the game's. The other choices stay as the reader last left them. */
function prepareFields(game: Game): void {
  const count = movesOnLine(game);
  Object.assign(field("first"), { max: count, value: 1 });
  Object.assign(field("last"), { max: count, value: count });
  field("gif").disabled = !count;
  if (!count) field("png").checked = true;
  for (const [format, { least, usual, most }] of Object.entries({ png: PNG_WIDTH, gif: GIF_WIDTH })) {
    Object.assign(field(`${format}-width`), { min: least, max: most, defaultValue: usual });
  }
  byId("picture-error").textContent = "";
  showFormat();
  showBusy(false);
}

function makePng(game: Game): Promise<Blob> {
  const options = { moves: "none", coordinates: field("coordinates").checked, numbers: field("numbers").value };
  return encodePng(game, options, numberIn("png-width"));
}

async function makeGif(game: Game, signal: AbortSignal): Promise<Blob> {
  const animation = new Animation(game, { moves: chosenMoves(), coordinates: field("coordinates").checked });
  const onProgress = async (done: number, total: number) => {
    progressBar().value = done / total;
    await new Promise<void>(nextTask);
    signal.throwIfAborted();
  };
  try {
    const options = { width: numberIn("gif-width"), delay: numberIn("delay"), onProgress };
    return new Blob([await encodeGif(animation, canvasRasteriser(), options)], { type: "image/gif" });
  } finally {
    animation.free();
  }
}

export function openPictureDialog(record: OpenRecord): void {
  const game = gameOf(record);
  const dialog = byId<HTMLDialogElement>("picture-dialog");
  const closing = new AbortController();
  let isBusy = false;

  async function save(): Promise<void> {
    const format = chosenFormat();
    const moves = format === "gif" ? chosenMoves() : moveNumberOf(game);
    const name = `${baseName(record)}-${moves}.${format}`;
    const picture = await (format === "gif" ? makeGif(game, closing.signal) : makePng(game));
    if (closing.signal.aborted) return;
    download(name, picture, picture.type);
    dialog.close();
    notify(`Made ${name}, ${Math.ceil(picture.size / 1000)} kB.`);
  }

  dialog.onsubmit = (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    byId("picture-error").textContent = "";
    // The field that had the focus is about to be out of reach.
    byId("picture-save").focus();
    showBusy(true);
    save().catch((error: Error) => {
      if (closing.signal.aborted) return;
      isBusy = false;
      showBusy(false);
      byId("picture-error").textContent = error.message;
    });
  };
  dialog.oninput = showFormat;
  // `close` comes a moment late, when the last frame may already be done.
  dialog.oncancel = byId("picture-cancel").onclick = () => {
    closing.abort();
    dialog.close();
  };
  prepareFields(game);
  dialog.showModal();
  field(chosenFormat()).focus();
}
