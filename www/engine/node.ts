import { openAsBlob, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { MessageChannel, Worker } from "node:worker_threads";
import type { Endpoint } from "comlink";
import { SgfError } from "../core/error.js";
import type { EngineOptions } from "./types.js";
import type { Platform } from "./workers.js";

/** What a web worker has, for the same script. */
const PRELUDE = `{
  const port = require("node:worker_threads").workerData;
  globalThis.addEventListener = port.addEventListener.bind(port);
  globalThis.postMessage = port.postMessage.bind(port);
}`;

export const node: Platform = {
  cores: availableParallelism(),
  startThread(script, onFailure) {
    const { port1: port, port2 } = new MessageChannel();
    const worker = new Worker(PRELUDE + script, { eval: true, execArgv: [], workerData: port2, transferList: [port2] });
    worker.on("error", (error) => onFailure(error.message));
    return {
      endpoint: port as unknown as Endpoint,
      setBusy(isBusy) {
        for (const handle of [worker, port]) handle[isBusy ? "ref" : "unref"]();
      },
      stop() {
        port.close();
        worker.terminate();
      },
    };
  },
};

/** A path or a `file:` URL becomes its file. */
export async function withPathOpened(network: EngineOptions["network"]): Promise<EngineOptions["network"]> {
  const isAddress = typeof network === "string" || network instanceof URL;
  if (!isAddress || /^(https?|data|blob):/.test(String(network))) return network;
  const path = String(network).startsWith("file:") ? new URL(network) : network;
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new SgfError("unreadable", `There is no network at ${network}.`);
  return openAsBlob(path);
}
