// Having a team study a game. The core says what to ask, and this shares the positions out.
import type { StudyHandle } from "#wasm/sgf_review.js";
import { abortError } from "../core/scheduler.js";
import type { Held } from "../core/wasm/module.js";
import type { Studies } from "./studies.js";
import type { Analyst, Team } from "./team.js";
import type { Work } from "./types.js";

export const REVIEW_VISITS = 16;

/** Answers a study's questions, gives it to `use`, and frees it. */
export async function complete<T>(
  study: Held<StudyHandle>,
  analyst: Analyst,
  { signal, onProgress }: Work,
  use: (study: StudyHandle) => T,
): Promise<T> {
  const next = () => study.use((handle) => handle.query());
  try {
    for (let query = next(); query; query = next()) {
      const { maxVisits } = query;
      const answer = await analyst(query, signal, (left) => onProgress?.(maxVisits - left, maxVisits));
      if (signal?.aborted) throw abortError();
      study.use((handle) => handle.take(answer));
    }
    return study.use(use);
  } finally {
    study.free();
  }
}

export type ReviewOptions = Work & { visits: number; replaces: boolean };

/** Inserts the main line's evaluations into the review: first one visit of each position, for the graph, and then all. */
export async function reviewMainLine(studies: Studies, team: Team, options: ReviewOptions): Promise<void> {
  const { visits, replaces, onProgress } = options;
  const stop = new AbortController();
  const signal = options.signal ? AbortSignal.any([options.signal, stop.signal]) : stop.signal;
  const wanted = studies.unreviewed(visits, replaces);
  const blank = studies.unreviewed(0, replaces);
  const quick = visits > 1 ? blank : [];
  const total = quick.length + wanted.length * visits;
  let done = 0;

  const shares = team.analysts.map((): string[] => []);
  shares[0] = wanted;

  /** An analyst goes along its own share, since its tree serves for the next position. Then it takes half of another's. */
  function nextFor(index: number): string | undefined {
    if (!shares[index]?.length) {
      const longest = shares.reduce((one, other) => (other.length > one.length ? other : one));
      shares[index] = longest.splice(longest.length >> 1);
    }
    return shares[index]?.shift();
  }

  async function work(analyst: Analyst, index: number): Promise<void> {
    for (;;) {
      const count = quick.length ? 1 : visits;
      const path = quick.shift() ?? nextFor(index);
      if (path === undefined) return;
      const study = studies.begin(path, count);
      // The game may have been cut short meanwhile.
      if (!study) continue;
      if (count > 1) study.use((handle) => handle.compare());
      await complete(study, analyst, { signal }, (handle) => studies.insert(handle));
      done += count;
      onProgress?.(done, total);
    }
  }

  await Promise.all(team.analysts.map(work)).finally(() => stop.abort());
}
