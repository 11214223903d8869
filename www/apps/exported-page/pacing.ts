// Writes that follow the user's work: at once where they are cheap, and less often where they are not.

const PAUSE_FOR_EACH_MILLISECOND = 30;
/** A write that the system happened to interrupt must not hold the next one up for long. */
const LONGEST_PAUSE = 5000;

const waiting = new Set<() => void>();

export function writeAllNow(): void {
  for (const write of waiting) write();
}

addEventListener("pagehide", writeAllNow);
document.addEventListener("visibilitychange", writeAllNow);

/** Returns the function that asks for a write. */
export function paced(write: () => void, leastPause: number): () => void {
  let timer = 0;
  let notBefore = 0;
  function now(): void {
    clearTimeout(timer);
    waiting.delete(now);
    const start = performance.now();
    write();
    const pause = Math.min((performance.now() - start) * PAUSE_FOR_EACH_MILLISECOND, LONGEST_PAUSE);
    notBefore = performance.now() + Math.max(leastPause, pause);
  }
  return () => {
    if (waiting.has(now)) return;
    waiting.add(now);
    timer = window.setTimeout(now, notBefore - performance.now());
  };
}
