// A failure of the wasm, which any board on the page can cause, takes every document with it. This is the way back.
import { isLost } from "../../core/collection.js";
import type { OpenDocument } from "../../core/editing/document.js";

const LEAST_PAUSE_MILLISECONDS = 1000;
/** So that writing a long file takes only a small share of the time. */
const PAUSE_FOR_EACH_MILLISECOND = 200;

export class Backup {
  #saved: { document: OpenDocument; text: string } | undefined;
  #timer = 0;
  #pause = LEAST_PAUSE_MILLISECONDS;

  /** Writes it down at the next pause in the work. */
  keep(document: OpenDocument): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      if (document.isGone) return;
      const start = performance.now();
      this.#saved = { document, text: document.toSGF() };
      this.#pause = Math.max(LEAST_PAUSE_MILLISECONDS, (performance.now() - start) * PAUSE_FOR_EACH_MILLISECOND);
    }, this.#pause);
  }

  /** For when a record is opened: the text to open instead, if the last one was lost. */
  afterFailure(): string | undefined {
    const saved = this.#saved;
    clearTimeout(this.#timer);
    this.#saved = undefined;
    return saved && isLost(saved.document.files[0]) ? saved.text : undefined;
  }
}
