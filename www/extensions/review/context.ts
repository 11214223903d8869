// What the review's panels share.

import type { Line, Step } from "#wasm/sgf_review.js";
import type { Review } from "../../core/review.js";
import type { Controller } from "../../elements/viewer/controller.js";
import type { Words } from "./words.js";

/** The panels are made anew for each game and language, so these hold for as long as they last. */
export type Context = {
  viewer: Controller;
  record: Review;
  words: Words;
  /** Aborted when the panels go. */
  signal: AbortSignal;
  choices: ReaderChoices;
};

/** These outlast the panels. */
export type ReaderChoices = {
  mistakesOf: "B" | "W" | "both";
  showsCandidates: boolean;
  showsTerritory: boolean;
  showsEngineText: boolean;
  chat: "all" | "some" | "none";
  chosenNames: Set<string>;
};

/** The current line, and the cursor's place in it. `mainLine` is the game as played, wherever the cursor is. */
export type LinePosition = { line: Line; mainLine: Line; byDepth: Map<number, Step>; depth: number };
