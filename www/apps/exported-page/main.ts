// dist/page.html: the page that a record is exported in. It has all of the offline page but the editor and the library.
import "../../script.js";
import { attempt, byId } from "./notices.js";
import { openLink, startPage } from "./page.js";
import { simpleShelf } from "./shelf.js";
import { show } from "./stage.js";

// Taken before anything changes, since a page on disk cannot fetch its own source.
const source = `<!doctype html>\n${document.documentElement.outerHTML}`;
const shelf = simpleShelf();

startPage(shelf, () => source);
attempt(async () => {
  show(undefined);
  if (byId("record").textContent) await shelf.addText("This page", source);
  await openLink(shelf, location.hash);
});
