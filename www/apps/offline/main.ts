// dist/offline.html: the exported page, with the editor, the library and a store.
import page from "generated:exported-page";
import { rule_sets as ruleSets } from "#wasm/constants.js";
import "../../editor-script.js";
import { setupText } from "../../core/editing/document.js";
import { init } from "../../core/init.js";
import { flushWrites, throttleWrites } from "../../core/scheduler.js";
import { element, fill, setShown, setText } from "../../ui/dom.js";
import { attempt, byId, notify } from "../exported-page/notices.js";
import { openLink, openPicked, startPage } from "../exported-page/page.js";
import { isUnsaved } from "../exported-page/record.js";
import { addressIsLink, currentRecord, show, stage } from "../exported-page/stage.js";
import { Archive } from "./archive.js";
import { GameIndex } from "./game-index.js";
import { libraryPanel } from "./library-panel.js";
import { EVERYTHING } from "./listing.js";
import { addParts } from "./parts.js";
import { ArchiveShelf } from "./shelf.js";

addParts();
addEventListener("pagehide", flushWrites);
document.addEventListener("visibilitychange", flushWrites);

const archive = new Archive((warning) => {
  setText(byId("no-storage"), warning);
  setShown(byId("no-storage"), warning);
});
const index = new GameIndex(archive);
const shelf = new ArchiveShelf(archive, index);

async function startGame(): Promise<void> {
  await init();
  const { name: rules, komi } = ruleSets.JAPANESE;
  await shelf.addText("New game", setupText({ komi, rules }), { isEditing: true });
}

let shownName = "";

function showName(): void {
  const file = shelf.shown;
  const name = currentRecord()?.name;
  const isMarked = file && isUnsaved(file);
  // A reload brings this tab's own file back, whatever other tabs show.
  if (history.state?.shown !== file?.id) history.replaceState({ shown: file?.id }, "");
  if (shownName === `${file?.id} ${isMarked}`) return;
  shownName = `${file?.id} ${isMarked}`;
  fill(byId("shown-name"), [element("span", { dir: "auto" }, name), isMarked && element("small", {}, "not saved")]);
  if (file) archive.keepPage("shown", file.id);
}

/** Gives whether this tab was reloaded, and has its file back. */
async function restore(): Promise<boolean> {
  const shownHere = history.state?.shown;
  await init();
  const stored = await archive.restore();
  const listing = { ...EVERYTHING, ...stored.listing };
  const own = archive.files.find(({ id }) => id === shownHere);
  const last = own ?? archive.files.find(({ id }) => id === stored.shown);
  // A file that no longer opens must not keep the rest from the user.
  if (last) await shelf.show(last).catch((error) => notify(error.message, "failed"));
  if (!shelf.shown) show(undefined);
  libraryPanel(
    archive,
    index,
    shelf,
    listing,
    throttleWrites(() => archive.keepPage("listing", listing), 300),
  );
  return Boolean(own);
}

stage.addEventListener("change", showName);
const restored = restore();
shelf.ready = restored;

startPage(shelf, () => page);
const folderPicker = byId<HTMLInputElement>("folder-picker");
folderPicker.onchange = () => openPicked(shelf, folderPicker);
byId("open-folder").onclick = byId("choose-folder").onclick = () => folderPicker.click();
byId("new-game").onclick = byId("start-game").onclick = () => attempt(startGame);
addEventListener("beforeunload", (event) => archive.leaveDrafts() || event.preventDefault());
addEventListener("pagehide", () => archive.leaveDrafts());
attempt(async () => {
  // After a reload, a link in the address is to the file that is back already, perhaps with later work.
  if (!(await restored)) await openLink(shelf, location.hash);
  else if (location.hash) addressIsLink();
});
