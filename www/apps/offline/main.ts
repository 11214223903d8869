// dist/offline.html: the exported page, with the editor, the library and a store.
import page from "generated:exported-page";
import { rule_sets as ruleSets } from "#wasm/constants.js";
import "../../editor-script.js";
import { setupText } from "../../core/editing/document.js";
import { init } from "../../core/init.js";
import { flushWrites } from "../../core/scheduler.js";
import { runCommand } from "../../elements/editor/commands.js";
import { editors } from "../../elements/editor/view.js";
import { setShown } from "../../ui/dom.js";
import { addressIsLink, currentRecord, currentRecordEvents, show } from "../exported-page/current-record.js";
import { attempt, byId, notify } from "../exported-page/notices.js";
import { openLink, openPicked, startPage } from "../exported-page/page.js";
import { named } from "../exported-page/transfer.js";
import { GameIndex } from "./game-index.js";
import { setMessage, startLanguageChoice, t } from "./language.js";
import { startLibrary } from "./library.js";
import { readListing } from "./listing.js";
import { addParts } from "./parts.js";
import { FileStorage } from "./storage.js";
import { StoredWorkspace } from "./workspace.js";

type LaunchQueue = { setConsumer(consume: (launch: { files: FileSystemFileHandle[] }) => void): void };

addParts();
startLanguageChoice();
// An installed copy is handed the files that it was started with.
(window as { launchQueue?: LaunchQueue }).launchQueue?.setConsumer(({ files }) => {
  if (files.length)
    attempt(async () => workspace.addFiles(named(await Promise.all(files.map((file) => file.getFile())))));
});
addEventListener("pagehide", flushWrites);
document.addEventListener("visibilitychange", flushWrites);

const storage = new FileStorage((warning) => {
  if (warning) setMessage(byId("no-storage"), warning);
  setShown(byId("no-storage"), warning);
});
const index = new GameIndex(storage);
const workspace = new StoredWorkspace(storage, index);
const restoreLibrary = startLibrary(storage, index, workspace);

async function startGame(): Promise<void> {
  await init();
  const { name: rules, komi } = ruleSets.JAPANESE;
  await workspace.addNewGame(setupText({ komi, rules }));
  const record = currentRecord();
  const editor = record && editors.get(record.session);
  if (editor) runCommand(editor, "newGame");
}

let shownId: string | undefined;

function rememberShown(): void {
  const id = workspace.shown?.id;
  // A reload brings this tab's own file back, whatever other tabs show.
  if (history.state?.shown !== id) history.replaceState({ shown: id }, "");
  if (id && id !== shownId) storage.storePageState("shown", id);
  shownId = id;
}

/** Gives whether this tab was reloaded, and has its file back. */
async function restore(): Promise<boolean> {
  const shownHere = history.state?.shown;
  await init();
  const stored = await storage.restore();
  const own = storage.files.find(({ id }) => id === shownHere);
  const last = own ?? storage.files.find(({ id }) => id === stored.shown);
  // A file that no longer opens must not keep the rest from the user.
  if (last) await workspace.show(last).catch((error) => notify(error.message, "failed"));
  if (!workspace.shown) show(undefined);
  if (history.state?.isOpening) {
    notify(t("offlineInterrupted"), "failed");
    history.replaceState({ ...history.state, isOpening: false }, "");
  }
  restoreLibrary(await readListing(stored.settings));
  return Boolean(own);
}

currentRecordEvents.addEventListener("change", rememberShown);
const restored = restore();
workspace.ready = restored;

startPage(workspace, () => page);
const folderPicker = byId<HTMLInputElement>("folder-picker");
folderPicker.onchange = () => openPicked(workspace, folderPicker);
byId("open-folder").onclick = byId("choose-folder").onclick = () => folderPicker.click();
byId("new-game").onclick = byId("start-game").onclick = () => attempt(startGame);
byId("close-all").onclick = () => attempt(() => workspace.closeAll(storage.files));
addEventListener(
  "beforeunload",
  (event) => (storage.saveDrafts() && !history.state?.isOpening) || event.preventDefault(),
);
addEventListener("pagehide", () => storage.saveDrafts());
attempt(async () => {
  // After a reload, a link in the address is to the file that is back already, perhaps with later work.
  if (!(await restored)) await openLink(workspace, location.hash);
  else if (location.hash) addressIsLink();
});
