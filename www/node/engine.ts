// `sgf-viewer/engine` in Node.
import "../core/wasm/supply/bundled.js";
import { startEngine } from "../engine/engine.js";
import { node, withPathOpened } from "../engine/node.js";
import type { Engine, EngineOptions } from "../engine/types.js";

export { SgfError } from "../core/error.js";

export async function createEngine(options: EngineOptions): Promise<Engine> {
  return startEngine(node, { ...options, network: await withPathOpened(options?.network) });
}
