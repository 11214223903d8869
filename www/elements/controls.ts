// Buttons and messages that both elements use.

import { element, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import type { MessageKey, Translate } from "../ui/languages/index.js";
import type { Session } from "./session.js";

/** A message's key, or a function for a message that has values. */
export type Label<Key extends string = never> = MessageKey<Key> | ((t: Translate<Key>) => string);

/** Makes labelled things, and labels them again when the language changes. */
export class Labels<Key extends string = never> {
  readonly #session: Pick<Session, "translate">;
  #translate: Translate;
  readonly #writers: (() => void)[] = [];

  constructor(session: Pick<Session, "translate">) {
    this.#session = session;
    this.#translate = session.translate;
  }

  refresh(): void {
    if (this.#translate === this.#session.translate) return;
    this.#translate = this.#session.translate;
    for (const write of this.#writers) write();
  }

  text(label: Label<Key>): string {
    const t = this.#session.translate as Translate<Key>;
    return typeof label === "function" ? label(t) : t(label);
  }

  /** Keeps these attributes, or with none the text, set to a message. */
  bind<Target extends Element>(target: Target, label: Label<Key>, ...attributes: string[]): Target {
    const write = () => {
      const text = this.text(label);
      if (!attributes.length) target.textContent = text;
      for (const name of attributes) target.setAttribute(name, text);
    };
    this.#writers.push(write);
    write();
    return target;
  }

  textButton(label: Label<Key>, action: () => void, className = ""): HTMLButtonElement {
    return this.bind(button(action, className), label);
  }

  /** The face is an icon's outline, or something to show as it is. */
  iconButton(face: string | Node, label: Label<Key>, action: () => void): HTMLButtonElement {
    const created = button(action, "icon", typeof face === "string" ? icon(face) : face);
    // A poster's controls find their own by this.
    if (typeof label === "string") created.name = label;
    return this.bind(created, label, "aria-label", "title");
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
    session.error?.code === "fetch-failed" && button(() => session.reload(), "", session.translate("retry")),
    text && element("pre", { tabindex: 0 }, text),
  ]);
  return panel;
}

export function loadingNotice({ recordName, translate }: Session): HTMLElement {
  return element("p", { class: "loading", role: "status" }, translate("loading", recordName));
}
