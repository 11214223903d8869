// Starts a library in a browser: in a worker if one can be had, and else on this thread.
import { badArgument } from "../core/arguments.js";
import { type Connection, connectHere, connectWorker } from "./connection.js";
import { OpenLibrary } from "./library.js";
import type { Library } from "./types.js";

/** The worker's URL, or its text. */
export type WorkerSource = URL | { script: string };

export function toUrl(address: string | URL, name: string): URL {
  try {
    if (typeof address !== "string" && !(address instanceof URL)) throw new TypeError();
    return new URL(address, globalThis.document?.baseURI ?? globalThis.location?.href);
  } catch {
    return badArgument(name, "a URL");
  }
}

async function startWorker(source: WorkerSource, module: WebAssembly.Module): Promise<Connection> {
  if (source instanceof URL && (source.origin === location.origin || source.protocol === "blob:")) {
    return connectWorker(new Worker(source), module);
  }
  // A worker must be of the page's origin, which a blob is; it may then import from any.
  const script = source instanceof URL ? `importScripts(${JSON.stringify(source.href)});` : source.script;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    return await connectWorker(new Worker(url), module);
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function openLibrary(module: WebAssembly.Module, worker: WorkerSource | undefined): Promise<Library> {
  const remote = worker && (await startWorker(worker, module).catch(() => undefined));
  if (remote) return new OpenLibrary(remote);
  const { Engine } = await import("./engine.js");
  return new OpenLibrary(connectHere(new Engine(module)));
}
