import { defineLibrary } from "../elements/library/define.js";
import { fetchLibrary } from "../search/open.js";
import { define as defineViewer } from "./sgf-viewer.js";

export { modules } from "../core/wasm/modules.js";

/** `address` gives that of a file beside the loader. */
export function define(address: (path: string) => string): void {
  defineViewer();
  defineLibrary(() =>
    fetchLibrary({ wasm: () => address("sgf-search.wasm"), worker: () => address("sgf-search-worker.js") }),
  );
}
