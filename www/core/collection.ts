import type { CollectionHandle } from "#wasm/sgf_viewer.js";
import { alive, guarded, toIndex, toInfo } from "./boundary.js";
import { DISPOSE } from "./disposable.js";
import { OpenGame } from "./game.js";
import type { Collection, Diagnostic, Format, Game, GameInfo, WriteOptions } from "./types.js";

/** In the order of the wasm's own list. */
export const FORMATS: Format[] = ["sgf", "diagram", "gib", "ngf", "ugf"];

/** For the elements and the command line, which need more than the public methods. */
export let collectionHandle: (collection: Collection) => CollectionHandle;

export class OpenCollection implements Collection {
  readonly length: number;
  readonly format: Format;
  readonly encoding: string;
  #handle: CollectionHandle | undefined;

  static {
    collectionHandle = (collection) => alive((collection as OpenCollection).#handle);
  }

  constructor(handle: CollectionHandle) {
    const [length, format, encoding] = handle.summary();
    this.#handle = handle;
    this.length = length;
    this.format = FORMATS[format] as Format;
    this.encoding = encoding;
  }

  game(index = 0): Game {
    return new OpenGame(guarded(() => alive(this.#handle).game(toIndex(index))));
  }

  info(index = 0): GameInfo {
    return toInfo(guarded(() => alive(this.#handle).info(toIndex(index))));
  }

  diagnostics(index?: number): Diagnostic[] {
    return guarded(() => alive(this.#handle).diagnostics(index === undefined ? index : toIndex(index)));
  }

  toSGF(options?: WriteOptions): string {
    return guarded(() => alive(this.#handle).sgf(undefined, String(options?.omit ?? "")));
  }

  free(): void {
    this.#handle?.free();
    this.#handle = undefined;
  }

  [DISPOSE](): void {
    this.free();
  }
}
