// How a library reaches its engine: on this thread, or by messages to a worker.
import { SgfError } from "../core/error.js";
import type { Engine } from "./engine.js";
import { type Failure, toError } from "./plain.js";
import type { Work } from "./types.js";

export type Method = Exclude<keyof Engine, "free">;
export type Argument<M extends Method> = Parameters<Engine[M]>[0];
export type Result<M extends Method> = Awaited<ReturnType<Engine[M]>>;

export type Request =
  | { kind: "start"; id: number; module: WebAssembly.Module }
  | { kind: "call"; id: number; method: Method; argument: unknown }
  | { kind: "cancel"; id: number };

export type Reply =
  | { kind: "progress"; id: number; done: number; total: number }
  | { kind: "result"; id: number; result: unknown }
  | { kind: "failure"; id: number; failure: Failure };

export interface Connection {
  /** Whether arguments are copied to another thread. Those in `handedOver` are moved there instead. */
  readonly isRemote: boolean;
  call<M extends Method>(method: M, argument: Argument<M>, work: Work, handedOver?: Transferable[]): Promise<Result<M>>;
  close(): void;
}

export const freed = () => new SgfError("freed", "This library has been freed.");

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

type Waiter = Work & { resolve(result: never): void; reject(error: unknown): void };

/** Rejects if the worker does not start. */
export async function connectWorker(worker: Worker, module: WebAssembly.Module): Promise<Connection> {
  const waiters = new Map<number, Waiter>();
  let nextId = 0;
  let ending: SgfError | undefined;

  function end(error: SgfError): void {
    ending ??= error;
    worker.terminate();
    for (const { reject } of waiters.values()) reject(ending);
  }

  async function ask(request: Request, work: Work, handedOver: Transferable[] = []): Promise<never> {
    if (ending) throw ending;
    const cancel = () => worker.postMessage({ kind: "cancel", id: request.id } satisfies Request);
    work.signal?.addEventListener("abort", cancel);
    try {
      return await new Promise<never>((resolve, reject) => {
        waiters.set(request.id, { ...work, resolve, reject });
        worker.postMessage(request, handedOver);
      });
    } finally {
      waiters.delete(request.id);
      work.signal?.removeEventListener("abort", cancel);
    }
  }

  worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
    const waiter = waiters.get(reply.id);
    if (reply.kind === "result") waiter?.resolve(reply.result as never);
    else if (reply.kind === "failure") waiter?.reject(toError(reply.failure));
    else if (!waiter?.signal?.aborted) waiter?.onProgress?.(reply.done, reply.total);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    end(new SgfError("failed", `The library’s worker failed (${event.message ?? "it could not be loaded"}).`));
  };
  const close = () => end(freed());
  await ask({ kind: "start", id: nextId++, module }, {}).catch((error) => {
    close();
    throw error;
  });
  return {
    isRemote: true,
    call: (method, argument, work, handedOver) =>
      ask({ kind: "call", id: nextId++, method, argument }, work, handedOver),
    close,
  };
}
