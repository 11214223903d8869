// Everything at once. `auto/` has the same in pieces.
import "./core/languages/picture-supply.js";
import { defineBoard } from "./elements/board/define.js";
import { defineDiagram } from "./elements/diagram/define.js";
import { defineViewer } from "./elements/viewer/define.js";
import * as extensions from "./extensions/index.js";

// On a server there is nothing to register with.
if (globalThis.customElements) {
  defineBoard();
  defineViewer(Object.values(extensions));
  defineDiagram(Object.values(extensions));
}
