// Unpacks a zip, for both the library and offline.html. `src/search/zip.rs` reads it and keeps the limits.
import type { ZipHandle } from "#wasm/sgf_search.js";
import { SgfError } from "../core/error.js";
import { inNaturalOrder, isHidden } from "../core/file-names.js";
import { abortError, runSteps } from "../core/scheduler.js";
import type { Held } from "../core/wasm/module.js";
import { withParts } from "../core/wasm/parts.js";
import type { SearchExports, SearchModule } from "./module.js";
import type { Work } from "./types.js";
import { decodeNames } from "./zip-names.js";

export type NamedBytes = { name: string; bytes: Uint8Array };

/** `start` and `end` say where it lies in the work on its zip, from 0 to 1. */
export type UnzippedFile = (NamedBytes | { name: string; error: unknown }) & { start: number; end: number };

type UnzipOptions = Work & { sorted?: boolean | undefined };

type Zip = Held<ZipHandle, SearchExports>;

/** After “PK”: a file, the end of an empty zip, and the two marks of a zip that may have been split. */
const SIGNATURES = ["3,4", "5,6", "7,8", "48,48"];

export function isZip([p, k, kind, version]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && SIGNATURES.includes(`${kind},${version}`);
}

/** Gives the file's bytes or its fault. Throws if the whole zip should be given up. */
function* unpack(zip: Zip, index: number, size: number) {
  const bytes = new Uint8Array(size);
  try {
    zip.use((handle) => handle.open(index));
    while (zip.use((handle) => handle.step(bytes))) yield undefined;
  } catch (error) {
    if ((error as SgfError).code !== "bad-zip") throw error;
    return { error };
  }
  return isZip(bytes)
    ? { error: new SgfError("no-game", "A zip inside a zip is not opened. Unpack it first.") }
    : { bytes };
}

async function* filesOf(zip: Zip, zipName: string, { signal, sorted }: UnzipOptions) {
  const [rawNames, sizes] = zip.use((handle) => [handle.names(), handle.sizes()] as const);
  const guessText = (bytes: Uint8Array) => zip.module.call((wasm) => wasm.guessText(bytes));
  const entries = (await withParts(() => decodeNames(rawNames, guessText)))
    .map((name, index) => ({ name, index, size: sizes[index] as number }))
    .filter(({ name }) => !name.endsWith("/") && !isHidden(name));
  if (!entries.length) throw new SgfError("no-game", "No game found: the zip is empty.");
  const total = entries.reduce((sum, { size }) => sum + size + 1, 0);
  let done = 0;
  for (const { name, index, size } of sorted ? inNaturalOrder(entries) : entries) {
    const start = done / total;
    done += size + 1;
    const content = await runSteps(unpack(zip, index, size), { signal });
    yield { name: `${zipName}/${name}`, start, end: done / total, ...content };
  }
}

/** A zip's files, without folders and hidden files. A fault of the whole zip comes last, under the zip's own name. */
export async function* unzip(
  { name, bytes }: NamedBytes,
  module: SearchModule,
  options: UnzipOptions,
): AsyncGenerator<UnzippedFile> {
  try {
    const zip = module.hold((wasm) => new wasm.ZipHandle(bytes));
    try {
      yield* filesOf(zip, name, options);
    } finally {
      zip.free();
    }
  } catch (error) {
    if (options.signal?.aborted) throw abortError();
    yield { name, error, start: 1, end: 1 };
  }
}
