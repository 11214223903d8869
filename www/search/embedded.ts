// A library for a page that is one file: its worker and its wasm travel inside the script.
import { base64, script } from "#wasm/search-payload.js";
import { loadFailure } from "../core/module.js";
import { openLibrary } from "./open.js";
import type { Library } from "./types.js";

/** It needs `worker-src blob:` to have a worker. */
export async function createEmbeddedLibrary(): Promise<Library> {
  const binary = atob(base64);
  const code = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const module = await WebAssembly.compile(code).catch((cause) => Promise.reject(loadFailure(cause, false)));
  return openLibrary(module, { script });
}
