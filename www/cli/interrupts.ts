// Lets work clean up before a signal ends the process.
import { setImmediate as nextTurn } from "node:timers/promises";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** `cleanUp` runs however `work` ends. A signal takes effect only where `work` awaits `pause`. */
export async function withCleanup(
  work: (pause: () => Promise<void>) => Promise<void>,
  cleanUp: () => void,
): Promise<void> {
  function finish(): void {
    cleanUp();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  function interrupt(signal: NodeJS.Signals): void {
    finish();
    // A shell stops its own loop only if the signal is what ended the program.
    process.kill(process.pid, signal);
  }
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    await work(nextTurn);
  } finally {
    finish();
  }
}
