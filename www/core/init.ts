import { initSync } from "#wasm/sgf_viewer.js";
import { badArgument } from "./arguments.js";
import { embeddedModule } from "./embedded.js";
import { SgfError } from "./error.js";
import { fetchModule, loadFailure, type ModuleSource } from "./module.js";
import type { InitOptions } from "./types.js";

/** Set by the build. */
declare const IS_NODE: boolean;

let isReady = false;
let starting: Promise<void> | undefined;

function start(module: WebAssembly.Module): void {
  initSync({ module });
  isReady = true;
}

async function moduleFrom(wasm: ModuleSource | undefined): Promise<WebAssembly.Module> {
  return wasm ? fetchModule(wasm) : embeddedModule();
}

/** Loads the wasm. `parse` and the elements do this themselves; `parseSync` in a browser needs it first. */
export async function init(options: InitOptions = {}): Promise<void> {
  if (options === null) badArgument("options", "an object");
  return initFrom(options.wasm);
}

export async function initFrom(wasm: ModuleSource | undefined): Promise<void> {
  if (isReady) return;
  starting ??= moduleFrom(wasm)
    .then(start)
    .catch((cause) => {
      starting = undefined;
      throw loadFailure(cause, Boolean(wasm));
    });
  return starting;
}

export function requireWasm(): void {
  if (isReady) return;
  // A page chooses when to pay for the wasm, and where it comes from.
  if (!IS_NODE) throw new SgfError("not-initialized", "Call `await init()` before parseSync, or use parse.");
  start(embeddedModule());
}
