// dist/sgf-search-worker.js: a classic script that runs one library's engine. The page sends it the compiled wasm.
import { callEngine, type Reply, type Request } from "./connection.js";
import { Engine } from "./engine.js";
import { toFailure } from "./plain.js";

let engine: Engine;
const running = new Map<number, AbortController>();

const send = (reply: Reply) => postMessage(reply);

async function carryOut(request: Exclude<Request, { kind: "cancel" }>, signal: AbortSignal): Promise<unknown> {
  if (request.kind === "start") {
    engine = new Engine(request.module);
    return;
  }
  const onProgress = (done: number, total: number) => send({ kind: "progress", id: request.id, done, total });
  return callEngine(engine, request.method, request.argument, { signal, onProgress });
}

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  if (request.kind === "cancel") return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  carryOut(request, controller.signal)
    .then((result) => send({ kind: "result", id, result }))
    .catch((error) => send({ kind: "failure", id, failure: toFailure(error) }))
    .finally(() => running.delete(id));
});

// Thrown, it reaches the page, which would otherwise wait for ever.
addEventListener("messageerror", () => {
  throw new Error("a message could not be read");
});
