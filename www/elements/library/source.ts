// Where a library's games come from, and how one is shown. A site has its files; the offline page has its store.
import type { OpenLibrary } from "../../search/library.js";
import type { Entry } from "../../search/types.js";
import type { SgfViewerElement } from "../types.js";
import type { GameKey } from "./state.js";

/** The games as they are at one moment. */
export interface Contents {
  library: OpenLibrary;
  /** The ids that a search must leave out. */
  excluded(isByPosition: boolean): number[];
  /** A game's place in the list, where that is not by id. */
  rankOf?(id: number): number;
  idOf(key: GameKey): Promise<number | undefined> | number | undefined;
  /** `file` names it for a reader. Nothing, if it has gone. */
  describe(entry: Entry): { key: GameKey; file: string; notes: string[] } | undefined;
}

export interface GameSource {
  /** Lends the games, which do not change until `use` is done. */
  withContents<T>(use: (contents: Contents) => Promise<T>): Promise<T>;
  /** Without a path, where the reader last was in it. */
  show(key: GameKey, path: string | undefined): Promise<void>;
  /** The game on show. It has no `viewer` while it is being edited. */
  readonly shown: { key: GameKey; viewer: SgfViewerElement | undefined } | undefined;
  /** Takes a record that was made from the games. Without this, none is offered. */
  addOpeningTree?(sgf: string): Promise<void>;
}
