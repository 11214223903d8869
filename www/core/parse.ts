import { badArgument, toText } from "./arguments.js";
import { OpenCollection } from "./collection.js";
import { init, requireWasm } from "./init.js";
import { bytesOf, checkSize, type Delivery, delivered } from "./input.js";
import type { Collection, Input, ParseOptions } from "./types.js";

export function openDelivery({ input, type }: Delivery, options: ParseOptions = {}): Collection {
  requireWasm();
  if (options === null) badArgument("options", "an object");
  const bytes = bytesOf(input);
  checkSize(bytes.length);
  const encoding = typeof input === "string" ? "utf-8" : options.encoding || undefined;
  if (typeof (encoding ?? "") !== "string") badArgument("encoding", "the name of a charset");
  return new OpenCollection(bytes, {
    encoding,
    format: options.format ? toText(options.format, "format") : undefined,
    charsetHint: /charset\s*=\s*"?([^";\s]+)/i.exec(type ?? "")?.[1],
  });
}

/** Opens a record. In a browser, `init` must have finished. */
export function parseSync(input: Input, options?: ParseOptions): Collection {
  return openDelivery({ input }, options);
}

/** Opens a record in any supported format and charset, loading the wasm if need be. */
export async function parse(input: Input | Blob, options?: ParseOptions): Promise<Collection> {
  const [delivery] = await Promise.all([delivered(input), init()]);
  return openDelivery(delivery, options);
}
