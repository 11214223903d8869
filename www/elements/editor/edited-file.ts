// A document, as the viewer's session and panels expect a file to be.

import { isLost } from "../../core/collection.js";
import { DISPOSE } from "../../core/disposable.js";
import type { Entry, OpenDocument } from "../../core/editing/document.js";
import { parseEditableSync } from "../../core/editing/parse.js";
import type { Collection, Diagnostic, Game } from "../../core/types.js";
import { OpenFile, repairsOf } from "../open-file.js";

/** The document as it is now. Its games are copies, as a collection's are. */
function asCollection(document: OpenDocument): Collection {
  const [{ format, encoding }] = document.files;
  return {
    format,
    encoding,
    get length() {
      return document.length;
    },
    game(index = 0) {
      const alone = parseEditableSync(document.gameToSGF(index));
      try {
        return alone.game();
      } finally {
        alone.free();
      }
    },
    info: (index) => document.info(index),
    diagnostics: (index) => document.diagnostics(index),
    toSGF: (options) => document.toSGF(options),
    free() {},
    [DISPOSE]() {},
  };
}

export class EditedFile extends OpenFile {
  override readonly collection: Collection;
  readonly document: OpenDocument;
  /** The game on show, and where its cursor was when it was opened. */
  shown: { entry: Entry | undefined; path: string } = { entry: undefined, path: "0" };
  readonly #closing = new AbortController();

  constructor(document: OpenDocument, changed: () => void) {
    super(document.files[0]);
    this.document = document;
    this.collection = asCollection(document);
    document.addEventListener("change", changed, { signal: this.#closing.signal });
  }

  override get isLost(): boolean {
    return isLost(this.document.files[0]);
  }

  override open(index: number): Game {
    this.shown = { entry: this.document.entries[index], path: "0" };
    const game = this.document.game(index);
    this.shown.path = game.path;
    return game;
  }

  override repairs(index: number, game: Game): Diagnostic[] {
    const entry = this.document.entries[index];
    return entry ? repairsOf(entry.file, entry.index, game) : [];
  }

  override toSGF(): string {
    return this.document.toFileText();
  }

  /** The document is left to its finalizers, because the page may still hold it. */
  override close(): void {
    this.#closing.abort();
  }
}
