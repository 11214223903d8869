// The custom element class: attributes and properties on the outside, a Session within.
import { look } from "#wasm/constants.js";
import type { Game, Input } from "../core/types.js";
import { restartListeners } from "../core/wasm/module.js";
import { announceChange } from "../ui/environment.js";
import { adoptStyles } from "../ui/styles.js";
import { checkAttributes } from "./check-attributes.js";
import { Session, type View } from "./session.js";
import { attributeName, type SettingName } from "./settings.js";
import sharedCss from "./style.css";

/** For the editor and the offline page, which are built with the elements. */
export const sessions = new WeakMap<Element, Session>();

const colours = Object.entries({ wood: look.WOOD, dark: look.DARK, print: look.PRINT }).map(
  ([theme, [board, line]]) => `--${theme}-board:${board};--${theme}-line:${line};`,
);

/** A property that was set before the element was upgraded hides its accessor. This sets it again, through that. */
export function upgradeProperties(element: HTMLElement, names: string[]): void {
  for (const name of names.filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

/** False if another copy of the script was first. `extend` gives the class members of its own. */
export function defineElement(
  tag: string,
  settings: SettingName[],
  css: string,
  createView: (session: Session) => View,
  extend = (base: new () => HTMLElement) => base,
): boolean {
  if (customElements.get(tag)) return false;
  restartListeners.add(announceChange);
  const styles = `:host{${colours.join("")}}${sharedCss}${css}`;

  class RecordElement extends HTMLElement {
    static observedAttributes = [...settings.map(attributeName), "lang"];
    readonly #session: Session;
    #check: Promise<void> | undefined;

    static {
      for (const name of settings) {
        Object.defineProperty(RecordElement.prototype, name, {
          configurable: true,
          get(this: RecordElement) {
            return name === "source" ? this.#session.source : this.#session.setting(name);
          },
          set(this: RecordElement, value) {
            if (name === "source") this.#session.setSource(value ?? null);
            else if (value == null) this.removeAttribute(attributeName(name));
            else this.setAttribute(attributeName(name), value);
          },
        });
      }
    }

    constructor() {
      super();
      this.attachShadow({ mode: "open", delegatesFocus: tag !== "sgf-diagram" });
      this.adoptedCallback();
      this.#session = new Session(this, createView);
      sessions.set(this, this.#session);
    }

    get game(): Game | null {
      return this.#session.game;
    }

    get ready(): Promise<void> {
      return this.#session.ready;
    }

    load(input: Input | Blob): Promise<void> {
      this.#session.load(input ?? "");
      return this.ready;
    }

    adoptedCallback(): void {
      adoptStyles(this, styles);
    }

    connectedCallback(): void {
      upgradeProperties(this, settings);
      this.#session.connected(true);
      this.#checkSoon();
    }

    disconnectedCallback(): void {
      this.#session.connected(false);
    }

    attributeChangedCallback(name: string, before: string | null, value: string | null): void {
      // Setting `move` or `path` again goes back there.
      if (before === value && name !== "move" && name !== "path") return;
      this.#session.attributeChanged(name);
      this.#checkSoon();
    }

    /** Changes made together are checked together. */
    #checkSoon(): void {
      this.#check ??= Promise.resolve().then(() => {
        this.#check = undefined;
        checkAttributes(this, settings);
      });
    }
  }

  customElements.define(tag, extend(RecordElement));
  return true;
}
