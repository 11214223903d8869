// A library for a page that is one file: its worker and its wasm travel inside the script.
import script from "generated:search-worker";
import { gunzipSync } from "fflate";
import gzipped from "#wasm/sgf-search.wasm.gz";
import { loadFailure } from "../core/wasm/fetch.js";
import type { OpenLibrary } from "./library.js";
import { openLibrary } from "./open.js";

let compiling: Promise<WebAssembly.Module> | undefined;

export function embeddedCode(): Promise<WebAssembly.Module> {
  compiling ??= WebAssembly.compile(gunzipSync(gzipped) as Uint8Array<ArrayBuffer>);
  return compiling.catch((cause) => Promise.reject(loadFailure(cause, false)));
}

/** It needs `worker-src blob:` to have a worker. */
export async function createEmbeddedLibrary(): Promise<OpenLibrary> {
  return openLibrary(await embeddedCode(), { script });
}
