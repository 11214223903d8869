import { defineElement } from "../define.js";
import type { AnyExtension } from "../extension.js";
import type { Session } from "../session.js";
import { VIEWER_SETTINGS } from "../settings.js";
import { followAddresses } from "./address.js";
import { builtIn } from "./built-in.js";
import { Controller } from "./controller.js";
import { createViewer } from "./index.js";
import css from "./style.css";

export function defineViewer(extensions: AnyExtension[]): void {
  const createView = (session: Session) => createViewer(new Controller(session), [builtIn, ...extensions]);
  if (defineElement("sgf-viewer", VIEWER_SETTINGS, css, createView)) followAddresses();
}
