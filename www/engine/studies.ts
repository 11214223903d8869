// A review's side of the engine: `src/engine/study.rs` and `src/review/studied.rs` say what each call does.
import type { StudiedNode, StudyHandle } from "#wasm/sgf_review.js";
import { ask, reviewedGames } from "../core/game.js";
import type { Review } from "../core/review.js";
import type { Game } from "../core/types.js";
import { Held } from "../core/wasm/module.js";

export class Studies {
  readonly review: Review;
  readonly #network: string;

  constructor(review: Review, network: string) {
    this.review = review;
    this.#network = network;
  }

  /** The paths that a review should study. With no visits, those that have no value at all. */
  unreviewed(visits: number, replaces: boolean): string[] {
    return this.review.use((review, game) => review.unreviewed(game, this.#network, visits, replaces));
  }

  /** Nothing, if the game has no such path. */
  begin(path: string, visits: number): Held<StudyHandle> | undefined {
    const study = this.review.use((review, game) => review.study(game, path, visits, this.#network));
    return study && new Held(this.review.module, study);
  }

  insert(study: StudyHandle): void {
    this.review.use((review) => review.insertStudy(study));
  }

  show(study: StudyHandle): void {
    this.review.use((review) => review.showStudy(study));
  }

  clearInserted(): void {
    this.review.use((review) => review.clearInserted());
  }

  /** Writes what was inserted into the review's game, and says whether that changed it. An editor's can undo that. */
  write(game: Game & { setNodeTexts?(nodes: StudiedNode[]): void }, replaces: boolean): boolean {
    const nodes = this.review.use((review, reviewed) => review.studiedNodes(reviewed, replaces));
    if (!nodes.length) return false;
    reviewedGames.add(game);
    if (game.setNodeTexts) game.setNodeTexts(nodes);
    else for (const { id, text } of nodes) ask(game, (handle) => handle.setNodeText(id, text));
    return true;
  }
}
