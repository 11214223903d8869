// Starting a given core, and opening a record in it. It is apart from `init.ts` and `parse.ts`, whose types are published.
import { badArgument } from "./arguments.js";
import { OpenCollection } from "./collection.js";
import { SgfError } from "./error.js";
import { unwrapPage } from "./exported-page.js";
import { bytesOf, checkSize, type Delivery, openingOf } from "./input.js";
import type { Collection, InitOptions, ParseOptions } from "./types.js";
import type { WasmModule } from "./wasm/module.js";
import { type Core, modules } from "./wasm/modules.js";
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

/** Starts a core, and the parts that calls which cannot wait may need. */
export async function initCore(
  core: WasmModule<unknown>,
  options: InitOptions = {},
  ...parts: WasmModule<unknown>[]
): Promise<void> {
  if (options === null) badArgument("options", "an object");
  if (options.charsets) parts.push(modules.charsets);
  await Promise.all([core.start(options.wasm), ...parts.map((part) => part.prepare())]);
}
