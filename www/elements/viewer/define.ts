import { defineElement } from "../define.js";
import { VIEWER_SETTINGS } from "../settings.js";
import { followAddresses } from "./address.js";
import { createViewer } from "./index.js";
import css from "./style.css";

export function defineViewer(): void {
  if (defineElement("sgf-viewer", VIEWER_SETTINGS, css, createViewer)) followAddresses();
}
