// What the page put in `slot="poster"`. It shows until there is a board.
import { element } from "../ui/dom.js";
import { notePress, type Press, takePresses } from "./poster-presses.js";

export class Poster {
  readonly #root: ShadowRoot;
  readonly #slot = element("slot", { name: "poster" });
  #presses: Press[] = [];
  #focusedControl: string | undefined;

  constructor(host: HTMLElement) {
    this.#root = host.shadowRoot as ShadowRoot;
    this.#root.append(this.#slot);
    host.addEventListener("click", notePress);
    // A page may move once the reader has acted.
    for (const type of ["click", "sgf-navigate"]) host.addEventListener(type, () => this.stopHolding());
  }

  get #content(): HTMLElement | undefined {
    return this.#slot.assignedElements()[0] as HTMLElement | undefined;
  }

  get isShown(): boolean {
    return Boolean(this.#content);
  }

  /** A poster that was made to the element's size goes on setting that size, unseen, so that nothing moves. */
  giveWay(): void {
    const content = this.#content;
    if (!content?.hasAttribute("data-holds-place")) {
      this.#slot.remove();
    } else if (!this.#slot.className) {
      this.#presses = takePresses(content);
      // Chromium forgets `:focus-within` when a shadow root is attached.
      const focused = content.ownerDocument.activeElement?.closest<HTMLElement>("[data-control]");
      if (focused && content.contains(focused)) this.#focusedControl = focused.dataset.control;
      this.#slot.className = "holding";
    }
  }

  stopHolding(): void {
    if (this.#slot.className) this.#slot.remove();
  }

  /** Makes the reader's presses on the real controls. A point means something only on the position that they saw. */
  replay(isAsPictured: boolean): void {
    const control = (name: string) => this.#root.querySelector<HTMLElement>(`[part=controls] [name="${name}"]`);
    if (this.#focusedControl) control(this.#focusedControl)?.focus({ preventScroll: true });
    this.#focusedControl = undefined;
    for (const [index, press] of this.#presses.splice(0).entries()) {
      if (typeof press === "string") control(press)?.click();
      else if (isAsPictured && index === 0) this.#clickBoard(press);
    }
  }

  #clickBoard({ x, y }: Exclude<Press, string>): void {
    const board = this.#root.querySelector("[part=board]") as Element;
    const { left, top, width } = board.getBoundingClientRect();
    board.dispatchEvent(
      new MouseEvent("click", { bubbles: true, clientX: left + x * width, clientY: top + y * width }),
    );
  }
}
