/// <reference lib="esnext.disposable" preserve="true" />
import type { SgfError } from "../core/error.js";
import type { Work } from "../core/scheduler.js";
import type { Game, GameInfo, Input, Move, ParseOptions, Point } from "../core/types.js";

export type LibraryOptions = {
  /** The URL of the package's `sgf-search-worker.js`; or `false`, to work in slices on the caller's thread. */
  worker?: string | URL | false;
  /** The package's `sgf-search.wasm`. */
  wasm?: string | URL | WebAssembly.Module;
};

export type { Work };

/** A record in any supported format, or a zip of them. */
export type LibraryFile = ParseOptions & {
  name: string;
  input: Input | Blob;
  /** Adds a zip's files in order of name, with 2 before 10, and not in the zip's own order. */
  sorted?: boolean;
};

/** A game that could not be added; or, where `index` is `null`, a whole file. */
export type Skipped = { name: string; index: number | null; error: SgfError };

export type Entry = {
  id: number;
  /** Of its file. */
  name: string;
  /** Which game of that file it is, from 0. */
  index: number;
  /** As given anywhere on the main line. */
  info: GameInfo;
};

/** A game must meet every part that is given and not blank. */
export type Query = {
  /** `$$` text, with the wildcards `?`, `A`, `V` and `*`. */
  pattern?: string;
  /** Whether the pattern also matches with its colours exchanged. By default it does. */
  swapColors?: boolean;
  /** Whether the pattern is also looked for in variations. By default only main lines are searched. */
  variations?: boolean;
  /** Words that are all in the game's details or its file's name. */
  text?: string;
  /** Words that are all in one player's name. */
  player?: string;
  /** `YYYY`, `YYYY-MM` or `YYYY-MM-DD`. Both ends are included. */
  dateFrom?: string;
  dateTo?: string;
  /** The ids of games to leave out. */
  exclude?: number[];
};

/** Hits that matched in the same way share one. */
export type Match = {
  /** The top left and the bottom right of the block of the game's board that matched. */
  corners: [Point, Point];
  /** How the pattern was turned: 1 flips left and right, 2 top and bottom, and then 4 exchanges x and y. */
  symmetry: number;
  swapped: boolean;
};

/** A game at its first match; without a pattern, at its root. */
export type Hit = { id: number; moveNumber: number; path: string; match?: Match };

/** The point counts from the pattern's top left, and the colours are the pattern's. */
export type Continuation = {
  move: Move;
  /** How often it was played. The wins are counted in the same way. */
  count: number;
  /** In how many games. One game may have it in several places. */
  games: number;
  blackWins: number;
  whiteWins: number;
};

export type SearchResult = {
  /** By id. */
  hits: Hit[];
  /** The commonest first. */
  continuations: Continuation[];
};

export type SortColumn = "name" | "blackName" | "whiteName" | "date" | "event" | "place" | "result";

export type OpeningTreeOptions = {
  /** How many moves of each game to take; by default 20. */
  moves?: number;
  /** Leaves out a move that fewer games played; by default 1. */
  minGames?: number;
  /** Each node's comment, in which `$1` is the number of games, `$2` Black's wins and `$3` White's. */
  comment?: string;
};

/** Calls that add, remove or search run one at a time, in the order made. The others do not wait for them. */
export interface Library extends Disposable {
  /** How many games it holds. Ids count from 0 in the order added, and are never reused. */
  readonly length: number;
  /** Adds one file's games. Progress is in games. */
  add(
    input: Input | Blob,
    options?: ParseOptions & Work & { name?: string },
  ): Promise<{ ids: number[]; skipped: { index: number; error: SgfError }[] }>;
  /** Adds many files and zips. One that cannot be read is listed, and the rest go on. Progress is in bytes. */
  addFiles(files: Iterable<LibraryFile>, options?: Work): Promise<{ ids: number[]; skipped: Skipped[] }>;
  remove(ids: number[]): Promise<void>;
  entries(ids: number[]): Promise<Entry[]>;
  /** An independent game, at its root. */
  game(id: number): Promise<Game>;
  search(query: Query, options?: Work): Promise<SearchResult>;
  /** Games that do not say come last either way, and equals keep their order. */
  sort(ids: number[], by: SortColumn, options?: { descending?: boolean }): Promise<number[]>;
  /** The pattern for a game's position, whole or between two corners, with an edge wherever it reaches one. */
  patternOf(game: Game, corners?: [Point, Point]): Promise<string>;
  /** These games as one collection. */
  toSGF(ids: number[], options?: Work): Promise<string>;
  /** One game, as SGF, that merges what every hit played inside the pattern. */
  openingTree(query: Query & { pattern: string }, options?: OpeningTreeOptions & Work): Promise<string>;
  /** Stops its work, and its worker. */
  free(): void;
}
