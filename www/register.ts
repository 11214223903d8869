import { look } from "#wasm/constants.js";
import { restartListeners } from "./core/boundary.js";
import { createDiagram } from "./diagram/index.js";
import diagramCss from "./diagram/style.css";
import { defineElement } from "./elements/define.js";
import { DIAGRAM_SETTINGS, VIEWER_SETTINGS } from "./elements/settings.js";
import sharedCss from "./elements/style.css";
import { announceChange } from "./page/environment.js";
import { createViewer } from "./viewer/index.js";
import viewerCss from "./viewer/style.css";

// On a server there is nothing to register with.
if (globalThis.customElements) {
  const colours = Object.entries({ wood: look.WOOD, dark: look.DARK, print: look.PRINT }).map(
    ([theme, [board, line]]) => `--${theme}-board:${board};--${theme}-line:${line};`,
  );
  const css = `:host{${colours.join("")}}${sharedCss}`;
  restartListeners.add(announceChange);
  defineElement("sgf-viewer", VIEWER_SETTINGS, css + viewerCss, createViewer);
  defineElement("sgf-diagram", DIAGRAM_SETTINGS, css + diagramCss, createDiagram);
}
