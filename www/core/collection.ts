import type { CollectionHandle, GameHandle, FileSummary as Summary } from "#wasm/sgf_viewer.js";
import { toNumber, toText } from "./arguments.js";
import { toInfo } from "./details.js";
import { DISPOSE } from "./disposable.js";
import type { Bookmark } from "./exported-page.js";
import { OpenGame } from "./game.js";
import type { Opening } from "./input.js";
import type { Collection, Diagnostic, Format, Game, GameInfo, WriteOptions } from "./types.js";
import type { Held, WasmModule } from "./wasm/module.js";
import type { Core } from "./wasm/modules.js";

export type FileSummary = Summary & { bookmark: Bookmark | undefined };

let heldBy: (collection: Collection) => Held<CollectionHandle, Core>;
let bookmarkOf: (collection: Collection) => Bookmark | undefined;

export class OpenCollection implements Collection {
  readonly length: number;
  readonly format: Format;
  readonly encoding: string;
  readonly #held: Held<CollectionHandle, Core>;
  readonly #bookmark: Bookmark | undefined;

  static {
    const original = (collection: Collection) =>
      ((collection as CollectionView).original ?? collection) as OpenCollection;
    heldBy = (collection) => original(collection).#held;
    bookmarkOf = (collection) => original(collection).#bookmark;
  }

  constructor(
    core: WasmModule<Core>,
    bytes: Uint8Array,
    { encoding, format, charsetHint, country }: Opening,
    bookmark?: Bookmark,
  ) {
    this.#bookmark = bookmark;
    this.#held = core.hold((wasm) => new wasm.CollectionHandle(bytes, encoding, format, charsetHint, country));
    const summary = fileSummary(this);
    this.length = summary.length;
    this.format = summary.format;
    this.encoding = summary.encoding;
  }

  game(index = 0): Game {
    return new OpenGame(holdGame(this, index));
  }

  info(index = 0): GameInfo {
    return toInfo(this.#held.use((file) => file.info(toNumber(index))));
  }

  diagnostics(index?: number): Diagnostic[] {
    return this.#held.use((file) => file.diagnostics(index === undefined ? index : toNumber(index)));
  }

  toSGF(options?: WriteOptions): string {
    return this.#held.use((file) => file.sgf(undefined, toText(options?.omit ?? "", "omit")));
  }

  free(): void {
    this.#held.free();
  }

  [DISPOSE](): void {
    this.free();
  }
}

// What the elements and the command line need beyond the public methods.

/** A collection whose games are drawn from others. What is asked about the file is answered by `original`. */
export type CollectionView = Collection & { original: Collection; locate(index: number): [Collection, number] };

function locate(collection: Collection, index: number): [Collection, number] {
  return (collection as Partial<CollectionView>).locate?.(index) ?? [collection, index];
}

function useGame<T>(collection: Collection, index: number, call: (file: CollectionHandle, index: number) => T): T {
  const [source, at] = locate(collection, index);
  return heldBy(source).use((file) => call(file, at));
}

export function fileSummary(collection: Collection): FileSummary {
  return { ...heldBy(collection).use((file) => file.summary()), bookmark: bookmarkOf(collection) };
}

/** The text before each game, and last the text after them all. Empty if there is none. */
export function outsideTexts(collection: Collection): string[] {
  return heldBy(collection).use((file) => file.outsideTexts());
}

export function holdGame(collection: Collection, index: number): Held<GameHandle, Core> {
  const [source, at] = locate(collection, index);
  return heldBy(source).hold((file) => file.game(toNumber(at)));
}

export function isLost(collection: Collection): boolean {
  return heldBy(collection).isLost;
}

/** Those that are about no one game. */
export function fileDiagnostics(collection: Collection): Diagnostic[] {
  return heldBy(collection).use((file) => file.fileDiagnostics());
}

export function isOtherGame(collection: Collection, index: number): boolean {
  return useGame(collection, index, (file, at) => file.isOtherGame(at));
}

/** One game, whether or not it is a game of Go. */
export function gameToSGF(collection: Collection, index: number, omit: string[] = []): string {
  return useGame(collection, index, (file, at) => file.sgf(at, String(omit)));
}
