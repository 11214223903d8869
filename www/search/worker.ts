// dist/sgf-search-worker.js: a classic script that runs one library's engine. The page sends it the compiled wasm.
import { expose, type Remote, releaseProxy } from "comlink";
import * as charsets from "#wasm/sgf_charsets.js";
import { WasmModule } from "../core/wasm/module.js";
import { modules } from "../core/wasm/modules.js";
import { callEngine, type Method } from "./connection.js";
import { Engine } from "./engine.js";
import { toFailure } from "./plain.js";

type Call = { id: number; method: Method; argument: unknown };

let engine: Engine;
/** The page sends it when a record needs it. */
let charsetsCode: WebAssembly.Module;
/** A signal cannot be sent to a worker, so a call is cancelled by its id. */
const running = new Map<number, AbortController>();

const api = {
  start(module: WebAssembly.Module, askForCharsets: () => Promise<void>): void {
    modules.charsets = new WasmModule(charsets, { load: () => askForCharsets().then(() => charsetsCode) });
    engine = new Engine(module);
  },

  takeCharsets(module: WebAssembly.Module): void {
    charsetsCode = module;
  },

  async call({ id, method, argument }: Call, report?: (done: number, total: number) => void): Promise<unknown> {
    const controller = new AbortController();
    const reports: unknown[] = [];
    const onProgress = (done: number, total: number) => reports.push(report?.(done, total));
    running.set(id, controller);
    try {
      const result = await callEngine(engine, method, argument, { signal: controller.signal, onProgress });
      // Progress has a channel of its own, which the result must not overtake.
      await Promise.all(reports);
      return result;
    } catch (error) {
      // Comlink would drop an error's code.
      throw toFailure(error);
    } finally {
      running.delete(id);
      (report as Remote<() => void> | undefined)?.[releaseProxy]();
    }
  },

  cancel: (id: number) => running.get(id)?.abort(),
};

export type WorkerApi = typeof api;

expose(api);

// Thrown, it reaches the page, which would otherwise wait for ever.
addEventListener("messageerror", () => {
  throw new Error("a message could not be read");
});
