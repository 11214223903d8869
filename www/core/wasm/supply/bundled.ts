// For Node and the one-file script: the viewer and all its parts are inside.
import "./bundled-parts.js";
import * as review from "#wasm/sgf_review.js";
import * as viewer from "#wasm/sgf_viewer.js";
import reviewCode from "#wasm/sgf-review.wasm.gz";
import viewerCode from "#wasm/sgf-viewer.wasm.gz";
import { WasmModule } from "../module.js";
import { modules } from "../modules.js";
import { packed } from "../unpack.js";

modules.viewer = new WasmModule(viewer, packed(viewerCode));
modules.review = new WasmModule(review, packed(reviewCode));
