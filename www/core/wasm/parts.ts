// The parts that a core does without until a record needs them: the formats that are not SGF, and the guess at a charset.
import type { SgfError } from "../error.js";
import { countryOf } from "../locale.js";
import { modules } from "./modules.js";

const PARTS = ["formats", "diagrams", "charsets"] as const;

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

export function missingPart(error: unknown): (typeof PARTS)[number] | undefined {
  return PARTS.find((part) => (error as SgfError | undefined)?.code === `needs-${part}`);
}

// `src/wasm/parts.rs` calls these two.

export function askToTranslate(part: "formats" | "diagrams", request: Uint8Array): Uint8Array | undefined {
  if (!modules[part].startSync()) return undefined;
  if (part === "diagrams") return modules.diagrams.call((wasm) => wasm.translateDiagrams(request));
  return modules.formats.call((wasm) => wasm.translate(request));
}

export function askToGuess(sample: Uint8Array, given: string | undefined): string | undefined {
  if (!modules.charsets.startSync()) return undefined;
  const country = given ?? countryOf(globalThis.navigator?.language ?? Intl.DateTimeFormat().resolvedOptions().locale);
  return modules.charsets.call((wasm) => wasm.guessCharset(sample, country));
}
