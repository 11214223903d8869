import "../core/wasm/supply/on-demand.js";
import { defineDiagram } from "../elements/diagram/define.js";
import { review } from "../extensions/review/index.js";

export { modules } from "../core/wasm/modules.js";

// Only those with `extendFigures`, so that a page of diagrams loads no panels or modes.
export const define = () => defineDiagram([review]);
