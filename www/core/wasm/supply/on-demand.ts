// For the browser's modules: each module's code is a chunk of its own, fetched when it is first needed.
import * as viewer from "#wasm/sgf_viewer.js";
import { fromChunk, orFetchFailed } from "../fetch.js";
import { WasmModule } from "../module.js";
import { modules } from "../modules.js";

// In Node, they have been supplied already.
modules.viewer ??= new WasmModule(viewer, { load: () => fromChunk(import("#wasm/sgf-viewer.wasm.gz")) });
modules.review ??= new WasmModule(() => orFetchFailed(import("#wasm/sgf_review.js")), {
  load: () => fromChunk(import("#wasm/sgf-review.wasm.gz")),
});
modules.formats ??= new WasmModule(() => orFetchFailed(import("#wasm/sgf_formats.js")), {
  load: () => fromChunk(import("#wasm/sgf-formats.wasm.gz")),
});
modules.diagrams ??= new WasmModule(() => orFetchFailed(import("#wasm/sgf_diagrams.js")), {
  load: () => fromChunk(import("#wasm/sgf-diagrams.wasm.gz")),
});
modules.charsets ??= new WasmModule(() => orFetchFailed(import("#wasm/sgf_charsets.js")), {
  load: () => fromChunk(import("#wasm/sgf-charsets.wasm.gz")),
});
