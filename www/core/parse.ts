import { badArgument } from "./arguments.js";
import { OpenCollection } from "./collection.js";
import { init, requireWasm } from "./init.js";
import { bytesOf, checkSize, type Delivery, delivered, openingOf } from "./input.js";
import type { Collection, Input, ParseOptions } from "./types.js";

export function openDelivery(delivery: Delivery, options: ParseOptions = {}): Collection {
  requireWasm();
  if (options === null) badArgument("options", "an object");
  const bytes = bytesOf(delivery.input);
  checkSize(bytes.length);
  return new OpenCollection(bytes, openingOf(delivery, options));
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
