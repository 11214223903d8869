// Long work in slices, with progress and cancelling between them.
import { SgfError } from "../core/error.js";
import type { Work } from "./types.js";

/** Set by the build. */
declare const IS_NODE: boolean;

const SLICE_MS = 10;

/** A timer would do, but browsers delay those, and in a hidden tab by a second. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    if (IS_NODE) return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

export const cancelled = () => new SgfError("aborted", "The work was cancelled.");

/** One for the thread, since short calls that follow each other at once make one task. */
let sliceEnd = 0;

export const isSliceOver = () => performance.now() > sliceEnd;

/** Lets other tasks run, and throws if the work has been cancelled. */
export async function rest({ signal }: Work): Promise<void> {
  await nextTask();
  sliceEnd = performance.now() + SLICE_MS;
  if (signal?.aborted) throw cancelled();
}

/** Passes on the first call, and then at most one a slice. */
export function throttled<T>(call: (value: T) => void): (value: T) => void {
  let next = 0;
  return (value) => {
    if (performance.now() < next) return;
    next = performance.now() + SLICE_MS;
    call(value);
  };
}

/** Runs steps to their end. Each yields how much is done, and of how much. */
export async function paced<T>(steps: Generator<[number, number] | undefined, T>, work: Work): Promise<T> {
  let unreported: [number, number] | undefined;
  let hasReported = false;
  try {
    for (;;) {
      const step = steps.next();
      if (!step.done) unreported = step.value ?? unreported;
      // The first step is reported at once, so that a bar can appear.
      if (step.done || isSliceOver() || (unreported && !hasReported)) {
        hasReported ||= Boolean(unreported);
        if (unreported) work.onProgress?.(...unreported);
        unreported = undefined;
        if (work.signal?.aborted) throw cancelled();
        if (step.done) return step.value;
        if (isSliceOver()) await rest(work);
      }
    }
  } finally {
    steps.return(undefined as T);
  }
}

/** Calls `use` with the bounds of each run of at most `length` items, resting between them as need be. */
export async function inRuns(count: number, length: number, work: Work, use: (start: number, end: number) => unknown) {
  for (let start = 0; start < count; start += length) {
    if (start > 0 && isSliceOver()) await rest(work);
    await use(start, Math.min(start + length, count));
  }
}
