import { badArgument } from "./arguments.js";
import { OpenCollection } from "./collection.js";
import { SgfError } from "./error.js";
import { unwrapPage } from "./exported-page.js";
import { bytesOf, checkSize, type Delivery, delivered, openingOf } from "./input.js";
import type { Collection, Input, ParseOptions } from "./types.js";
import type { WasmModule } from "./wasm/module.js";
import { anyCore, type Core, modules } from "./wasm/modules.js";
import { missingPart, withParts } from "./wasm/parts.js";

/** Set by the build. */
declare const IS_NODE: boolean;

function openNow(core: WasmModule<Core>, delivery: Delivery, options: ParseOptions = {}): Collection {
  // A page chooses when to pay for the wasm, and where it comes from.
  if (!(IS_NODE ? core.startSync() : core.compiled))
    throw new SgfError("not-initialized", "Call `await init()` before parseSync, or use parse.");
  if (options === null) badArgument("options", "an object");
  const bytes = bytesOf(delivery.input);
  checkSize(bytes.length);
  return new OpenCollection(core, ...unwrapPage(bytes, openingOf(delivery, options)));
}

export function openSync(core: WasmModule<Core>, delivery: Delivery, options?: ParseOptions): Collection {
  try {
    return openNow(core, delivery, options);
  } catch (error) {
    throw missingPart(error) ? new SgfError("not-initialized", (error as SgfError).message) : error;
  }
}

/** Loads the core, and whichever parts it says that the record needs. */
export async function open(
  core: WasmModule<Core>,
  pending: Delivery | Promise<Delivery>,
  options?: ParseOptions,
): Promise<Collection> {
  const [delivery] = await Promise.all([pending, core.start()]);
  return withParts(() => openNow(core, delivery, options));
}

/** Opens a record. In a browser, `init` must have finished. */
export function parseSync(input: Input, options?: ParseOptions): Collection {
  return openSync(anyCore(), { input }, options);
}

/** Opens a record in any supported format and charset, loading the wasm if need be. */
export function parse(input: Input | Blob, options?: ParseOptions): Promise<Collection> {
  return open(modules.viewer, delivered(input), options);
}
