// A problem that is being solved in a game. `src/game/problem` knows the conventions.
import * as wasm from "#wasm/sgf_viewer.js";
import { Held } from "./boundary.js";
import { ask, navigate } from "./game.js";
import type { Attempt, Task, Verdict } from "./plain.js";
import type { Game, Move, Point } from "./types.js";

export class Problem {
  readonly task: Task;
  readonly #game: Game;
  readonly #held: Held<wasm.ProblemHandle>;

  /** Takes the game to where the solver is to play; in a book, at this page. */
  constructor(game: Game, page: number) {
    this.#game = game;
    this.#held = navigate(game, (handle) => new Held(() => new wasm.ProblemHandle(handle, page)));
    this.task = this.#held.use((problem) => problem.task());
  }

  #go<T>(call: (problem: wasm.ProblemHandle, game: wasm.GameHandle) => T): T {
    return navigate(this.#game, (game) => this.#held.use((problem) => call(problem, game)));
  }

  attempt(point: Point | null): Attempt {
    return this.#go((problem, game) => problem.attempt(game, point));
  }

  reply(): void {
    this.#go((problem, game) => problem.reply(game, Math.random() * 1e6));
  }

  verdict(isAfterUnlistedMove: boolean): Verdict | undefined {
    return this.#go((problem, game) => problem.verdict(game, isAfterUnlistedMove));
  }

  /** The solver's move that leads to success, if one still does. */
  hint(): Move | null {
    return this.#go((problem, game) => problem.hint(game));
  }

  /** What to read here, without the words that are there for programs. */
  comment(): string {
    return ask(this.#game, (game) => this.#held.use((problem) => problem.comment(game)));
  }

  restart(): void {
    this.#go((problem, game) => problem.restart(game));
  }

  /** Goes back to the start, from where `next` then follows a solution. */
  showSolution(): void {
    this.#go((problem, game) => problem.showSolution(game));
  }

  free(): void {
    this.#held.free();
  }
}
