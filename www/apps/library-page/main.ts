// dist/library.html: the page that `sgf-viewer html --library` puts games in.
import "../../script.js";
import { browserLanguage } from "../../core/languages/browser.js";
import { defineLibrary } from "../../elements/library/define.js";
import type { SgfLibraryElement } from "../../elements/library/types.js";
import { createEmbeddedLibrary } from "../../search/embedded.js";

async function start(): Promise<void> {
  document.documentElement.lang = browserLanguage();
  document.querySelector("h1")?.replaceChildren(document.title);
  // www/cli/library-page.ts packs them.
  const binary = atob(document.getElementById("packed-games")?.textContent ?? "");
  const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
  const files = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json();
  defineLibrary(createEmbeddedLibrary);
  // The element shows any failure.
  (document.getElementById("games") as SgfLibraryElement).load(files);
}

start();
