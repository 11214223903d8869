// What the engine's jobs share.
import type { Game } from "../../core/types.js";
import type { Controller } from "../../elements/viewer/controller.js";
import type { Studies } from "../../engine/studies.js";
import type { Team } from "../../engine/team.js";
import type { ReviewKey } from "../review/messages.js";
import type { EngineKey } from "./messages.js";

export type Viewer = Controller<EngineKey | ReviewKey>;

/** It lasts until its signal is aborted, which it is when the game goes. */
export type Job = {
  viewer: Viewer;
  game: Game;
  studies: Studies;
  team: Team;
  signal: AbortSignal;
  /** Has the review's panels show what has been inserted. */
  redraw(): void;
};
