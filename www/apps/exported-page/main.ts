// dist/page.html: the page that a record is exported in. It has all of the offline page but the editor and the library.
import "../../script.js";
import { browserLanguage } from "../../core/languages/browser.js";
import { show } from "./current-record.js";
import { startLanguage } from "./language.js";
import { attempt, byId } from "./notices.js";
import { openLink, startPage } from "./page.js";
import { SimpleWorkspace } from "./workspace.js";

// Taken before anything changes, since a page on disk cannot fetch its own source.
const source = `<!doctype html>\n${document.documentElement.outerHTML}`;
startLanguage(browserLanguage());
const workspace = new SimpleWorkspace();

startPage(workspace, () => source);
addEventListener("beforeunload", (event) => workspace.hasUnkeptWork && event.preventDefault());
attempt(async () => {
  show(undefined);
  const stored = byId("record").textContent;
  if (stored) await workspace.addOwnRecord(source, stored);
  await openLink(workspace, location.hash);
});
