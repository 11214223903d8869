// A classic script that holds one network and its search. It is sent the compiled wasm.
import { expose } from "comlink";
import type { Answer, EngineHandle, Query } from "#wasm/sgf_engine.js";
import * as glue from "#wasm/sgf_engine.js";
import { asSgfError } from "../core/error.js";
import { type Held, WasmModule } from "../core/wasm/module.js";

/** Between slices, the page can show progress or cancel. */
const SLICE_MS = 150;

let engine: Held<EngineHandle>;

/** Comlink would drop an error's code. */
function withPlainErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (thrown) {
    const { code, message } = asSgfError(thrown);
    throw { code, message };
  }
}

const api = {
  /** Returns the network's name. */
  start: (code: WebAssembly.Module, network: Uint8Array): string =>
    withPlainErrors(() => {
      const module = new WasmModule(glue, { unpack: () => code });
      module.startSync();
      engine = module.hold((wasm) => new wasm.EngineHandle(network));
      return engine.use((handle) => handle.name());
    }),

  /** Returns the answer, or how many visits are left. */
  advance: (query: Query): Answer | number =>
    withPlainErrors(() => engine.use((handle) => handle.search(query, SLICE_MS) || handle.answer(query))),
};

export type WorkerApi = typeof api;

expose(api);
