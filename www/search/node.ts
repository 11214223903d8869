// Starts a library in Node, where it works in slices on the caller's thread.
import { readFile } from "node:fs/promises";
import { fetchModule, loadFailure } from "../core/wasm/fetch.js";
import { connectHere } from "./connection.js";
import { Engine } from "./engine.js";
import { OpenLibrary } from "./library.js";
import type { Library } from "./types.js";

/** `wasm` may also be a path. */
export async function openLibraryInNode(wasm: string | URL | WebAssembly.Module): Promise<Library> {
  try {
    const isFile = !(wasm instanceof WebAssembly.Module) && !/^(https?|data|blob):/.test(String(wasm));
    const module = isFile
      ? new WebAssembly.Module(await readFile(String(wasm).startsWith("file:") ? new URL(String(wasm)) : String(wasm)))
      : await fetchModule(wasm);
    return new OpenLibrary(connectHere(new Engine(module)));
  } catch (cause) {
    throw loadFailure(cause, true);
  }
}
