// Buttons and messages that both elements use.

import { element, fill } from "../ui/dom.js";
import { ICONS, icon } from "../ui/icons.js";
import type { MessageKey, Translate } from "../ui/languages/index.js";
import type { Session } from "./session.js";

/** Makes labelled things, and labels them again when the language changes. */
export class Labels {
  readonly #session: Session;
  #translate: Translate;
  readonly #labellers: (() => void)[] = [];

  constructor(session: Session) {
    this.#session = session;
    this.#translate = session.translate;
  }

  refresh(): void {
    if (this.#translate === this.#session.translate) return;
    this.#translate = this.#session.translate;
    for (const label of this.#labellers) label();
  }

  /** Keeps these attributes, or with none the text, set to a message. */
  keep<Target extends Element>(target: Target, attributes: string[], key: MessageKey, ...values: string[]): Target {
    const label = () => {
      const text = this.#session.translate(key, ...values);
      if (!attributes.length) target.textContent = text;
      for (const name of attributes) target.setAttribute(name, text);
    };
    this.#labellers.push(label);
    label();
    return target;
  }

  named<Target extends Element>(target: Target, key: MessageKey): Target {
    return this.keep(target, ["aria-label"], key);
  }

  textButton(key: MessageKey, action: () => void): HTMLButtonElement {
    return this.keep(button(action), [], key);
  }

  iconButton(name: keyof typeof ICONS, key: MessageKey, action: () => void, ...values: string[]): HTMLButtonElement {
    return this.keep(button(action, "icon", icon(ICONS[name])), ["aria-label", "title"], key, ...values);
  }
}

export function button(action: () => void, className = "", ...children: (Node | string)[]): HTMLButtonElement {
  const created = element("button", { type: "button", class: className }, ...children);
  created.onclick = () => created.ariaDisabled === "true" || action();
  return created;
}

/** The cause of a failure. `text` is the record, where a reader could still make use of it. */
export function errorPanel(session: Session, text?: string): HTMLElement {
  const panel = element("div", { part: "error", role: "alert" });
  fill(panel, [
    element("strong", {}, session.translate("failed")),
    element("p", { lang: "en" }, session.error?.message),
    session.error?.code === "fetch-failed" &&
      button(() => session.invalidate("record"), "", session.translate("retry")),
    text && element("pre", { tabindex: 0 }, text),
  ]);
  return panel;
}

export function loadingNotice({ origin, translate }: Session): HTMLElement {
  return element("p", { class: "loading", role: "status" }, translate("loading", origin.name));
}
