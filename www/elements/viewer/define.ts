import type { Input } from "../../core/types.js";
import { defineElement, sessions } from "../define.js";
import type { AnyExtension } from "../extension.js";
import type { Session } from "../session.js";
import { VIEWER_SETTINGS } from "../settings.js";
import { followAddresses } from "./address.js";
import { builtIn } from "./built-in.js";
import { Controller } from "./controller.js";
import { createViewer } from "./index.js";
import css from "./style.css";

const extend = (Base: new () => HTMLElement) =>
  class extends Base {
    update(input: Input | Blob): Promise<void> | undefined {
      return sessions.get(this)?.takeVersion(input);
    }
  };

export function defineViewer(extensions: AnyExtension[]): void {
  const createView = (session: Session) => createViewer(new Controller(session), [builtIn, ...extensions]);
  if (defineElement("sgf-viewer", VIEWER_SETTINGS, css, createView, extend)) followAddresses();
}
