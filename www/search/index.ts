// `sgf-viewer/search` in a page or a worker.
import "../core/wasm/supply/on-demand.js";
import { badArgument } from "../core/arguments.js";
import { SgfError } from "../core/error.js";
import { fetchModule, loadFailure } from "../core/wasm/fetch.js";
import { openLibrary, toUrl } from "./open.js";
import type { Library, LibraryOptions } from "./types.js";

export { SgfError, type SgfErrorCode } from "../core/error.js";
export type * from "./types.js";

/** An empty library. In a page it works in a worker, or in slices where the content policy allows none. */
export async function createLibrary(options: LibraryOptions = {}): Promise<Library> {
  if (options === null) badArgument("options", "an object");
  // Bundlers look for `new URL` written just so, and copy the file that it names.
  const module = await (async () => fetchModule(options.wasm ?? new URL("./sgf-search.wasm", import.meta.url)))().catch(
    (cause) => Promise.reject(loadFailure(cause, true)),
  );
  const worker = options.worker ?? (typeof document !== "undefined" && ownWorker());
  return openLibrary(module, worker ? toUrl(worker, "worker") : undefined).catch((cause) =>
    Promise.reject(cause instanceof SgfError ? cause : loadFailure(cause, true)),
  );
}

/** A bundle that is a classic script has no `import.meta.url`. */
function ownWorker(): URL | undefined {
  try {
    return new URL("./sgf-search-worker.js", import.meta.url);
  } catch {
    return undefined;
  }
}
