// dist/offline.html: the exported page, with the editor, the library and a store.
import { page } from "#wasm/page-template.js";
import "../editor/script.js";
import { init } from "../core/init.js";
import { setupText } from "../editor/model/document.js";
import { attempt, byId, notify } from "../offline/notices.js";
import { openLink, openPicked, startPage } from "../offline/page.js";
import { show, stage } from "../offline/stage.js";
import { element, fill, setShown } from "../page/dom.js";
import { Archive } from "./archive.js";
import { libraryPanel } from "./library-panel.js";
import { EVERYTHING, type Listing } from "./listing.js";
import { paced, writeAllNow } from "./pacing.js";
import { addParts } from "./parts.js";
import { ArchiveShelf } from "./shelf.js";
import { Store } from "./store.js";

addParts();

const store = new Store((cause) => {
  byId("no-storage").textContent = `${cause} Save your work before you leave.`;
  setShown(byId("no-storage"), true);
});
const archive = new Archive(store);
const shelf = new ArchiveShelf(archive);
archive.addEventListener("rescued", (event) =>
  notify(
    `A record was also changed in another tab. That version is kept as ${(event as CustomEvent).detail}.`,
    "failed",
  ),
);

/** The reviews' script is in this page once, and serves the exported one too. */
const template = () => page.replace("/* REVIEW */", () => byId("review").textContent);

async function startGame(): Promise<void> {
  await init();
  await shelf.addText("New game", setupText({ komi: 6.5, rules: "Japanese" }), { isEditing: true });
}

let shownName = "";

function showName(): void {
  const { id, record, edit } = shelf.shown ?? {};
  const isUnsaved = edit && !edit.isSaved;
  if (shownName === `${id} ${isUnsaved}`) return;
  shownName = `${id} ${isUnsaved}`;
  fill(byId("shown-name"), [
    element("span", { dir: "auto" }, record?.name),
    isUnsaved && element("small", {}, "not saved"),
  ]);
  store.put("page", "shown", id);
}

async function restore(): Promise<void> {
  const [stored] = await Promise.all([store.all("page"), archive.restore(), init()]);
  const listing = { ...EVERYTHING, ...(stored.get("listing") as Listing | undefined) };
  const last = [...archive.sources.values()].find(({ id }) => id === stored.get("shown"));
  stage.addEventListener("change", showName);
  // A file that no longer opens must not keep the rest from the user.
  await attempt(() => last && shelf.show(last));
  if (!shelf.shown) show(undefined);
  libraryPanel(
    archive,
    shelf,
    listing,
    paced(() => store.put("page", "listing", listing), 300),
  );
}

const restored = restore();
shelf.ready = restored;

startPage(shelf, template);
const folderPicker = byId<HTMLInputElement>("folder-picker");
folderPicker.onchange = () => openPicked(shelf, folderPicker);
byId("open-folder").onclick = byId("choose-folder").onclick = () => folderPicker.click();
byId("new-game").onclick = byId("start-game").onclick = () => attempt(startGame);
addEventListener("beforeunload", (event) => {
  writeAllNow();
  if (!store.isWorking && [...archive.sources.values()].some(({ edit }) => edit && !edit.isSaved))
    event.preventDefault();
});
attempt(async () => {
  await restored;
  await Promise.all([shelf.index(), openLink(shelf, location.hash)]);
});
