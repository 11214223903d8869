import { defineElement } from "../define.js";
import type { AnyExtension } from "../extension.js";
import { DIAGRAM_SETTINGS } from "../settings.js";
import { createDiagram } from "./index.js";
import css from "./style.css";

export function defineDiagram(extensions: AnyExtension[]): void {
  defineElement("sgf-diagram", DIAGRAM_SETTINGS, css, (session) => createDiagram(session, extensions));
}
