// dist/auto.js: fetches an element's code, the wasm and the page's language when a board nears the viewport.

import { BUILT_IN_BY_TAG, lookUp } from "./core/languages/tags.js";
import { notePress } from "./elements/poster-presses.js";

export { registerLanguage } from "./core/languages/tables.js";

/** Set by the build: for each part in `auto/` and each language, its file and all that it imports, to come together. */
declare const PARTS: Record<string, string[]>;

/** `<sgf-board>` has no `modules`, and needs no wasm. */
type ElementPart = Partial<Pick<typeof import("./auto/sgf-viewer.js"), "modules">> & {
  define(locate: typeof address): void;
};

const BOARDS = "sgf-viewer,sgf-diagram,sgf-board,sgf-library";
const NEAR = "600px";

/** A query on the loader's address is a version. It is passed on to the files that have no hash in their names. */
const version = new URL(import.meta.url).search;
const address = (path: string) => new URL(path.startsWith("chunks/") ? path : path + version, import.meta.url).href;
let wasm: Promise<Response> | undefined;

async function loadPart<Part>(name: string): Promise<Part> {
  return (await Promise.all((PARTS[name] ?? []).map((path) => import(address(path)))))[0];
}

/** An element asks for its language itself, but only once its own code has arrived. */
function preloadLanguage(board: Element): Promise<unknown> {
  const language = lookUp(BUILT_IN_BY_TAG, board.closest("[lang]")?.getAttribute("lang") ?? "");
  return loadPart(language ?? "").catch(() => {});
}

async function load(board: Element): Promise<void> {
  if (customElements.get(board.localName)) return;
  const hasRecord = board.localName !== "sgf-board";
  const language = hasRecord && preloadLanguage(board);
  const code = loadPart<ElementPart>(board.localName);
  if (hasRecord) wasm ??= fetch(address("sgf-viewer.wasm"));
  // The elements report a failure themselves.
  wasm?.catch(() => {});
  const [{ modules, define }] = await Promise.all([code, language]);
  modules?.viewer.start(wasm).catch(() => {});
  // Only a head start: the core would ask for it once its own wasm had arrived.
  if (board.textContent.includes("$$")) modules?.diagrams.start().catch(() => {});
  define(address);
}

const nearness = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) load(target);
  },
  { rootMargin: NEAR },
);

/** An address that names a board is about to bring it into view. */
function loadAddressed(): void {
  for (const board of document.querySelectorAll(BOARDS)) {
    if (board.id && [":", "?"].some((mark) => location.hash.startsWith(`#${encodeURI(board.id)}${mark}`))) load(board);
  }
}

function watchBoards(): void {
  for (const board of document.querySelectorAll(BOARDS)) nearness.observe(board);
}

new MutationObserver(watchBoards).observe(document, { subtree: true, childList: true });
addEventListener("click", notePress);
addEventListener("hashchange", loadAddressed);
watchBoards();
loadAddressed();

const settings = [...document.scripts].find(({ src }) => src === import.meta.url)?.dataset;
if (settings && "upgrade" in settings) {
  loadPart<typeof import("./auto/upgrade.js")>("upgrade").then((part) => part.upgradeAsAsked(settings));
}
