import { CollectionHandle } from "#wasm/sgf_viewer.js";
import { guarded } from "./boundary.js";
import { FORMATS, OpenCollection } from "./collection.js";
import { SgfError } from "./error.js";
import { init, requireWasm } from "./init.js";
import type { Collection, Format, Input, ParseOptions } from "./types.js";

/** Refuses a file before it is read or copied. */
export function checkSize(bytes: number): void {
  if (bytes > 256 * 2 ** 20) throw new SgfError("too-large", "Too large: the limit is 256 MiB.");
}

function bytesOf(input: Input): Uint8Array {
  if (typeof input === "string") {
    checkSize(input.length);
    return new TextEncoder().encode(input);
  }
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input?.byteLength >= 0) return new Uint8Array(input);
  throw new SgfError("bad-option", "A record must be a string, a Uint8Array or an ArrayBuffer.");
}

/** Opens a record. In a browser, `init` must have finished. */
export function parseSync(input: Input, options: ParseOptions = {}): Collection {
  requireWasm();
  const bytes = bytesOf(input);
  checkSize(bytes.length);
  const format = FORMATS.indexOf(options.format as Format);
  if (options.format && format < 0) {
    throw new SgfError("bad-option", `format cannot be “${options.format}”: use ${FORMATS.join(", ")}.`);
  }
  const encoding = typeof input === "string" ? "utf-8" : options.encoding || undefined;
  return new OpenCollection(guarded(() => CollectionHandle.open(bytes, encoding, format)));
}

export async function readBlob(input: Input | Blob): Promise<Input> {
  if (!(input as Blob)?.arrayBuffer) return input as Input;
  checkSize((input as Blob).size);
  return (input as Blob).arrayBuffer();
}

/** Opens a record in any supported format and charset, loading the wasm if need be. */
export async function parse(input: Input | Blob, options?: ParseOptions): Promise<Collection> {
  const [record] = await Promise.all([readBlob(input), init()]);
  return parseSync(record, options);
}
