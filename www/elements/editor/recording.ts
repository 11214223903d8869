// Playing a move. Someone who records a game, takes a slip back and plays on, goes on with the main line.
import { nodeCount, overtakesMainLine } from "../../core/editing/game.js";
import type { Game, Point } from "../../core/types.js";
import type { Editor } from "./editor.js";

/** For each game, the first node that the user played. What was there before is no slip of theirs. */
const firstRecorded = new WeakMap<Game, number>();

/** The lines that there are now keep their order, whatever is played later. */
export function keepOrder(game: Game): void {
  firstRecorded.delete(game);
}

/** False if the move is illegal. */
export function playMove(editor: Editor, point: Point | null): boolean {
  const { game } = editor;
  const newNode = nodeCount(game);
  return editor.document.step(() => {
    if (!game.play(point)) return false;
    if (editor.tool !== "play" || editor.nodeId !== newNode) return true;
    const first = firstRecorded.get(game) ?? newNode;
    firstRecorded.set(game, first);
    if (overtakesMainLine(game, first)) {
      game.promote();
      editor.tellLater(editor.t("slipKept"));
    }
    return true;
  });
}
