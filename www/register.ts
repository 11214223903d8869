import { createDiagram } from "./diagram/index.js";
import diagramCss from "./diagram/style.css";
import { defineElement } from "./elements/define.js";
import { DIAGRAM_SETTINGS, VIEWER_SETTINGS } from "./elements/settings.js";
import sharedCss from "./elements/style.css";
import { createViewer } from "./viewer/index.js";
import viewerCss from "./viewer/style.css";

// On a server there is nothing to register with.
if (globalThis.customElements) {
  defineElement("sgf-viewer", VIEWER_SETTINGS, sharedCss + viewerCss, createViewer);
  defineElement("sgf-diagram", DIAGRAM_SETTINGS, sharedCss + diagramCss, createDiagram);
}
