import { badArgument } from "./arguments.js";
import type { InitOptions } from "./types.js";
import type { WasmModule } from "./wasm/module.js";
import { modules } from "./wasm/modules.js";

export async function initModule(core: WasmModule<unknown>, options: InitOptions = {}): Promise<void> {
  if (options === null) badArgument("options", "an object");
  await core.start(options.wasm);
}

/** Loads the wasm. `parse` and the elements do this themselves; `parseSync` in a browser needs it first. */
export function init(options?: InitOptions): Promise<void> {
  return initModule(modules.viewer, options);
}
