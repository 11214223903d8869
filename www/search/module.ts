// The search's wasm. The libraries and zips of one thread share an instance, so a trap costs them all.
import * as glue from "#wasm/sgf_search.js";
import { WasmModule } from "../core/wasm/module.js";

export type SearchExports = typeof glue;
export type SearchModule = WasmModule<SearchExports>;

let started: SearchModule | undefined;

export function startSearchModule(code: WebAssembly.Module): SearchModule {
  started ??= new WasmModule(glue, { unpack: () => code });
  started.startSync();
  return started;
}
