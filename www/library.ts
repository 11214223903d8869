// `sgf-viewer/library`: <sgf-library>, with the viewer that it shows games in.
import "./core/wasm/supply/on-demand.js";
import "./register.js";
import { defineLibrary } from "./elements/library/define.js";
import { fetchLibrary } from "./search/open.js";

export { SgfError, type SgfErrorCode } from "./core/error.js";
export type * from "./elements/library/types.js";
export type * from "./search/types.js";

// Bundlers look for `new URL` written just so, and copy the file that it names.
const wasm = () => new URL("./sgf-search.wasm", import.meta.url);
const worker = () => new URL("./sgf-search-worker.js", import.meta.url);

// On a server there is nothing to register with.
if (globalThis.customElements) defineLibrary(() => fetchLibrary({ wasm, worker }));
