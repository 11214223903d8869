// `sgf-viewer/engine` in a page or a worker.
import "../core/wasm/supply/on-demand.js";
import { browser } from "./browser.js";
import { startEngine } from "./engine.js";
import type { Engine, EngineOptions } from "./types.js";

export { SgfError, type SgfErrorCode } from "../core/error.js";
export type * from "./types.js";

/** Reads one of KataGo's networks, and starts the workers that run it. */
export function createEngine(options: EngineOptions): Promise<Engine> {
  return startEngine(browser, options);
}
