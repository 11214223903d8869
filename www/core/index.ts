import "./disposable.js";
import "./languages/picture-supply.js";
import "./wasm/supply/on-demand.js";

export { SgfError, type SgfErrorCode } from "./error.js";
export { init } from "./init.js";
export { parse, parseSync } from "./parse.js";
export type * from "./types.js";
