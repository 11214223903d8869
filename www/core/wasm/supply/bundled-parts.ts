// For Node and both one-file scripts.
import * as charsets from "#wasm/sgf_charsets.js";
import * as diagrams from "#wasm/sgf_diagrams.js";
import * as formats from "#wasm/sgf_formats.js";
import charsetsCode from "#wasm/sgf-charsets.wasm.gz";
import diagramsCode from "#wasm/sgf-diagrams.wasm.gz";
import formatsCode from "#wasm/sgf-formats.wasm.gz";
import { WasmModule } from "../module.js";
import { modules } from "../modules.js";
import { packed } from "../unpack.js";

modules.formats = new WasmModule(formats, packed(formatsCode));
modules.diagrams = new WasmModule(diagrams, packed(diagramsCode));
modules.charsets = new WasmModule(charsets, packed(charsetsCode));
