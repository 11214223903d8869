import { defineElement } from "../define.js";
import { DIAGRAM_SETTINGS } from "../settings.js";
import { createDiagram } from "./index.js";
import css from "./style.css";

export function defineDiagram(): void {
  defineElement("sgf-diagram", DIAGRAM_SETTINGS, css, createDiagram);
}
