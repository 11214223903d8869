import { delivered } from "./input.js";
import { open, openSync } from "./open.js";
import type { Collection, Input, ParseOptions } from "./types.js";
import { anyCore, modules } from "./wasm/modules.js";

/** Opens a record. In a browser, `init` must have finished. */
export function parseSync(input: Input, options?: ParseOptions): Collection {
  return openSync(anyCore(), { input }, options);
}

/** Opens a record in any supported format and charset, loading the wasm if need be. */
export function parse(input: Input | Blob, options?: ParseOptions): Promise<Collection> {
  return open(modules.viewer, delivered(input), options);
}
