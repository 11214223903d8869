// How long a frame stays, in milliseconds.
import type { Range } from "./size.js";

/** Browsers slow a frame of under 20 ms down to 100. */
export const GIF_DELAY: Range = { least: 20, usual: 600, most: 60_000 };

/** The last position stays long enough to be read, and to show that the loop is over. */
export function finalDelay(delay: number): number {
  return delay + 2500;
}
