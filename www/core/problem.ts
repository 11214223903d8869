// A problem that is being solved in a game. `src/game/problem` knows the conventions.
import type { Attempt, GameHandle, ProblemHandle, Problem as Task, Verdict } from "#wasm/sgf_viewer.js";
import { ask, heldBy, isFreed, navigate } from "./game.js";
import { verdictPhrases } from "./languages/verdicts.js";
import type { Game, Move, Point } from "./types.js";
import { Held } from "./wasm/module.js";

/** How many ways there are to show a problem. 0 is as it is, and half this only swaps its colours. */
export const VARIETIES = 16;

export class Problem {
  readonly task: Task;
  readonly #game: Game;
  readonly #held: Held<ProblemHandle>;

  /** Takes the game to where the solver is to play; in a book, at this page. `variety` is one of `VARIETIES`. */
  constructor(game: Game, page: number, variety = 0) {
    this.#game = game;
    this.#held = navigate(
      game,
      (handle, wasm) => new Held(heldBy(game).module, new wasm.ProblemHandle(handle, page, variety, verdictPhrases())),
    );
    this.task = this.#held.use((problem) => problem.task());
  }

  #go<T>(call: (problem: ProblemHandle, game: GameHandle) => T): T {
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
    return this.#go((problem, game) => problem.hint(game)) ?? null;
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

  /** Also gives the game back as it was. */
  free(): void {
    if (!this.#held.isFreed && !isFreed(this.#game)) this.#go((problem, game) => problem.revertTemporaryEdits(game));
    this.#held.free();
  }
}
