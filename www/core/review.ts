// A game's review: engines' numbers and servers' chat. It follows the game's changes by itself.
import type {
  Folded,
  Line,
  Loss,
  Preview,
  RatedCandidate,
  GameHandle as ReviewedGame,
  ReviewHandle,
  Speaker,
} from "#wasm/sgf_review.js";
import type { GameHandle } from "#wasm/sgf_viewer.js";
import type { Evaluation, Move } from "./types.js";
import type { Held } from "./wasm/module.js";
import { modules, type ReviewCore } from "./wasm/modules.js";

/** The editor's module reads reviews itself. The viewer's, to stay small, leaves them to a module of their own. */
const needsReplica = (game: Held<GameHandle>) => game.module !== modules.editor;

export class Review {
  readonly #game: Held<GameHandle>;
  #replica: Held<ReviewedGame, ReviewCore> | undefined;
  /** The game's, when the replica was last patched. */
  #revision: number | undefined;
  #held: Held<ReviewHandle> | undefined;

  constructor(game: Held<GameHandle>) {
    this.#game = game;
  }

  #currentReplica(): Held<ReviewedGame, ReviewCore> {
    if (!this.#replica || this.#replica.isLost) {
      modules.review.startSync();
      this.#replica = modules.review.hold((wasm) => wasm.newReplica());
      this.#revision = undefined;
    }
    const patch = this.#game.use((game) => game.patchSince(this.#revision));
    if (patch) this.#revision = this.#replica.use((replica, wasm) => wasm.applyPatch(replica, patch));
    return this.#replica;
  }

  /** The module that it is in, once it has been used. */
  get module() {
    return (this.#held as Held<ReviewHandle>).module;
  }

  /** For `www/engine`, whose calls a page without the engine need not load. */
  use<T>(call: (review: ReviewHandle, game: ReviewedGame) => T): T {
    const reviewed = needsReplica(this.#game)
      ? this.#currentReplica()
      : (this.#game as unknown as Held<ReviewedGame, ReviewCore>);
    if (!this.#held || this.#held.isLost) this.#held = reviewed.hold((game, wasm) => new wasm.ReviewHandle(game));
    const held = this.#held;
    return reviewed.use((game) => held.use((review) => call(review, game)));
  }

  /** Reads a few milliseconds' worth of the line through `path`. True once all of it is read. */
  prepare(path: string): boolean {
    return this.use((review, game) => review.prepare(game, path));
  }

  evaluations(path: string): Evaluation[] {
    return this.use((review, game) => review.evaluations(game, path));
  }

  line(path: string, length = Infinity): Line {
    return this.use((review, game) => review.line(game, path, length));
  }

  /** At a depth of the line last asked for. */
  candidates(depth: number): RatedCandidate[] {
    return this.use((review) => review.candidates(depth));
  }

  /** Likewise. */
  ownership(depth: number): Float32Array | undefined {
    return this.use((review) => review.ownership(depth));
  }

  rate(path: string, guess: Move): Loss | undefined {
    return this.use((review, game) => review.rate(game, path, guess));
  }

  preview(path: string, line: Move[]): Preview | undefined {
    return this.use((review, game) => review.preview(game, path, line));
  }

  /** With `speakers`, only their chat is kept. */
  fold(comment: string, speakers?: string[]): Folded {
    return this.use((review, game) => review.fold(game, comment, speakers));
  }

  /** The depths, on the line through `path`, that have more than an engine's text and variations, or hidden chat. */
  landmarks(path: string, speakers?: string[]): Uint32Array {
    return this.use((review, game) => review.landmarks(game, path, speakers));
  }

  speakers(): Speaker[] {
    return this.use((review, game) => review.speakers(game));
  }

  /** `src/review/svg.rs` names the texts. */
  svg(path: string, theme: string, texts: (name: string) => string): string {
    return this.use((review, game) => review.svg(game, path, theme, texts));
  }

  /** The game as SGF, without what is unwanted. */
  stripped(unwanted: { analysis: boolean; chat: boolean }, omit: string[] = []): string {
    return this.use((review, game) => review.stripped(game, unwanted.analysis, unwanted.chat, String(omit)));
  }

  free(): void {
    this.#held?.free();
    this.#replica?.free();
  }
}
