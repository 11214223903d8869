// Asking about one position: the live analysis, the engine's own move, and its verdict on a reader's.
import type { StudyHandle } from "#wasm/sgf_review.js";
import { abortError } from "../../core/scheduler.js";
import type { Evaluation, Move } from "../../core/types.js";
import type { Verdict } from "../../elements/viewer/controller.js";
import { complete } from "../../engine/review.js";
import type { Job } from "./context.js";

const LIVE_VISITS = 2000;
/** A step is short, because a review may be waiting for the same worker. */
const LONGEST_STEP = 64;
const PLAYING_VISITS = 400;
const PLAYING_MS = 1500;
const JUDGING_VISITS = 24;

function study({ studies }: Job, path: string, visits: number) {
  const begun = studies.begin(path, visits);
  if (!begun) throw abortError();
  return begun;
}

/** Searches ever deeper, until `use` returns false or `most` is reached. */
async function deepen(job: Job, most: number, use: (study: StudyHandle, visits: number) => boolean): Promise<void> {
  const { path } = job.game;
  for (let visits = 4; ; visits = Math.min(most, visits + Math.min(visits, LONGEST_STEP))) {
    const goesOn = await complete(study(job, path, visits), job.team.analysts[0], job, (found) => use(found, visits));
    if (!goesOn || visits === most) return;
  }
}

export function analyse(job: Job, onFound: (evaluation: Evaluation, visits: number) => void): Promise<void> {
  return deepen(job, LIVE_VISITS, (found, visits) => {
    job.studies.show(found);
    job.redraw();
    onFound(found.evaluation(), visits);
    return true;
  });
}

export async function think(job: Job): Promise<Evaluation> {
  const end = performance.now() + PLAYING_MS;
  let evaluation!: Evaluation;
  await deepen(job, PLAYING_VISITS, (found) => {
    evaluation = found.evaluation();
    return performance.now() < end;
  });
  return evaluation;
}

export function judge(job: Job, path: string, move: Move): Promise<Verdict> {
  const begun = study(job, path, JUDGING_VISITS);
  begun.use((handle) => handle.compare(move));
  return complete(begun, job.team.analysts[0], job, (found) => ({
    loss: found.loss(),
    best: found.evaluation().candidates[0],
  }));
}
