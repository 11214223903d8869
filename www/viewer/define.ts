import { defineElement } from "../elements/define.js";
import { VIEWER_SETTINGS } from "../elements/settings.js";
import { followAddresses } from "./address.js";
import { createViewer } from "./index.js";
import css from "./style.css";

export function defineViewer(): void {
  if (defineElement("sgf-viewer", VIEWER_SETTINGS, css, createViewer)) followAddresses();
}
