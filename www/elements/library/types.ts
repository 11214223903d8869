import type { Color, Point, Suggested, Theme } from "../../core/types.js";
import type { Hit, Library, LibraryFile, Query } from "../../search/types.js";
import type { BoardPosition } from "../board/types.js";
import type { SgfEvents } from "../types.js";

/**
 * An archive of games that visitors can list, filter, search by position and read. With an `id`, what it shows is in the
 * page's address.
 * @tag sgf-library
 * @fires {CustomEvent} sgf-search - `{ query, hits }`, after each search.
 * @fires {CustomEvent} sgf-error - `{ error }`, an `SgfError`, for a failed fetch, a bad `pattern`, or a library with no game.
 * @csspart card - The frame around everything.
 * @csspart tabs - The bar that chooses the list, the position or the game.
 * @csspart filters - The fields above the list.
 * @csspart list - The list of games.
 * @csspart position - The position that is searched for, with all that is beside it.
 * @csspart query-board - Its canvas.
 * @csspart moves - Its next moves.
 * @csspart result - The bar above a game, which leads to the other results.
 * @csspart viewer - The viewer.
 * @csspart progress - The progress bar.
 * @csspart skipped - The files that could not be opened.
 * @csspart error - The cause of a failure.
 * @cssprop --sgf-library-height - The height of a wide library, and of a narrow one's list. By default it fits the window.
 */
export declare class SgfLibraryElement extends HTMLElement {
  /** The addresses of zips and records, with spaces between. @attr */
  src: string | null;
  /** A charset label, to use whatever the files say. @attr */
  encoding: string | null;
  /** The position to search for, as `$$` text. @attr */
  pattern: string | null;
  /** Words that are all in one player's name. @attr */
  player: string | null;
  /** Words that are all in a game's details or its file's name. @attr */
  text: string | null;
  /** Flag. Positions are looked for in variations too. @attr */
  variations: boolean | null;
  /**
   * `letters` (A1; the default), `numbers` (1-1), `japanese` (1-一) or `sgf` (aa).
   * @attr coordinate-style
   */
  coordinateStyle: Suggested<"letters" | "numbers" | "japanese" | "sgf"> | null;
  /** `auto` (the default, following the reader's setting), `wood`, `dark` or `print`. @attr */
  theme: Theme | null;
  /** Turns the engine on in its viewer, with the KataGo network at this address. @attr */
  network: string | null;
  /** Its viewer's mode: `view` (the default), `problem` or `guess`. @attr */
  mode: string | null;
  /** The latest load: resolves when the games are listed, or rejects with an `SgfError` if there is none. */
  readonly ready: Promise<void>;
  /** What holds its games; `null` until it is ready. The list follows what you add or remove. */
  readonly library: Library | null;
  /** Shows these records and zips until `src` changes. Returns `ready`. */
  load(files: Iterable<LibraryFile>): Promise<void>;
  /** Searches for a position, or for the part between two corners. A number that is no stone's matches anything. */
  searchPosition(position: BoardPosition & { toPlay?: Color }, corners?: [Point, Point]): void;
}

export type LibrarySettings = Omit<
  SgfLibraryElement,
  keyof HTMLElement | "ready" | "library" | "load" | "searchPosition"
>;
export type LibraryEvents = Pick<SgfEvents, "sgf-error"> & { "sgf-search": CustomEvent<{ query: Query; hits: Hit[] }> };

declare global {
  interface HTMLElementTagNameMap {
    "sgf-library": SgfLibraryElement;
  }
  interface GlobalEventHandlersEventMap {
    "sgf-search": LibraryEvents["sgf-search"];
  }
}
