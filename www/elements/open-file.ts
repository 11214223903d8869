// The file that an element shows, and those of its games that the reader has touched.

import { type FileSummary, fileDiagnostics, fileSummary, gameToSGF, isLost } from "../core/collection.js";
import { isFreed, recordSummary, reviewedGames, toMarkedSGF } from "../core/game.js";
import { withOutsideText } from "../core/outside-text.js";
import type { Collection, Diagnostic, Game } from "../core/types.js";

/** Those of the file and of one game. */
export function repairsOf(collection: Collection, index: number, game: Game): Diagnostic[] {
  // Listing them reads the game again, which a sound one is spared.
  return [...fileDiagnostics(collection), ...(recordSummary(game).hasWarnings ? collection.diagnostics(index) : [])];
}

export class OpenFile {
  /** A relay replaces it with each later version. */
  collection: Collection;
  readonly summary: FileSummary;
  /** The game last opened, and any others with tried moves or the engine's review. */
  readonly kept = new Map<number, Game>();

  constructor(collection: Collection) {
    this.collection = collection;
    this.summary = fileSummary(collection);
  }

  /** Whether it went with a wasm instance that failed. */
  get isLost(): boolean {
    return isLost(this.collection);
  }

  open(index: number): Game {
    for (const [keptIndex, game] of this.kept) {
      const isWanted = () => keptIndex === index || reviewedGames.has(game) || recordSummary(game).hasTriedMoves;
      if (isFreed(game) || !isWanted()) this.kept.delete(keptIndex);
    }
    const game = this.kept.get(index) ?? this.collection.game(index);
    this.kept.set(index, game);
    return game;
  }

  repairs(index: number, game: Game): Diagnostic[] {
    return repairsOf(this.collection, index, game);
  }

  /** The whole file, with the moves that the reader tried. `remark` marks those that go on past the record. */
  toSGF(remark: string): string {
    const games = Array.from({ length: this.collection.length }, (_, index) => {
      const game = this.kept.get(index);
      return { index, sgf: game ? toMarkedSGF(game, remark) : gameToSGF(this.collection, index) };
    });
    return withOutsideText(this.collection, games);
  }

  /** The games are left to their finalizers, because the page may still hold them. */
  close(): void {
    this.collection.free();
  }
}
