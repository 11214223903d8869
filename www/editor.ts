// `sgf-viewer/editor`. It is built on a wasm of its own, which has all of the viewer's and the editing too.
import "./core/disposable.js";
import "./ui/languages/built-in.js";
import { defineEditor } from "./elements/editor/define.js";
import type { EditorMessages } from "./elements/editor/languages/en.js";
import type { Messages } from "./ui/languages/en.js";
import { registerLanguage as register } from "./ui/languages/index.js";

export { type Count, type CountOptions, count, type Tally } from "./core/editing/count.js";
export { newDocument, openDocument } from "./core/editing/open.js";
export type * from "./core/editing/types.js";
export { SgfError, type SgfErrorCode } from "./core/error.js";
export { init } from "./core/init.js";
export type * from "./core/types.js";
export type { SgfEditorElement } from "./elements/editor/types.js";
export type { EditorMessages };

/** The same as the viewer's, with the editor's messages in its type. */
export const registerLanguage: (tag: string, messages: Partial<Messages & EditorMessages>) => void = register;

if (globalThis.customElements) defineEditor();
