// Where an element's record comes from: `load` beats `source`, which beats `src`, which beats inline text.
import { delivered } from "../core/input.js";
import type { Input } from "../core/types.js";
import { type Download, joinDownload, leaveDownload, type Reply } from "./fetch.js";

export class Origin {
  source: Input | null = null;
  loaded: Input | Blob | undefined;
  /** What to show when the page gives nothing. */
  fallback = "";
  /** A later version beats the record that it is a version of. Each record has an object of its own. */
  versions: { latest?: Reply } = {};
  readonly #host: HTMLElement;
  readonly #inlineTextChanged: () => void;
  readonly #observer = new MutationObserver(() => this.#checkInlineText());
  #inlineText = "";
  #fetched: { src: string; download: Download } | undefined;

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

  /** The address of the record, if it comes from one. */
  get address(): string | null {
    return this.#given === undefined ? this.#src : null;
  }

  /** The record, if the page gave it as text. */
  get text(): string {
    const record = this.#given ?? (this.#src ? "" : this.#inlineText);
    return typeof record === "string" ? record.replace(/^\s*\n/, "").trimEnd() : "";
  }

  get hasRecord(): boolean {
    return (
      this.#given !== undefined ||
      Boolean(this.#src || this.#inlineText.trim() || this.fallback || this.versions.latest)
    );
  }

  /** What to call the file in a message; nothing if the record is not one. */
  get name(): string {
    const name = this.#given === undefined ? (this.#src ?? "") : ((this.#given as File).name ?? "");
    return /^(data|blob):/.test(name) ? "" : name;
  }

  /** A `src` is fetched once, unless that failed. */
  read(): Promise<Reply> {
    const src = this.address;
    if (this.versions.latest) return Promise.resolve(this.versions.latest);
    if (this.#fetched?.src !== src || this.#fetched.download.stop.signal.aborted) this.letGo();
    if (!src) return delivered(this.#given ?? (this.#inlineText.trim() ? this.#inlineText : this.fallback));
    this.#fetched ??= { src, download: joinDownload(src, this.#host) };
    return this.#fetched.download.delivery;
  }

  get isFetching(): boolean {
    return Boolean(this.#fetched?.download.waiting.has(this.#host));
  }

  letGo(): void {
    if (this.#fetched) leaveDownload(this.#fetched.download, this.#host);
    this.#fetched = undefined;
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
    const own = [...host.childNodes].filter((node) => node.nodeType < 4 && !(node as Element).slot);
    const text = host.querySelector("script")?.textContent ?? own.map((node) => node.textContent).join("");
    if (text === this.#inlineText) return;
    this.#inlineText = text;
    if (this.#given === undefined && !this.#src) this.#inlineTextChanged();
  }
}
