// A game as a person reads it in the viewer. `src/game/reading.rs` and `layout.rs` have the rules.
import type { GameHandle, LayoutHandle, ReadingHandle, Scene, TreeExtent, TreeNode, Words } from "#wasm/sgf_viewer.js";
import { toFigureTexts } from "./arguments.js";
import { ask, heldBy, navigate } from "./game.js";
import type { FigureOptions, Game, Move, Point } from "./types.js";
import type { Held } from "./wasm/module.js";

export type ReadingSettings = { isProblem: boolean; isTesting: boolean; prefersSiblings: boolean };

type Call<T> = (reading: ReadingHandle, game: GameHandle) => T;

export class Reading {
  readonly #game: Game;
  readonly #held: Held<ReadingHandle>;
  readonly #layout: Held<LayoutHandle>;

  /** Throws if the options make no sense for the game. */
  constructor(game: Game, options: FigureOptions, { isProblem, isTesting, prefersSiblings }: ReadingSettings) {
    this.#game = game;
    this.#held = heldBy(game).hold(
      (handle, wasm) => new wasm.ReadingHandle(handle, toFigureTexts(options), isProblem, isTesting, prefersSiblings),
    );
    this.#layout = heldBy(game).module.hold((wasm) => new wasm.LayoutHandle());
  }

  #ask<T>(call: Call<T>): T {
    return ask(this.#game, (game) => this.#held.use((reading) => call(reading, game)));
  }

  #go<T>(call: Call<T>): T {
    return navigate(this.#game, () => this.#ask(call));
  }

  /** `attempt` is a move to show that is not in the record. */
  scene(attempt?: Move): Scene {
    return this.#ask((reading, game) => reading.scene(game, attempt));
  }

  /** Whether the record says which variations to offer. */
  get hasOwnStyle(): boolean {
    return this.#ask((reading, game) => reading.hasOwnStyle(game));
  }

  /** One for each node of the current line. */
  summaries(): Uint32Array {
    return this.#ask((reading, game) => reading.summaries(game));
  }

  describePoint(point: Point, words: Words, attempt?: Move): string {
    return this.#ask((reading, game) => reading.describePoint(game, attempt, point, words));
  }

  /** As near as the current line reaches. */
  goToDepth(depth: number): void {
    this.#go((reading, game) => reading.goToDepth(game, depth));
  }

  skipMoves(count: number): void {
    this.#go((reading, game) => reading.skipMoves(game, count));
  }

  choose(index: number): void {
    this.#go((reading, game) => reading.choose(game, index));
  }

  switchVariation(step: 1 | -1): void {
    this.#go((reading, game) => reading.switchVariation(game, step));
  }

  /** Whether the record has a move or a variation there. */
  followPoint(point: Point | null): boolean {
    return this.#go((reading, game) => reading.followPoint(game, point));
  }

  /** `left` is the id of the last node of the game as played that the reader was at. */
  backToGame(left?: number): void {
    this.#go((reading, game) => reading.backToGame(game, left));
  }

  /** Lays the tree out in so many rows, or for a wide fork, in so many squeezed ones. */
  layOutTree(rows: number, squeezed: number): TreeExtent {
    return this.#ask((reading, game) => this.#layout.use((layout) => layout.update(game, reading, rows, squeezed)));
  }

  treeNodes(left: number, right: number): TreeNode[] {
    return this.#ask((_, game) => this.#layout.use((layout) => layout.window(game, left, right)));
  }

  goToTreeNode(column: number, row: number): void {
    this.#go((_, game) => this.#layout.use((layout) => layout.goTo(game, column, row)));
  }

  free(): void {
    this.#held.free();
    this.#layout.free();
  }
}
