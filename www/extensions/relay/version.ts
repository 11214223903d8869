// Reading a later version of a file, and putting it into the games that are open.
import { fileDiagnostics } from "../../core/collection.js";
import { ask, isFreed } from "../../core/game.js";
import type { Collection, Game } from "../../core/types.js";
import type { OpenFile } from "../../elements/open-file.js";

/** How a game stands at the end of its main line. */
export type Standing = {
  moveNumber: number;
  isOver: boolean;
  /** Differs whenever the clock that is running must start again. */
  turn: string;
};

/** A game in progress may have `?` there, or words such as “Playing”. */
const FINAL_RESULT = /^([BW]\+|0$|draw|jigo|void)/i;

export function withGame<T>(collection: Collection, index: number, use: (game: Game) => T): T {
  const game = collection.game(index);
  try {
    return use(game);
  } finally {
    game.free();
  }
}

/** Moves the game to its end. */
export function standingOf(game: Game): Standing {
  game.last();
  const { moveNumber, move, blackClock, whiteClock } = game.node;
  return {
    moveNumber,
    isOver: FINAL_RESULT.test(game.info.result ?? ""),
    turn: JSON.stringify([moveNumber, move, game.position.toPlay === "B" ? blackClock : whiteClock]),
  };
}

export function isCutShort(collection: Collection): boolean {
  const diagnostics = [...fileDiagnostics(collection), ...collection.diagnostics(collection.length - 1)];
  return diagnostics.some(({ code }) => code === "truncated");
}

/** Whether that changed it; nothing if `later` does not fit. It fires no `navigate`. */
export function updateGame(game: Game, later: Game, follows: boolean): boolean | undefined {
  return ask(game, (handle) => ask(later, (version) => handle.update(version, follows)));
}

/** The file takes the collection, and brings up to date the games that it keeps for their tried moves. */
export function updateFile(file: OpenFile, collection: Collection, shown: Game): void {
  for (const [index, game] of file.kept) {
    if (game === shown || isFreed(game)) continue;
    try {
      if (withGame(collection, index, (later) => updateGame(game, later, true)) === undefined) file.kept.delete(index);
    } catch {
      // The file has no such game just now. The tried moves wait for one that does.
    }
  }
  file.collection.free();
  file.collection = collection;
}
