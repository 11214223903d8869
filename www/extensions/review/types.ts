// The data that crosses the review's boundary. `src/wasm/review.rs` names these types.
import type { Candidate, Color, Evaluation, Move, Point } from "../../core/types.js";

/** `grade` counts from 0, for an accurate move, to 5. */
export type Loss = { grade: number; isMistake: boolean; points?: number; winRate?: number };

export type Value = Pick<Evaluation, "blackWinRate" | "blackLead">;

export type Step = Omit<Evaluation, "candidates"> & {
  depth: number;
  move: Move | null;
  loss?: Loss;
  /** In place of this move. */
  better?: Candidate;
};

/** How many moves have each grade, the mean losses, and the depths of the worst moves. */
export type Report = { grades: number[]; points?: number; winRate?: number; worst: number[] };

export type PlotPath = "black" | "white" | "winRate" | "lead" | "mistakes" | "bigMistakes";
export type Plot = Record<PlotPath, string> & {
  width: number;
  height: number;
  leadScale: number;
  ticks: { x: number; moveNumber: number }[];
};

/** `length` counts every node; `steps` has only those that the file says something of. */
export type Line = Record<Color, Report> & { length: number; steps: Step[]; hasCandidates: boolean; plot: Plot };

export type RatedCandidate = { candidate: Candidate; loss?: Loss };
export type Preview = { stones: Uint8Array; numbers: { point: Point; number: number }[] };
/** `isJudged`: the node's annotations are the program's too. */
export type Folded = { kept: string; machine: string; isJudged?: boolean };
export type Speaker = { name: string; lines: number; isPlayer: boolean };
