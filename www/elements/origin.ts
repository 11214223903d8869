// Where an element's record comes from: `load` beats `source`, which beats `src`, which beats inline text.
import type { Input } from "../core/types.js";
import { fetchRecord } from "./fetch.js";

export class Origin {
  source: Input | null = null;
  loaded: Input | Blob | undefined;
  readonly #host: HTMLElement;
  readonly #inlineTextChanged: () => void;
  readonly #observer = new MutationObserver(() => this.#checkInlineText());
  #inlineText = "";
  #fetched: [src: string, bytes: Promise<ArrayBuffer>] | undefined;

  /** The callback is called only while the inline text is the record. */
  constructor(host: HTMLElement, inlineTextChanged: () => void) {
    this.#host = host;
    this.#inlineTextChanged = inlineTextChanged;
  }

  get #given(): Input | Blob | undefined {
    return this.loaded ?? (this.source || undefined);
  }

  get #src(): string | null {
    return this.#host.getAttribute("src");
  }

  /** The record, if the page gave it as text. */
  get text(): string {
    const record = this.#given ?? (this.#src ? "" : this.#inlineText);
    return typeof record === "string" ? record.replace(/^\s*\n/, "").trimEnd() : "";
  }

  /** The record, if there is one. A `src` is fetched once, unless `shouldFetchAgain`. */
  input(shouldFetchAgain: boolean): Input | Blob | Promise<Input> | undefined {
    const [given, src] = [this.#given, this.#src];
    if (given !== undefined || !src) {
      this.#fetched = undefined;
      return given ?? (this.#inlineText.trim() ? this.#inlineText : undefined);
    }
    if (this.#fetched?.[0] !== src || shouldFetchAgain) this.#fetched = [src, fetchRecord(src, this.#host)];
    return this.#fetched[1];
  }

  connected(isConnected: boolean): void {
    this.#observer.disconnect();
    if (!isConnected) return;
    this.#observer.observe(this.#host, { childList: true, characterData: true, subtree: true });
    this.#checkInlineText();
  }

  #checkInlineText(): void {
    const host = this.#host;
    // While the parser is still inside the element, its text may be only the first part.
    if (document.readyState === "loading" && !host.nextSibling) {
      document.addEventListener("DOMContentLoaded", () => this.#checkInlineText(), { once: true });
      return;
    }
    const text = (host.querySelector("script") ?? host).textContent;
    if (text === this.#inlineText) return;
    this.#inlineText = text;
    if (this.#given === undefined && !this.#src) this.#inlineTextChanged();
  }
}
