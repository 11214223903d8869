// dist/sgf-editor.js: all of the viewer's script, and the editor.
import "./script.js";
import { count, newDocument, openDocument } from "./editor.js";

// Here too, a second copy leaves the first in charge.
const { SgfViewer } = globalThis as unknown as { SgfViewer: object };
Object.assign(SgfViewer, { openDocument, newDocument, count, ...SgfViewer });
