import "../core/wasm/supply/on-demand.js";

export { modules } from "../core/wasm/modules.js";
export { defineDiagram as define } from "../elements/diagram/define.js";
