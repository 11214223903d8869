// Still figures as data for the canvas, and the names of points.

import type { Kifu, StillFigure, TitlePart, Words } from "#wasm/sgf_viewer.js";
import { toFigureTexts } from "./arguments.js";
import { ask } from "./game.js";
import type { FigureOptions, Game, Point } from "./types.js";
import { anyCore } from "./wasm/modules.js";

/** With a `step`, only so many of the figure's moves are drawn. */
export function stillFigure(game: Game, options: FigureOptions, words: Words, step?: number): StillFigure {
  return ask(game, (handle) => handle.still(toFigureTexts(options), words, step));
}

export function kifuOf(
  game: Game,
  options: FigureOptions,
  words: Words,
  movesPerFigure: number | undefined,
  variations: string,
): Kifu {
  return ask(game, (handle) => handle.kifu(toFigureTexts(options), words, movesPerFigure, variations));
}

/** A title's words and links. A bare name is appended to `wiki`. */
export function titleParts(title: string, wiki: string): TitlePart[] {
  return anyCore().call((wasm) => wasm.titleParts(title, wiki));
}

/** The name that players use, such as `Q16`. */
export function pointName({ x, y }: Point, board: Pick<Game, "height">): string {
  return anyCore().call((wasm) => wasm.columnName(x)) + (board.height - y);
}

export function pointNamed(game: Game, name: string): Point | null {
  return ask(game, (handle) => handle.pointNamed(name)) ?? null;
}

export function samePoint(a: Point | null | undefined, b: Point | null | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}
