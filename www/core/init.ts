import { initSync } from "#wasm/sgf_viewer.js";
import { badArgument } from "./arguments.js";
import { embeddedModule } from "./embedded.js";
import { SgfError } from "./error.js";
import type { InitOptions } from "./types.js";

/** Set by the build. */
declare const IS_NODE: boolean;

let isReady = false;
let starting: Promise<void> | undefined;

function start(module: WebAssembly.Module): void {
  initSync({ module });
  isReady = true;
}

type Source = InitOptions["wasm"] | Promise<Response>;

async function moduleFrom(wasm: Source): Promise<WebAssembly.Module> {
  if (!wasm) return embeddedModule();
  if (wasm instanceof WebAssembly.Module) return wasm;
  const response = await (wasm instanceof Promise ? wasm : fetch(wasm));
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  // Browsers compile a stream only if the server names its type.
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Loads the wasm. `parse` and the elements do this themselves; `parseSync` in a browser needs it first. */
export async function init(options: InitOptions = {}): Promise<void> {
  if (options === null) badArgument("options", "an object");
  return initFrom(options.wasm);
}

export async function initFrom(wasm: Source): Promise<void> {
  if (isReady) return;
  starting ??= moduleFrom(wasm)
    .then(start)
    .catch((cause) => {
      starting = undefined;
      throw (wasm || cause instanceof TypeError) && !/unsafe-eval|CSP/.test(cause)
        ? new SgfError("wasm-failed", `The WebAssembly module could not be loaded (${cause}).`)
        : new SgfError(
            "wasm-blocked",
            "WebAssembly is blocked here. Add 'wasm-unsafe-eval' to script-src in the page’s Content-Security-Policy, or allow WebAssembly in the browser.",
          );
    });
  return starting;
}

export function requireWasm(): void {
  if (isReady) return;
  // A page chooses when to pay for the wasm, and where it comes from.
  if (!IS_NODE) throw new SgfError("not-initialized", "Call `await init()` before parseSync, or use parse.");
  start(embeddedModule());
}
