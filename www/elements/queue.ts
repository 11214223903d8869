// Runs the elements' work in slices, so that a page of hundreds never blocks for long.
import { drawPendingBoards } from "../ui/board/board.js";

/** Does the work, and returns what to do once its boards are drawn. */
// biome-ignore lint/suspicious/noConfusingVoidType: most jobs have nothing to do afterwards
export type Job = () => (() => void) | void;

const SLICE_MILLISECONDS = 10;
const JOBS_OF_ONE_ELEMENT = 4;
const jobs: Job[] = [];
let isScheduled = false;

function runSlice(): void {
  isScheduled = jobs.length > 0;
  if (!isScheduled) return;
  nextTask(runSlice);
  const deadline = performance.now() + SLICE_MILLISECONDS;
  const finishes: ReturnType<Job>[] = [];
  do finishes.push(jobs.shift()?.());
  while (jobs.length && performance.now() < deadline);
  drawPendingBoards();
  for (const finish of finishes) finish?.();
}

/** Unlike a timer, a message is not delayed in a hidden tab or after a few rounds. */
export function nextTask(callback: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(0);
}

/** The queue stays scheduled until a later task finds it empty. */
export function enqueue(job: Job): void {
  jobs.push(job);
  // One element starts at once. Making many has already taken this task's share of time.
  if (!isScheduled) queueMicrotask(() => (jobs.length > JOBS_OF_ONE_ELEMENT ? nextTask(runSlice) : runSlice()));
  isScheduled = true;
}
