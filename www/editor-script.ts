// dist/sgf-editor.js: all of the viewer's script, and the editor.
import "./core/wasm/supply/bundled-editor.js";
import "./global.js";
import "./register-editor.js";
import { count } from "./core/editing/count.js";
import { newDocument, openDocument } from "./core/editing/open.js";
import { modules } from "./core/wasm/modules.js";

// The editor's module can do all that the viewer's can.
modules.viewer = modules.editor;

// Here too, a second copy leaves the first in charge.
const { SgfViewer } = globalThis as unknown as { SgfViewer: object };
Object.assign(SgfViewer, { openDocument, newDocument, count, ...SgfViewer });
