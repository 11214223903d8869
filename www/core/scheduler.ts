// Long work in slices, so that the thread never blocks for long. No DOM: pages, workers and Node all use it.
import { SgfError } from "./error.js";

/** A call that is cancelled rejects with the code `aborted`, and changes nothing. */
export type Work = { signal?: AbortSignal; onProgress?: (done: number, total: number) => void };

const SLICE_MILLISECONDS = 10;

/** One for the thread, since short calls that follow each other at once make one task. */
let sliceEnd = 0;

export const isSliceOver = () => performance.now() > sliceEnd;

/** For work that begins in a task of its own, such as a click. */
export function startSlice(): void {
  sliceEnd = performance.now() + SLICE_MILLISECONDS;
}

export const abortError = () => new SgfError("aborted", "The work was cancelled.");

/**
 * Lets other tasks run, then starts a slice, and throws if the work has been cancelled.
 * Unlike a timer, a message is not delayed in a hidden tab or after a few rounds.
 */
export async function nextSlice({ signal }: Work = {}): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
  startSlice();
  if (signal?.aborted) throw abortError();
}

/** Runs steps to their end. Each yields how much is done, and of how much. */
export async function runSteps<T>(steps: Generator<[number, number] | undefined, T>, work: Work): Promise<T> {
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
        if (work.signal?.aborted) throw abortError();
        if (step.done) return step.value;
        if (isSliceOver()) await nextSlice(work);
      }
    }
  } finally {
    steps.return(undefined as T);
  }
}

/** Calls `use` with the bounds of each batch of at most `size` items. */
export async function inBatches(count: number, size: number, work: Work, use: (start: number, end: number) => unknown) {
  for (let start = 0; start < count; start += size) {
    if (start > 0 && isSliceOver()) await nextSlice(work);
    await use(start, Math.min(start + size, count));
  }
}

/** Passes on the first call, and then at most one a slice. */
export function throttle<T>(call: (value: T) => void): (value: T) => void {
  let next = 0;
  return (value) => {
    if (performance.now() < next) return;
    next = performance.now() + SLICE_MILLISECONDS;
    call(value);
  };
}

// A queue, for many callers with a little work each, such as a page of hundreds of boards.

/** Its promise keeps later jobs waiting until the next slice at most, so that a fetch holds nobody up. */
export type Job = () => Promise<void> | void;

/** More than these in one task, and making them has already taken its share of time. */
const JOBS_STARTED_AT_ONCE = 2;
const jobs: Job[] = [];
const afterJobs: (() => void)[] = [];
/** It stays so until a later task finds the queue empty. */
let isRunning = false;

async function runJobs(): Promise<void> {
  isRunning = jobs.length + afterJobs.length > 0;
  if (!isRunning) return;
  nextSlice().then(runJobs);
  do {
    const pending = jobs.shift()?.();
    if (pending) await pending;
  } while (jobs.length && !isSliceOver());
  for (const callback of afterJobs.splice(0)) callback();
}

function startJobs(): void {
  if (isRunning) return;
  isRunning = true;
  queueMicrotask(async () => {
    if (jobs.length > JOBS_STARTED_AT_ONCE) await nextSlice();
    else startSlice();
    runJobs();
  });
}

export function enqueue(job: Job): void {
  jobs.push(job);
  startJobs();
}

/** For the rest of what a job has begun, so that the first caller is finished first. */
export function enqueueFirst(...rest: Job[]): void {
  jobs.unshift(...rest);
  startJobs();
}

/** From a job: for what is cheaper when done for all of the slice's jobs together, such as layout. */
export function afterSlice(callback: () => void): void {
  afterJobs.push(callback);
}

// Writes that follow the user's work: at once where they are cheap, and less often where they are not.

const PAUSE_FOR_EACH_MILLISECOND = 30;
/** A write that the system happened to interrupt must not hold the next one up for long. */
const LONGEST_PAUSE_MILLISECONDS = 5000;
const pendingWrites = new Set<() => void>();

export function flushWrites(): void {
  for (const write of pendingWrites) write();
}

/** Returns the function that asks for a write. */
export function throttleWrites(write: () => void, leastPause: number): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let notBefore = 0;
  function writeNow(): void {
    clearTimeout(timer);
    pendingWrites.delete(writeNow);
    const start = performance.now();
    write();
    const pause = Math.min((performance.now() - start) * PAUSE_FOR_EACH_MILLISECOND, LONGEST_PAUSE_MILLISECONDS);
    notBefore = performance.now() + Math.max(leastPause, pause);
  }
  return () => {
    if (pendingWrites.has(writeNow)) return;
    pendingWrites.add(writeNow);
    timer = setTimeout(writeNow, Math.max(0, notBefore - performance.now()));
  };
}
