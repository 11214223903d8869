import "../core/wasm/supply/on-demand.js";

export { modules } from "../core/wasm/modules.js";
export { defineViewer as define } from "../elements/viewer/define.js";
