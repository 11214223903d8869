import "../core/wasm/supply/on-demand.js";
import { defineViewer } from "../elements/viewer/define.js";
import * as extensions from "../extensions/index.js";

export { modules } from "../core/wasm/modules.js";

export const define = () => defineViewer(Object.values(extensions));
