// For Node and the editor's one-file script.
import "./bundled-parts.js";
import * as editor from "#wasm/sgf_editor.js";
import code from "#wasm/sgf-editor.wasm.gz";
import { WasmModule } from "../module.js";
import { modules } from "../modules.js";
import { packed } from "../unpack.js";

modules.editor = new WasmModule(editor, packed(code));
