// How a library reaches its engine: on this thread, or by messages to a worker.
import { proxy, transfer, wrap } from "comlink";
import type { Failure } from "#wasm/sgf_search.js";
import { SgfError } from "../core/error.js";
import { modules } from "../core/wasm/modules.js";
import type { Engine } from "./engine.js";
import { toError } from "./plain.js";
import type { Work } from "./types.js";
import type { WorkerApi } from "./worker.js";

export type Method = Exclude<keyof Engine, "free">;
export type Argument<M extends Method> = Parameters<Engine[M]>[0];
export type Result<M extends Method> = Awaited<ReturnType<Engine[M]>>;

export interface Connection {
  /** Whether arguments are copied to another thread. Those in `transferred` are moved there instead. */
  readonly isRemote: boolean;
  call<M extends Method>(
    method: M,
    argument: Argument<M>,
    work: Work,
    transferred?: Transferable[],
  ): Promise<Result<M>>;
  close(): void;
}

export async function callEngine(engine: Engine, method: Method, argument: unknown, work: Work): Promise<unknown> {
  return (engine[method] as (argument: unknown, work: Work) => unknown).call(engine, argument, work);
}

export function connectHere(engine: Engine): Connection {
  return {
    isRemote: false,
    call: (method, argument, work) => callEngine(engine, method, argument, work) as Promise<never>,
    close: () => engine.free(),
  };
}

/** Rejects if the worker does not start. */
export async function connectWorker(worker: Worker, module: WebAssembly.Module): Promise<Connection> {
  const remote = wrap<WorkerApi>(worker);
  const stopped = new AbortController();
  let nextId = 0;

  function stop(error: SgfError): void {
    worker.terminate();
    stopped.abort(error);
  }

  /** Comlink would wait for ever for a worker that has stopped. */
  function untilStopped<T>(send: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      stopped.signal.throwIfAborted();
      const onStop = () => reject(stopped.signal.reason);
      stopped.signal.addEventListener("abort", onStop);
      send()
        .then(resolve, (error: Error | Failure) => reject(error instanceof Error ? error : toError(error)))
        .finally(() => stopped.signal.removeEventListener("abort", onStop));
    });
  }

  function call(method: Method, argument: unknown, { signal, onProgress }: Work, transferred: Transferable[] = []) {
    const id = nextId++;
    const cancel = () => remote.cancel(id);
    const report =
      onProgress && proxy((done: number, total: number) => void (signal?.aborted || onProgress(done, total)));
    signal?.addEventListener("abort", cancel);
    const result = untilStopped(() => remote.call(transfer({ id, method, argument }, transferred), report));
    return result.finally(() => signal?.removeEventListener("abort", cancel)) as Promise<never>;
  }

  /** Over the worker's own channel: in a page from disk, Chromium cannot send a module over any other. */
  async function sendCharsets(): Promise<void> {
    await modules.charsets.start();
    await remote.takeCharsets(modules.charsets.compiled as WebAssembly.Module);
  }

  worker.onerror = (event) => {
    event.preventDefault();
    stop(new SgfError("failed", `The library’s worker failed (${event.message ?? "it could not be loaded"}).`));
  };
  const close = () => stop(new SgfError("freed", "This library has been freed."));
  await untilStopped(() => remote.start(module, proxy(sendCharsets))).catch((error) => {
    close();
    throw error;
  });
  return { isRemote: true, call, close };
}
