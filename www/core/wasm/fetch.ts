// Getting a wasm module from a file, and saying why one could not be had.
import { SgfError } from "../error.js";

export type ModuleSource = string | URL | WebAssembly.Module | Promise<Response>;

export async function fetchModule(wasm: ModuleSource): Promise<WebAssembly.Module> {
  if (wasm instanceof WebAssembly.Module) return wasm;
  const response = await (wasm instanceof Promise ? wasm : fetch(wasm));
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  // Browsers compile a stream only if the server names its type.
  if (response.headers.get("content-type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

export function loadFailure(cause: unknown, wasFetched: boolean): SgfError {
  return (wasFetched || cause instanceof TypeError) && !/unsafe-eval|CSP/.test(cause as string)
    ? new SgfError("wasm-failed", `The WebAssembly module could not be loaded (${cause}).`)
    : new SgfError(
        "wasm-blocked",
        "WebAssembly is blocked here. Add 'wasm-unsafe-eval' to script-src in the page’s Content-Security-Policy, or allow WebAssembly in the browser.",
      );
}

export function orFetchFailed<T>(chunk: Promise<T>): Promise<T> {
  return chunk.catch((cause) => {
    throw new SgfError("fetch-failed", `A part of the viewer could not be loaded (${cause}).`);
  });
}

/** The code that a chunk of the browser's modules carries. */
export async function fromChunk(chunk: Promise<{ default: Uint8Array }>): Promise<WebAssembly.Module> {
  const [{ default: gzipped }, { unpackModule }] = await orFetchFailed(Promise.all([chunk, import("./unpack.js")]));
  return unpackModule(gzipped);
}
