// What the page put in `slot="poster"`. It shows until there is a board.
import { element } from "../ui/dom.js";

export class Poster {
  readonly #slot = element("slot", { name: "poster" });

  constructor(host: HTMLElement) {
    host.shadowRoot?.append(this.#slot);
    // A page may move once the reader has acted.
    for (const type of ["click", "sgf-navigate"]) host.addEventListener(type, () => this.stopHolding());
  }

  get #content(): Element | undefined {
    return this.#slot.assignedElements()[0];
  }

  get isShown(): boolean {
    return Boolean(this.#content);
  }

  /** A poster that was made to the element's size goes on setting that size, unseen, so that nothing moves. */
  giveWay(): void {
    if (this.#content?.hasAttribute("data-holds-place")) this.#slot.className = "holding";
    else this.#slot.remove();
  }

  stopHolding(): void {
    if (this.#slot.className) this.#slot.remove();
  }
}
