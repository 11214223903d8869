import "./ui/languages/built-in.js";
import { defineEditor } from "./elements/editor/define.js";

// On a server there is nothing to register with.
if (globalThis.customElements) defineEditor();
