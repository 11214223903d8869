// Whatever answers a review's questions: our own workers, or the user's KataGo.
import type { Answer, Query } from "#wasm/sgf_engine.js";

export type Analyst = (query: Query, signal?: AbortSignal, onVisitsLeft?: (left: number) => void) => Promise<Answer>;

export interface Team {
  readonly network: string;
  /** They can all work at once. */
  readonly analysts: [Analyst, ...Analyst[]];
  free(): void;
}
