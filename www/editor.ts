// `sgf-viewer/editor`. It is built on a wasm of its own, which has all of the viewer's and the editing too.
import "./core/disposable.js";
import "./core/wasm/supply/on-demand.js";
import "./register.js";
import "./register-editor.js";
import * as glue from "#wasm/sgf_editor.js";
import { registerLanguage as register } from "./core/languages/tables.js";
import { initCore } from "./core/open.js";
import type { InitOptions } from "./core/types.js";
import { fetchModule, fromChunk } from "./core/wasm/fetch.js";
import { WasmModule } from "./core/wasm/module.js";
import { modules } from "./core/wasm/modules.js";
import { defaults } from "./elements/session.js";
import type { EditorMessages, Messages } from "./messages.js";

export { type Count, type CountOptions, count, type Tally } from "./core/editing/count.js";
export { newDocument, openDocument } from "./core/editing/open.js";
export type * from "./core/editing/types.js";
export { SgfError, type SgfErrorCode } from "./core/error.js";
export type * from "./core/types.js";
export type { SgfEditorElement } from "./elements/editor/types.js";
export type { Shape } from "./ui/board/types.js";
export type { EditorMessages };

/** The same as the viewer's, with the editor's messages in its type. */
export const registerLanguage: (tag: string, messages: Messages & EditorMessages) => void = register;

/** Loads the editor's wasm. Its other functions and its element do this themselves. */
export function init(options?: InitOptions): Promise<void> {
  return initCore(modules.editor, options);
}

/** The file beside this module. A bundler that does not carry that along still has the chunk. */
async function load(): Promise<WebAssembly.Module> {
  try {
    return await fetchModule(new URL("./sgf-editor.wasm", import.meta.url));
  } catch {
    return fromChunk(import("#wasm/sgf-editor.wasm.gz"));
  }
}

modules.editor ??= new WasmModule(glue, { load });
// Unless the application has the viewer's entry point too, one wasm serves all three elements.
defaults.core ??= "editor";
