// A record that is to be edited must be opened in the editor's module.
import { delivered } from "../input.js";
import { open, openSync } from "../open.js";
import type { Collection, Input, ParseOptions } from "../types.js";
import { modules } from "../wasm/modules.js";

export function parseEditable(input: Input | Blob, options?: ParseOptions): Promise<Collection> {
  return open(modules.editor, delivered(input), options);
}

export function parseEditableSync(input: Input): Collection {
  return openSync(modules.editor, { input });
}
