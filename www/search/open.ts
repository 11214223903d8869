// Starts a library in a browser: in a worker if one can be had, and else on this thread.
import { badArgument } from "../core/arguments.js";
import { SgfError } from "../core/error.js";
import { fetchModule, loadFailure } from "../core/wasm/fetch.js";
import { type Connection, connectHere, connectWorker } from "./connection.js";
import { OpenLibrary } from "./library.js";
import type { LibraryOptions } from "./types.js";

/** The worker's URL, or its text. */
export type WorkerSource = URL | { script: string };

function toUrl(address: string | URL, name: string): URL {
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

export async function openLibrary(module: WebAssembly.Module, worker: WorkerSource | undefined): Promise<OpenLibrary> {
  const remote = worker && (await startWorker(worker, module).catch(() => undefined));
  if (remote) return new OpenLibrary(remote);
  const { Engine } = await import("./engine.js");
  return new OpenLibrary(connectHere(new Engine(module)));
}

/** The package's own two files. Each may throw: a bundle that is a classic script has no `import.meta.url`. */
export type OwnFiles = { wasm(): string | URL; worker(): string | URL };

function ownWorker(files: OwnFiles): string | URL | undefined {
  try {
    return files.worker();
  } catch {
    return undefined;
  }
}

export async function fetchLibrary(files: OwnFiles, options: LibraryOptions = {}): Promise<OpenLibrary> {
  const module = await (async () => fetchModule(options.wasm ?? files.wasm()))().catch((cause) =>
    Promise.reject(loadFailure(cause, true)),
  );
  const worker = options.worker ?? (typeof document !== "undefined" && ownWorker(files));
  return openLibrary(module, worker ? toUrl(worker, "worker") : undefined).catch((cause) =>
    Promise.reject(cause instanceof SgfError ? cause : loadFailure(cause, true)),
  );
}
