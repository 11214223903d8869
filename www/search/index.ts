// `sgf-viewer/search` in a page or a worker.
import "../core/wasm/supply/on-demand.js";
import { badArgument } from "../core/arguments.js";
import { fetchLibrary } from "./open.js";
import type { Library, LibraryOptions } from "./types.js";

export { SgfError, type SgfErrorCode } from "../core/error.js";
export type * from "./types.js";

/** An empty library. In a page it works in a worker, or in slices where the content policy allows none. */
export async function createLibrary(options: LibraryOptions = {}): Promise<Library> {
  if (options === null) badArgument("options", "an object");
  // Bundlers look for `new URL` written just so, and copy the file that it names.
  const wasm = () => new URL("./sgf-search.wasm", import.meta.url);
  const worker = () => new URL("./sgf-search-worker.js", import.meta.url);
  return fetchLibrary({ wasm, worker }, options);
}
