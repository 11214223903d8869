// The offline page: wires its buttons, drops, pastes and links to the shelf.
import "../script.js";
import sample from "../demo/game.sgf";
import { copyLink, exportPage, printFigures, saveSgf } from "./actions.js";
import { fromFragment } from "./link.js";
import { byId, clearNotices, notify } from "./notices.js";
import { asStudyMode, DRILLS } from "./page-format.js";
import { openPictureDialog } from "./picture-dialog.js";
import { currentRecord, type OpenRecord, openFiles, openRecord, setMode, showCurrent } from "./shelf.js";

// Taken before anything changes, since a page on disk cannot fetch its own source.
const page = `<!doctype html>\n${document.documentElement.outerHTML}`;
const picker = byId<HTMLInputElement>("picker");

async function attempt(action: () => unknown): Promise<void> {
  clearNotices();
  try {
    await action();
  } catch (error) {
    notify((error as Error).message, "failed");
  }
}

function openTransfer(transfer: DataTransfer | null): void {
  const [files, text] = [[...(transfer?.files ?? [])], transfer?.getData("text")];
  if (files.length) attempt(() => openFiles(files));
  else if (text)
    attempt(() =>
      /^\S*#v=\S*$/.test(text.trim()) ? openLink(text.trim().replace(/^[^#]*/, "")) : openRecord("Pasted record", text),
    );
}

async function openLink(fragment: string): Promise<boolean> {
  const linked = await fromFragment(fragment);
  if (linked) await openRecord("Linked game", linked.sgf, linked.path, linked);
  return Boolean(linked);
}

const actions: Record<string, (record: OpenRecord) => unknown> = {
  save: saveSgf,
  export: (record) => exportPage(record, page),
  print: printFigures,
  link: copyLink,
  picture: openPictureDialog,
};
for (const [id, action] of Object.entries(actions))
  byId(id).onclick = () => attempt(() => action(currentRecord() as OpenRecord));

byId("open").onclick = byId("choose").onclick = () => picker.click();
byId("sample").onclick = () => attempt(() => openRecord("Sample game", sample));
byId("files").onchange = showCurrent;
byId("mode").onchange = () => {
  setMode((currentRecord() as OpenRecord).viewer, asStudyMode(byId<HTMLSelectElement>("mode").value));
  showCurrent();
};
for (const drill of DRILLS) {
  const box = byId<HTMLInputElement>(drill);
  box.onchange = () => Object.assign((currentRecord() as OpenRecord).viewer, { [drill]: box.checked });
}
byId("charset").onchange = () =>
  attempt(async () => {
    const { viewer } = currentRecord() as OpenRecord;
    const [before, path] = [viewer.encoding, viewer.game?.path ?? "0"];
    viewer.encoding = byId<HTMLSelectElement>("charset").value || null;
    await viewer.ready.catch((error) => {
      notify(error.message, "failed");
      viewer.encoding = before;
      return viewer.ready;
    });
    viewer.game?.goTo(path);
    showCurrent();
  });
picker.onchange = () => {
  const files = [...(picker.files ?? [])];
  // So that choosing the same file again counts as a change.
  picker.value = "";
  attempt(() => openFiles(files));
};

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  openTransfer(event.dataTransfer);
});
addEventListener("paste", (event) => {
  if (!(event.composedPath()[0] instanceof HTMLInputElement)) openTransfer(event.clipboardData);
});
addEventListener("hashchange", () => attempt(() => openLink(location.hash)));

attempt(async () => {
  showCurrent();
  if (byId("record").textContent) await openRecord("This page", page);
  await openLink(location.hash);
});
