// The user's own KataGo, driven through its analysis protocol: a line of JSON each way.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import type { Answer } from "#wasm/sgf_engine.js";
import { abortError } from "../core/scheduler.js";
import type { Analyst, Team } from "../engine/team.js";
import { CommandError } from "./usage.js";

export type KataGoOptions = { path: string; network: string; config?: string; threads: number; timeoutSeconds: number };

/** KataGo's defaults would hide the last moves from the network, and pay for a handicap twice. */
const WITH_EVERY_QUERY = {
  includeOwnership: true,
  includePolicy: true,
  whiteHandicapBonus: "0",
  overrideSettings: { reportAnalysisWinratesAs: "BLACK", ignorePreRootHistory: false, wideRootNoise: 0 },
};

type Reply = Answer & { id?: string; error?: string; isDuringSearch?: boolean };

function replyIn(line: string): Reply | undefined {
  try {
    return JSON.parse(line) ?? undefined;
  } catch {
    return undefined;
  }
}

export function startKataGo({ path, network, config, threads, timeoutSeconds }: KataGoOptions): Team {
  const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
  const ownConfig = join(folder, "analysis.cfg");
  writeFileSync(
    ownConfig,
    `numAnalysisThreads=${threads}\nnumSearchThreads=1\nnnMaxBatchSize=${threads}\nnnCacheSizePowerOfTwo=18\n`,
  );
  const child = spawn(path, ["analysis", "-model", network, "-config", config ?? ownConfig]);
  const waiting = new Map<string, { resolve(answer: Answer): void; reject(error: unknown): void }>();
  let failure: Error | undefined;
  let lastWords = "";
  let nextId = 0;

  function stop(error: Error): void {
    failure ??= error;
    for (const { reject } of waiting.values()) reject(failure);
    waiting.clear();
    clearTimeout(silence);
    child.kill("SIGKILL");
    // A script that started KataGo may have left it holding these.
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
    rmSync(folder, { recursive: true, force: true });
  }
  const fail = (cause: string) =>
    stop(new CommandError(`KataGo ${cause}.${lastWords && ` It last said: ${lastWords}`}`));
  const silence = setTimeout(
    () => waiting.size && fail(`gave no answer for ${timeoutSeconds} seconds; --timeout allows more`),
    timeoutSeconds * 1000,
  );

  child.on("error", ({ code }: NodeJS.ErrnoException) => fail(`could not be started from ${path} (${code})`));
  child.on("close", (status, signal) => fail(`stopped, with ${signal ?? `exit code ${status}`}`));
  child.stdin.on("error", () => {});
  createInterface({ input: child.stderr }).on("line", (line) => {
    lastWords = line.trim().slice(0, 300) || lastWords;
    // Its first start on a GPU tunes for minutes, and says so.
    if (/tun(e|ing)|calls\/sec|testing/i.test(line)) silence.refresh();
  });
  createInterface({ input: child.stdout }).on("line", (line) => {
    const reply = replyIn(line);
    if (reply?.error) return fail(`refused a position (${reply.error})`);
    if (!reply?.rootInfo) return;
    silence.refresh();
    if (reply.isDuringSearch) return;
    waiting.get(String(reply.id))?.resolve(reply);
    waiting.delete(String(reply.id));
  });

  const analyst: Analyst = (query, signal) =>
    new Promise((resolve, reject) => {
      if (failure || signal?.aborted) return reject(failure ?? abortError());
      const id = String(nextId++);
      if (!waiting.size) silence.refresh();
      waiting.set(id, { resolve, reject });
      const reportDuringSearchEvery = timeoutSeconds / 4;
      child.stdin.write(`${JSON.stringify({ id, ...query, ...WITH_EVERY_QUERY, reportDuringSearchEvery })}\n`);
    });
  return {
    network: basename(network).replace(/(\.bin|\.txt)?(\.gz)?$/, ""),
    analysts: Array(threads).fill(analyst) as Team["analysts"],
    free: () => stop(abortError()),
  };
}
