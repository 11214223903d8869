// Lets work tidy up before a signal ends the process.
import { setImmediate as nextTurn } from "node:timers/promises";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** `tidy` runs however `work` ends. A signal takes effect only where `work` awaits `pause`. */
export async function withTidying(
  work: (pause: () => Promise<void>) => Promise<void>,
  tidy: () => void,
): Promise<void> {
  function finish(): void {
    tidy();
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
