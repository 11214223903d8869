import { defineElement } from "../elements/define.js";
import { DIAGRAM_SETTINGS } from "../elements/settings.js";
import { createDiagram } from "./index.js";
import css from "./style.css";

export function defineDiagram(): void {
  defineElement("sgf-diagram", DIAGRAM_SETTINGS, css, createDiagram);
}
