// Writes that follow the user's work: at once where they are cheap, and less often where they are not.

const PAUSE_FOR_EACH_MILLISECOND = 30;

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
    notBefore = performance.now() + Math.max(leastPause, (performance.now() - start) * PAUSE_FOR_EACH_MILLISECOND);
  }
  return () => {
    if (waiting.has(now)) return;
    waiting.add(now);
    timer = window.setTimeout(now, notBefore - performance.now());
  };
}
