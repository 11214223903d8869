// The package's wasm modules. An entry point says where their code comes from, by importing a file of `supply/`.
import type { WasmModule } from "./module.js";

/** What the viewer's module exports. The editor's has all of it too. */
export type Core = typeof import("#wasm/sgf_viewer.js");
export type EditorCore = typeof import("#wasm/sgf_editor.js");
export type ReviewCore = typeof import("#wasm/sgf_review.js");

export const modules = {} as {
  viewer: WasmModule<Core>;
  editor: WasmModule<EditorCore>;
  review: WasmModule<ReviewCore>;
  formats: WasmModule<typeof import("#wasm/sgf_formats.js")>;
  diagrams: WasmModule<typeof import("#wasm/sgf_diagrams.js")>;
  charsets: WasmModule<typeof import("#wasm/sgf_charsets.js")>;
};

/** For work that either core can do, so that a page with only the editor never loads the viewer's. */
export function anyCore(): WasmModule<Core> {
  return !modules.viewer.compiled && modules.editor?.compiled ? modules.editor : modules.viewer;
}
