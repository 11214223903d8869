// The parts that a core does without until a record needs them: GIB, NGF and UGF, and the guess at a charset.
import type { SgfError } from "../error.js";
import { countryOf } from "../locale.js";
import { modules } from "./modules.js";

/** Tries again each time that the core refuses for want of a part, once that is loaded. */
export async function withParts<T>(attempt: () => T | Promise<T>): Promise<T> {
  const wasLoaded = new Set<string>();
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const part = missingPart(error);
      if (!part || wasLoaded.has(part)) throw error;
      await modules[part].start();
      wasLoaded.add(part);
    }
  }
}

export function missingPart(error: unknown): "formats" | "charsets" | undefined {
  const code = (error as SgfError | undefined)?.code;
  return code === "needs-formats" ? "formats" : code === "needs-charsets" ? "charsets" : undefined;
}

// `src/wasm/parts.rs` calls these two.

export function askToTranslate(request: Uint8Array): Uint8Array | undefined {
  return modules.formats.startSync() ? modules.formats.call((wasm) => wasm.translate(request)) : undefined;
}

export function askToGuess(sample: Uint8Array, given: string | undefined): string | undefined {
  if (!modules.charsets.startSync()) return undefined;
  const country = given ?? countryOf(globalThis.navigator?.language ?? Intl.DateTimeFormat().resolvedOptions().locale);
  return modules.charsets.call((wasm) => wasm.guessCharset(sample, country));
}
