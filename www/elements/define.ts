// The custom element class: attributes and properties on the outside, a Session within.
import type { Game, Input, Point } from "../core/types.js";
import { restartListeners } from "../core/wasm/module.js";
import type { Shape } from "../ui/board/types.js";
import { announceChange } from "../ui/environment.js";
import { adoptStyles } from "../ui/styles.js";
import { checkAttributes } from "./check-attributes.js";
import { SHARED_CSS, setAttributeOf, upgradeProperties } from "./host.js";
import { Session, type View } from "./session.js";
import { attributeName, type SettingName } from "./settings.js";

/** For the editor and the offline page, which are built with the elements. */
export const sessions = new WeakMap<Element, Session>();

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
  const styles = SHARED_CSS + css;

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
            else setAttributeOf(this, name, value);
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

    get shapes(): Shape[] {
      return this.#session.shapes;
    }

    set shapes(shapes: Shape[] | null) {
      this.#session.setShapes(shapes ?? []);
    }

    pointRect(point: Point): DOMRect | null {
      return this.#session.pointRect(point);
    }

    load(input: Input | Blob | Game): Promise<void> {
      // It may be from another of the package's scripts, and so of another class.
      if ((input as Game | undefined)?.toSGF) this.#session.loadGame(input as Game);
      else this.#session.load((input as Input | Blob) ?? "");
      return this.ready;
    }

    adoptedCallback(): void {
      adoptStyles(this, styles);
    }

    connectedCallback(): void {
      upgradeProperties(this, settings);
      this.#session.connected(true);
      this.#checkSoon();
      // Last, because it may throw.
      upgradeProperties(this, ["shapes"]);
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
