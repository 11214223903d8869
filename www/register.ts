// Everything at once. `auto/` has the same in pieces.
import "./languages/built-in.js";
import { defineDiagram } from "./diagram/define.js";
import { defineViewer } from "./viewer/define.js";

// On a server there is nothing to register with.
if (globalThis.customElements) {
  defineViewer();
  defineDiagram();
}
