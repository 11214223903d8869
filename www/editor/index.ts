// `sgf-viewer/editor`. It is built on a wasm of its own, which has all of the viewer's and the editing too.
import "../core/disposable.js";
import "../languages/built-in.js";
import type { Messages } from "../languages/en.js";
import { registerLanguage as register } from "../languages/index.js";
import type { EditorMessages } from "./languages/en.js";
import { defineEditor } from "./ui/define.js";

export { SgfError, type SgfErrorCode } from "../core/error.js";
export { init } from "../core/init.js";
export type * from "../core/types.js";
export { type Count, type CountOptions, count, type Tally } from "./count.js";
export type { SgfEditorElement } from "./element-types.js";
export { newDocument, openDocument } from "./model/open.js";
export type * from "./types.js";
export type { EditorMessages };

/** The same as the viewer's, with the editor's messages in its type. */
export const registerLanguage: (tag: string, messages: Partial<Messages & EditorMessages>) => void = register;

if (globalThis.customElements) defineEditor();
