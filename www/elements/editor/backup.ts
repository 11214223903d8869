// The document as text, for when it is lost: to a failure of the wasm, which any board on the page can cause, or by
// leaving the page.
import { isLost } from "../../core/collection.js";
import type { OpenDocument } from "../../core/editing/document.js";

const LEAST_PAUSE_MILLISECONDS = 1000;
/** So that writing a long file takes only a small share of the time. */
const PAUSE_FOR_EACH_MILLISECOND = 200;
/** A browser notes a form's state as the page goes, and no one of these comes in time in all of them. */
const LEAVING_EVENTS = ["beforeunload", "pagehide", "visibilitychange"];

export class Backup {
  readonly #written: (text: string) => void;
  #saved: { document: OpenDocument; text: string } | undefined;
  #waiting: AbortController | undefined;
  #timer = 0;
  #pause = LEAST_PAUSE_MILLISECONDS;

  constructor(written: (text: string) => void) {
    this.#written = written;
  }

  /** Writes it down at the next pause in the work, or when the user leaves. */
  keep(document: OpenDocument): void {
    this.cancel();
    this.#waiting = new AbortController();
    const write = () => this.#write(document);
    this.#timer = window.setTimeout(write, this.#pause);
    for (const type of LEAVING_EVENTS) addEventListener(type, write, { signal: this.#waiting.signal });
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#waiting?.abort();
  }

  #write(document: OpenDocument): void {
    this.cancel();
    if (document.isGone) return;
    const start = performance.now();
    this.#saved = { document, text: document.toFileText() };
    this.#written(this.#saved.text);
    this.#pause = Math.max(LEAST_PAUSE_MILLISECONDS, (performance.now() - start) * PAUSE_FOR_EACH_MILLISECOND);
  }

  /** For when a record is opened: the text to open instead, if the last one was lost. */
  afterFailure(): string | undefined {
    const saved = this.#saved;
    this.cancel();
    this.#saved = undefined;
    return saved && isLost(saved.document.files[0]) ? saved.text : undefined;
  }
}
