// A few words over an edge of the board, for a moment. A screen reader hears them from the announcer.
import { element } from "./dom.js";

const MILLISECONDS = 4000;

export class Toast {
  readonly #parent: HTMLElement;
  #shown: HTMLElement | undefined;
  #timer = 0;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
  }

  show(text: string, edge: "top" | "bottom" = "bottom"): void {
    this.hide();
    this.#shown = this.#parent.appendChild(element("p", { class: "toast", dir: "auto", "aria-hidden": true }, text));
    this.#shown.dataset.edge = edge;
    this.#timer = window.setTimeout(() => this.hide(), MILLISECONDS);
  }

  hide(): void {
    if (!this.#shown) return;
    clearTimeout(this.#timer);
    this.#shown.remove();
    this.#shown = undefined;
  }
}
