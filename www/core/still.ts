// What the core says about still pictures and `$$` text, beyond drawing them.
import type { Omission } from "#wasm/sgf_viewer.js";
import { toFigureTexts } from "./arguments.js";
import { ask } from "./game.js";
import { bytesOf, openingOf } from "./input.js";
import type { Start } from "./start.js";
import type { FigureOptions, Game, Input, ParseOptions } from "./types.js";
import { anyCore } from "./wasm/modules.js";

/** A still picture shows the moves or the position that it names, and else the record's first figure. */
export function stillOptions(options: FigureOptions & Start): FigureOptions {
  return { ...options, moves: options.moves || (options.move || options.path ? "none" : "1-") };
}

/** What `toDiagram` leaves out with these options. */
export function diagramOmissions(game: Game, options: FigureOptions): Omission[] {
  return ask(game, (handle) => handle.diagramOmissions(toFigureTexts(options)));
}

/** Whether a figure of all the moves so far has just the stones and markup of the position. */
export function canNumberPosition(game: Game): boolean {
  return ask(game, (handle) => handle.canNumberPosition());
}

/** Each diagram of `$$` text by itself, in the order of the collection that it opens as. */
export function diagramTexts(input: Input, options: ParseOptions = {}): string[] {
  const { encoding, country } = openingOf({ input }, options);
  return anyCore().call((wasm) => wasm.diagramTexts(bytesOf(input), encoding, country));
}
