// A wasm module that travels inside a script is gzipped.
import { gunzipSync } from "fflate";

/** Compiled on the spot: `WebAssembly.compile` would wait for the page's other tasks. */
export function unpackModule(gzipped: Uint8Array): WebAssembly.Module {
  return new WebAssembly.Module(gunzipSync(gzipped) as Uint8Array<ArrayBuffer>);
}

export function packed(gzipped: Uint8Array): { unpack(): WebAssembly.Module } {
  return { unpack: () => unpackModule(gzipped) };
}
