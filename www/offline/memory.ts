// What the reader has done with a record, as plain data. It outlasts the viewer, and the workbench stores it.
import { gameToSGF } from "../core/collection.js";
import { recordSummary } from "../core/game.js";
import { parse } from "../core/parse.js";
import type { Game, Point } from "../core/types.js";
import type { Study } from "./page-format.js";

/** `from` is the path that it was played at, and `path` its own. */
export type TriedMove = { game: number; from: string; path: string; point: Point | null };

export type Memory = Study & {
  game?: number;
  /** The path last shown, by game. */
  places?: Record<number, string>;
  /** Where guessing began. */
  start?: string | undefined;
  /** In the order in which they were tried. */
  tried?: TriedMove[];
  /** The charset chosen for the file, and those for single games. */
  encoding?: string | undefined;
  gameEncodings?: Record<number, string>;
  isEditing?: boolean;
  /** The id of the file, and the game in it, that this was copied from to be edited. */
  copyOf?: { id: string; game: number };
  isOpeningTree?: boolean;
};

export function notePlace(memory: Memory, index: number, game: Game): void {
  const [{ node, path }, from] = [game, memory.places?.[index] ?? "0"];
  const isKnown = memory.tried?.some((move) => move.game === index && move.path === path);
  if (node.tried && !isKnown)
    memory.tried = [...(memory.tried ?? []), { game: index, from, path, point: node.move?.point ?? null }];
  noteDiscarding(memory, index, game);
  memory.game = index;
  memory.places = { ...memory.places, [index]: path };
}

/** Tried moves can go without the cursor moving. */
export function noteDiscarding(memory: Memory, index: number, game: Game): void {
  if (!recordSummary(game).hasTriedMoves) memory.tried = memory.tried?.filter((move) => move.game !== index) ?? [];
}

export function replayTried({ tried = [] }: Memory, gameAt: (index: number) => Game): void {
  for (const { game: index, from, point } of tried) {
    const game = gameAt(index);
    if (game.goTo(from)) game.play(point);
  }
}

/** The record in the charsets that were chosen for it. With several, its games are read apart and joined. */
export async function asChosen(content: Blob | string, { encoding = "", gameEncodings = {} }: Memory) {
  if (typeof content === "string" || !Object.keys(gameEncodings).length) return { input: content, encoding };
  using whole = await parse(content, { encoding });
  const texts = Array.from({ length: whole.length }, (_, index) => gameToSGF(whole, index));
  for (const label of new Set(Object.values(gameEncodings))) {
    using other = await parse(content, { encoding: label });
    if (other.length !== whole.length) throw new Error("In that charset the file does not divide into the same games.");
    for (const [index, own] of Object.entries(gameEncodings)) {
      if (own === label) texts[Number(index)] = gameToSGF(other, Number(index));
    }
  }
  return { input: texts.join(""), encoding: "" };
}
