// A team of workers, each with its own copy of the network, so that no memory has to be shared.
import script from "generated:engine-worker";
import { type Endpoint, wrap } from "comlink";
import type { Answer } from "#wasm/sgf_engine.js";
import gzipped from "#wasm/sgf-engine.wasm.gz";
import { SgfError, type SgfErrorCode } from "../core/error.js";
import { abortError } from "../core/scheduler.js";
import { loadFailure } from "../core/wasm/fetch.js";
import { unpackModule } from "../core/wasm/unpack.js";
import type { Analyst, Team } from "./team.js";
import type { WorkerApi } from "./worker.js";

/** All the workers' networks together. A worker needs about three times its file's size, and 50 MB. */
const MEMORY_BUDGET = 1000e6;

export type Thread = {
  endpoint: Endpoint;
  /** In Node, an idle worker must not keep the process alive. */
  setBusy?(isBusy: boolean): void;
  stop(): void;
};

export type Platform = { cores: number; startThread(script: string, onFailure: (cause: string) => void): Thread };

let code: WebAssembly.Module | undefined;

function compiled(): WebAssembly.Module {
  try {
    code ??= unpackModule(gzipped);
    return code;
  } catch (cause) {
    throw loadFailure(cause, false);
  }
}

/** Rejects as soon as a signal is aborted. Comlink would wait for ever for a worker that has stopped. */
function until<T>(signals: (AbortSignal | undefined)[], start: () => Promise<T>): Promise<T> {
  const done = new AbortController();
  return new Promise<T>((resolve, reject) => {
    for (const signal of signals) {
      const fail = () => reject(signal?.reason instanceof SgfError ? signal.reason : abortError());
      if (signal?.aborted) return fail();
      signal?.addEventListener("abort", fail, { signal: done.signal });
    }
    start().then(resolve, (error: { code: SgfErrorCode; message: string }) =>
      reject(error instanceof Error ? error : new SgfError(error.code, error.message)),
    );
  }).finally(() => done.abort());
}

export async function startWorkers(
  platform: Platform,
  network: Uint8Array,
  { threads, signal }: { threads?: number | undefined; signal?: AbortSignal | undefined },
): Promise<Team> {
  const module = compiled();
  const affordable = Math.floor(MEMORY_BUDGET / (network.length * 3 + 50e6));
  const count = threads ?? Math.max(1, Math.min(platform.cores, affordable));
  const stops: ((error: SgfError) => void)[] = [];
  const stopAll = (error: SgfError) => stops.splice(0).map((stop) => stop(error));
  const free = () => void stopAll(new SgfError("freed", "This engine has been freed."));

  async function startOne(): Promise<[name: string, analyst: Analyst]> {
    const stopped = new AbortController();
    const thread = platform.startThread(script, (cause) =>
      stopAll(new SgfError("failed", `The engine’s worker failed (${cause}).`)),
    );
    stops.push((error) => {
      thread.stop();
      stopped.abort(error);
    });
    const remote = wrap<WorkerApi>(thread.endpoint);
    const name = await until([stopped.signal, signal], () => remote.start(module, network));
    thread.setBusy?.(false);

    const ask: Analyst = async (query, signal, onVisitsLeft) => {
      thread.setBusy?.(true);
      try {
        for (;;) {
          const outcome = await until<Answer | number>([stopped.signal, signal], () => remote.advance(query));
          if (typeof outcome !== "number") return outcome;
          onVisitsLeft?.(outcome);
        }
      } finally {
        thread.setBusy?.(false);
      }
    };
    // It has one tree, so its questions take turns.
    let last: Promise<unknown> = Promise.resolve();
    const inTurn: Analyst = (...question) => {
      const answer = last.then(() => ask(...question));
      last = answer.catch(() => {});
      return answer;
    };
    return [name, inTurn];
  }

  try {
    const started = await Promise.all(Array.from({ length: count }, startOne));
    const analysts = started.map(([, analyst]) => analyst) as Team["analysts"];
    return { network: started[0]?.[0] ?? "", analysts, free };
  } catch (error) {
    free();
    throw error;
  }
}
