import type { Evaluation, Game } from "../core/types.js";

export type Work = { signal?: AbortSignal; onProgress?: (done: number, total: number) => void };

export type EngineOptions = Work & {
  /** One of KataGo's files, or its address. In Node, a string that is no URL is a path. */
  network: Uint8Array | ArrayBuffer | Blob | URL | string;
  /** How many workers a review uses. By default there is one for each core, as far as memory allows. */
  threads?: number;
};

export interface Engine {
  /** The name that the network's file gives. */
  readonly network: string;
  /**
   * The position at the cursor, under the record's rules and komi; by default with 100 visits. One visit is the
   * network's own answer, with the candidates in order of prior.
   */
  evaluate(game: Game, options?: { visits?: number } & Work): Promise<Evaluation>;
  /**
   * The game as SGF, with every position of its main line evaluated; by default with 16 visits, and ten times as many
   * for a suspected mistake. Another program's numbers stay, unless `replace` is set. The game itself does not change.
   */
  review(game: Game, options?: { visits?: number; replace?: boolean } & Work): Promise<string>;
  /** Stops its workers. */
  free(): void;
}
