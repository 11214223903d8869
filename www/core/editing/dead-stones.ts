// The dead stones that a user has marked while counting. They are in the document's history, and not in its text.
import type { Game, Point } from "../types.js";
import { addUndoable, transformedPoint } from "./game.js";
import type { EditableGame, Transform } from "./types.js";

/** By game and position, so that a step back and forward finds them again. */
const marked = new WeakMap<Game, Map<string, Point[] | undefined>>();

export function positionKey({ position: { stones, captures } }: Game): string {
  return `${stones} ${captures.black} ${captures.white}`;
}

/** The same array until they change. */
export function markedDead(game: Game): Point[] | undefined {
  return marked.get(game)?.get(positionKey(game));
}

/** `reverted` hears of each undo and redo of this. */
export function markDead(game: EditableGame, dead: Point[], reverted?: () => void): void {
  const positions = marked.get(game) ?? new Map();
  const position = positionKey(game);
  let other = positions.get(position);
  marked.set(game, positions.set(position, dead));
  addUndoable(game, () => {
    const current = positions.get(position);
    positions.set(position, other);
    other = current;
    reverted?.();
  });
}

/** Within a step, the marks at the cursor turn with the game. */
export function transformWithMarks(game: EditableGame, how: Transform): void {
  const dead = markedDead(game)?.map((point) => transformedPoint(game, point, how));
  game.transform(how);
  if (dead) markDead(game, dead);
}
