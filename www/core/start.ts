// What the `move` and `path` attributes mean, for the elements, the plugins and the command line.
import { SgfError } from "./error.js";
import type { Game } from "./types.js";

export type Start = { move?: string | undefined; path?: string | undefined };

/** `path` beats `move`. A move past the end of the line is its last. */
export function goToStart(game: Game, { move, path }: Start): void {
  if (path) {
    if (!game.goTo(path)) throw new SgfError("bad-option", `The game has no path “${path}”.`);
  } else if (move) {
    if (!/^(\d+|last)$/.test(move)) throw new SgfError("bad-option", `move cannot be “${move}”: use a number or last.`);
    if (!game.goToMove(Number(move))) game.last();
  }
}
