// The games of a library on a site: fetched or given once, and shown in a viewer of the library's own.
import { asSgfError, SgfError } from "../../core/error.js";
import { discardTriedMoves } from "../../core/game.js";
import { copyOf } from "../../core/open-review.js";
import type { Game } from "../../core/types.js";
import type { OpenLibrary } from "../../search/library.js";
import type { LibraryFile, Skipped } from "../../search/types.js";
import { element } from "../../ui/dom.js";
import { request } from "../fetch.js";
import type { Contents, GameSource } from "./source.js";
import { type GameKey, isSameGame } from "./state.js";

/** Browsers keep about so many connections to a host. A fetch that waited its turn there would seem to time out. */
const FETCHES_AT_ONCE = 6;

/** Spaces, commas and line breaks all part addresses, but a space may also be inside one, as in `old games.zip`. */
export function addressesIn(src: string): string[] {
  const between = /\s*,?\s*\n\s*|(?<=\.[a-z]{2,4})[\s,]+|(?<=\?\S*),?\s+|,?\s+(?=\/|\.\.?\/|https?:)/i;
  return [...new Set(src.trim().split(between))].filter(Boolean);
}

/** A link to a game must outlast a version in the query of its file's address. */
const nameOf = (address: string) => address.replace(/(?<=\.(zip|sgf|gib|ngf|ugf|mgt))[?#].*/i, "");

/** `onProgress` has the share that has arrived. */
export async function fetchFiles(src: string, signal: AbortSignal, onProgress: (share: number) => void) {
  const addresses = addressesIn(src);
  const shares = addresses.map(() => 0);
  const files: LibraryFile[] = [];
  const failed: Skipped[] = [];
  const waiting = addresses.entries();

  function note(at: number, share: number): void {
    shares[at] = Math.min(1, share);
    onProgress(shares.reduce((sum, share) => sum + share) / shares.length);
  }

  async function fetchEach(): Promise<void> {
    for (const [at, address] of waiting) {
      if (signal.aborted) return;
      const stop = new AbortController();
      signal.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
      try {
        const { input, type } = await request(
          address,
          stop,
          "default",
          (bytes, total) => total && note(at, bytes / total),
        );
        files[at] = { name: nameOf(address), input: new Blob([input as BlobPart], { type: type ?? "" }) };
      } catch (error) {
        failed.push({ name: address, index: null, error: asSgfError(error) });
      }
      note(at, 1);
    }
  }

  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, fetchEach));
  return { files: files.filter(Boolean), failed };
}

function contentsOf(library: OpenLibrary): Contents {
  const ids = new Map<string, Promise<number | undefined>>();
  return {
    library,
    excluded: () => [],
    // It is asked at every step through a game.
    idOf({ name, index }) {
      const key = `${index} ${name}`;
      if (!ids.has(key)) ids.set(key, library.idOf(name, index));
      return ids.get(key);
    },
    describe: ({ name, index }) => ({
      key: { name, index },
      file: name.replace(/^.*\//, "") + (index ? ` #${index + 1}` : ""),
      notes: [],
    }),
  };
}

export class SiteGames implements GameSource {
  readonly viewer = element("sgf-viewer", { part: "viewer", exportparts: "board,controls,comment,players,tree" });
  /** Settles once the games are in it. */
  library!: Promise<OpenLibrary>;
  shown: GameSource["shown"];
  readonly #describeMissing: (key: GameKey) => string;
  /** Counts the requests to show a game, so that a slow one does not undo a later one. */
  #requests = 0;
  /** The text of each game that the reader has had reviewed, by its id. */
  readonly #reviewed = new Map<number, string>();
  /** A review that is cut short is written while the next game is being opened. */
  #ids = new WeakMap<Game, number>();

  constructor(describeMissing: (key: GameKey) => string) {
    this.#describeMissing = describeMissing;
    this.viewer.addEventListener("sgf-review", ({ detail: { game } }) => {
      const id = this.#ids.get(game);
      if (id === undefined) return;
      using untried = copyOf(game);
      discardTriedMoves(untried);
      this.#reviewed.set(id, untried.toSGF());
    });
  }

  /** The games are about to be replaced. */
  clear(): void {
    this.shown = undefined;
    this.#reviewed.clear();
    this.#ids = new WeakMap();
  }

  async withContents<T>(use: (contents: Contents) => Promise<T>): Promise<T> {
    return use(contentsOf(await this.library));
  }

  async show(key: GameKey, path = "0"): Promise<void> {
    const request = ++this.#requests;
    const { viewer } = this;
    if (!isSameGame(key, this.shown?.key)) {
      const library = await this.library;
      const id = await library.idOf(key.name, key.index);
      if (id === undefined) throw new SgfError("no-game", this.#describeMissing(key));
      const sgf = this.#reviewed.get(id) ?? (await library.toSGF([id]));
      if (request !== this.#requests) throw new SgfError("aborted", "Another game was asked for.");
      this.shown = undefined;
      await viewer.load(sgf);
      if (viewer.game && request === this.#requests) this.#ids.set(viewer.game, id);
    }
    if (request !== this.#requests) throw new SgfError("aborted", "Another game was asked for.");
    // A link may be to a move that its sender only tried.
    const steps = path.split("_");
    while (steps.length && !viewer.game?.goTo(steps.join("_"))) steps.pop();
    this.shown = { key: { name: key.name, index: key.index }, viewer };
  }
}
