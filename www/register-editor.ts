import { defineEditor } from "./elements/editor/define.js";
import * as extensions from "./extensions/index.js";

// On a server there is nothing to register with.
if (globalThis.customElements) defineEditor(Object.values(extensions));
