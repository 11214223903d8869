import { badArgument } from "./arguments.js";
import type { InitOptions } from "./types.js";
import type { WasmModule } from "./wasm/module.js";
import { modules } from "./wasm/modules.js";

/** Starts a core, and the parts that calls which cannot wait may need. */
export async function initCore(
  core: WasmModule<unknown>,
  options: InitOptions = {},
  ...parts: WasmModule<unknown>[]
): Promise<void> {
  if (options === null) badArgument("options", "an object");
  if (options.charsets) parts.push(modules.charsets);
  await Promise.all([core.start(options.wasm), ...parts.map((part) => part.prepare())]);
}

/** Loads the wasm. `parse` and the elements do this themselves; `parseSync` in a browser needs it first. */
export function init(options?: InitOptions): Promise<void> {
  return initCore(modules.viewer, options, modules.formats);
}
