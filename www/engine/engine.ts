// The public `Engine`, over a team.
import { badArgument } from "../core/arguments.js";
import { DISPOSE } from "../core/disposable.js";
import { OpenGame, startReviews } from "../core/game.js";
import { copyOf, openReview } from "../core/open-review.js";
import type { Evaluation, Game } from "../core/types.js";
import { readNetwork } from "./network.js";
import { complete, REVIEW_VISITS, reviewMainLine } from "./review.js";
import { Studies } from "./studies.js";
import type { Team } from "./team.js";
import type { Engine, EngineOptions, Work } from "./types.js";
import { type Platform, startWorkers } from "./workers.js";

function checkCount(name: string, count: number | undefined, most: number): void {
  if (count !== undefined && !(Number.isInteger(count) && count >= 1 && count <= most))
    badArgument(name, `a whole number from 1 to ${most}`);
}

/** While the engine works, the game may move, change or be freed. */
async function withCopy<T>(game: Game, network: string, use: (copy: Game, studies: Studies) => Promise<T>): Promise<T> {
  if (!(game instanceof OpenGame)) badArgument("game", "a Game");
  const copy = copyOf(game);
  const review = openReview(copy);
  try {
    await startReviews(copy);
    return await use(copy, new Studies(review, network));
  } finally {
    review.free();
    copy.free();
  }
}

export class TeamEngine implements Engine {
  readonly network: string;
  readonly #team: Team;

  constructor(team: Team) {
    this.#team = team;
    this.network = team.network;
  }

  async evaluate(game: Game, { visits = 100, ...work }: { visits?: number } & Work = {}): Promise<Evaluation> {
    checkCount("visits", visits, 1e6);
    return withCopy(game, this.network, async ({ path }, studies) => {
      const study = studies.begin(path, visits) ?? badArgument("game", "at one of its nodes");
      const evaluation = await complete(study, this.#team.analysts[0], work, (handle) => handle.evaluation());
      work.onProgress?.(visits, visits);
      return evaluation;
    });
  }

  async review(game: Game, options: Parameters<Engine["review"]>[1] = {}): Promise<string> {
    const { visits = REVIEW_VISITS, replace: replaces = false } = options;
    checkCount("visits", visits, 1e6);
    return withCopy(game, this.network, async (copy, studies) => {
      await reviewMainLine(studies, this.#team, { ...options, visits, replaces });
      studies.write(copy, replaces);
      return copy.toSGF();
    });
  }

  free(): void {
    this.#team.free();
  }

  [DISPOSE](): void {
    this.free();
  }
}

export async function startEngine(platform: Platform, options: EngineOptions): Promise<Engine> {
  checkCount("threads", options?.threads, 64);
  return new TeamEngine(await startWorkers(platform, await readNetwork(options?.network, options ?? {}), options));
}
