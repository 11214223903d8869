import { initCore } from "./open.js";
import type { InitOptions } from "./types.js";
import { modules } from "./wasm/modules.js";

/** Loads the wasm. `parse` and the elements do this themselves; `parseSync` in a browser needs it first. */
export function init(options?: InitOptions): Promise<void> {
  return initCore(modules.viewer, options, modules.formats, modules.diagrams);
}
