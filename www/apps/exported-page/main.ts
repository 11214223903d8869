// dist/page.html: the page that a record is exported in. It has all of the offline page but the editor and the library.
import "../../script.js";
import { show } from "./current-record.js";
import { attempt, byId } from "./notices.js";
import { openLink, startPage } from "./page.js";
import { simpleWorkspace } from "./workspace.js";

// Taken before anything changes, since a page on disk cannot fetch its own source.
const source = `<!doctype html>\n${document.documentElement.outerHTML}`;
const workspace = simpleWorkspace();

startPage(workspace, () => source);
attempt(async () => {
  show(undefined);
  if (byId("record").textContent) await workspace.addText("This page", source);
  await openLink(workspace, location.hash);
});
