// The editor's words, and the controls that carry them. A page's own translations win over the built-in ones.

import { icon } from "../../ui/icons.js";
import { languageAt, type MessageKey } from "../../ui/languages/index.js";
import { BUILT_IN_BY_TAG, type BuiltIn, lookUp } from "../../ui/languages/tags.js";
import { button } from "../controls.js";
import type { Session } from "../session.js";
import { type EditorMessages, en } from "./languages/en.js";
import { ja } from "./languages/ja.js";
import { ko } from "./languages/ko.js";
import { zhHans } from "./languages/zh-hans.js";
import { zhHant } from "./languages/zh-hant.js";

export type Key = MessageKey | keyof EditorMessages;

const BUILT_IN: Record<BuiltIn, EditorMessages> = { ja, ko, "zh-hans": zhHans, "zh-hant": zhHant };

export class Wording {
  readonly #session: Session;
  readonly #labellers: (() => void)[] = [];
  #translate: unknown;
  #own = en;

  constructor(session: Session) {
    this.#session = session;
    this.refresh();
  }

  refresh(): void {
    if (this.#translate === this.#session.translate) return;
    this.#translate = this.#session.translate;
    const name = lookUp(BUILT_IN_BY_TAG, languageAt(this.#session.host));
    this.#own = { ...en, ...(name && BUILT_IN[name]) };
    for (const label of this.#labellers) label();
  }

  readonly t = (key: Key, ...values: (string | number)[]): string => {
    const text = this.#session.translate(key as MessageKey) ?? this.#own[key as keyof EditorMessages];
    return text.replace(/\$(\d)/g, (_, at) => String(values[at - 1]));
  };

  /** Keeps these attributes, or with none the text, set to a message. */
  keep<Target extends Element>(target: Target, key: Key, ...attributes: string[]): Target {
    const label = () => {
      if (!attributes.length) target.textContent = this.t(key);
      for (const name of attributes) target.setAttribute(name, this.t(key));
    };
    this.#labellers.push(label);
    label();
    return target;
  }

  textButton(key: Key, action: () => void, className = ""): HTMLButtonElement {
    return this.keep(button(action, className), key);
  }

  /** The face is an icon's outline, or something to show as it is. */
  iconButton(face: string | Node, key: Key, action: () => void): HTMLButtonElement {
    return this.keep(button(action, "icon", typeof face === "string" ? icon(face) : face), key, "aria-label", "title");
  }
}
