// `sgf-viewer/editor`. It is built on a wasm of its own, which has all of the viewer's and the editing too.
import "../core/disposable.js";

export { SgfError, type SgfErrorCode } from "../core/error.js";
export { init } from "../core/init.js";
export type * from "../core/types.js";
export { type Count, type CountOptions, count, type Tally } from "./count.js";
export { newDocument, openDocument } from "./model/open.js";
export type * from "./types.js";
