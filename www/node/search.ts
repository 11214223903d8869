// `sgf-viewer/search` in Node.
import "../core/wasm/supply/bundled.js";
import { badArgument } from "../core/arguments.js";
import { openLibraryInNode } from "../search/node.js";
import type { Library, LibraryOptions } from "../search/types.js";

export { SgfError } from "../core/error.js";

export async function createLibrary(options: LibraryOptions = {}): Promise<Library> {
  if (options === null) badArgument("options", "an object");
  return openLibraryInNode(options.wasm ?? new URL("../sgf-search.wasm", import.meta.url));
}
