// Unpacks a zip, within limits, for both the library and offline.html.
import CRC32 from "crc-32";
import { Inflate, inflateSync } from "fflate";
import { limits } from "#wasm/constants.js";
import { SgfError } from "../core/error.js";
import { abortError, isSliceOver, nextSlice, runSteps } from "../core/scheduler.js";
import type { Work } from "./types.js";
import { badZip, dataOf, entriesOf, type ZipEntry } from "./zip-directory.js";
import { type GuessText, withNames } from "./zip-names.js";

const METHODS = { stored: 0, deflated: 8 };
/** Deflate packs at most this many bytes into one. */
const BEST_RATIO = 1032;
/** An entry may lie about its size, so only this much of it is inflated without a look at the result. */
const INFLATE_STEP = 4096;
const CHECKSUM_STEP = 1 << 20;
/** What operating systems leave in folders. */
const HIDDEN = /(^|\/)(\.[^./][^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i;

export type NamedBytes = { name: string; bytes: Uint8Array };

/** `start` and `end` say where it lies in the work on its zip, from 0 to 1. */
export type UnzippedFile = (NamedBytes | { name: string; error: unknown }) & { start: number; end: number };

/** How many more bytes of a zip may be inflated. */
type Budget = { bytes: number };

const tooLarge = () => new SgfError("too-large", `Too large: a zip may unpack to at most ${limits.INPUT_IN_WORDS}.`);

export function isZip([p, k, kind, version]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && (kind === 3 || kind === 5) && version === kind + 1;
}

async function readDirectory(zip: Uint8Array, work: Work): Promise<ZipEntry[]> {
  const entries: ZipEntry[] = [];
  let size = 0;
  let packedSize = 0;
  for (const entry of entriesOf(zip)) {
    entries.push(entry);
    size += entry.size;
    packedSize += entry.packedSize;
    if (size > limits.INPUT_BYTES) throw tooLarge();
    if (isSliceOver()) await nextSlice(work);
  }
  if (packedSize > zip.length) throw badZip("The zip’s list of files is damaged.");
  return entries;
}

/** Gives nothing if the data is bad, or is more than `size`. */
function* inflate(packed: Uint8Array, size: number, budget: Budget): Generator<undefined, Uint8Array | undefined> {
  const out = new Uint8Array(size + 1);
  let length = 0;
  try {
    if (packed.length <= INFLATE_STEP) length = packed.length && inflateSync(packed, { out }).length;
    else {
      const stream = new Inflate((chunk) => {
        out.set(chunk, length);
        length += chunk.length;
      });
      for (let at = 0; at < packed.length; at += INFLATE_STEP) {
        stream.push(packed.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= packed.length);
        yield;
      }
    }
  } catch {
    length = Number.POSITIVE_INFINITY;
  }
  budget.bytes -= length <= size ? length : size + Math.min(packed.length, INFLATE_STEP) * BEST_RATIO;
  if (budget.bytes < 0) throw tooLarge();
  return length <= size ? out.subarray(0, length) : undefined;
}

/** Gives this entry's bytes or its fault. Throws if the whole zip should be given up. */
function* unpack(zip: Uint8Array, entry: ZipEntry, budget: Budget): Generator<undefined, Uint8Array | SgfError> {
  const { method, size } = entry;
  if (entry.isEncrypted) return badZip("This file of the zip needs a password. Unpack it first.");
  if (method !== METHODS.stored && method !== METHODS.deflated) {
    return badZip("This file of the zip is packed by a method other than deflate. Unpack it first.");
  }
  const packed = dataOf(zip, entry);
  const bytes = packed && method === METHODS.deflated ? yield* inflate(packed, size, budget) : packed;
  let checksum = 0;
  for (let at = 0; bytes && at < bytes.length; at += CHECKSUM_STEP) {
    checksum = CRC32.buf(bytes.subarray(at, at + CHECKSUM_STEP), checksum);
    yield;
  }
  const isWhole = bytes?.length === size && checksum >>> 0 === entry.checksum;
  if (!isWhole) return badZip("This file of the zip is damaged.");
  return isZip(bytes) ? new SgfError("no-game", "A zip inside a zip is not opened. Unpack it first.") : bytes;
}

/** A zip's files, without folders and hidden files. A fault of the whole zip comes last, under the zip's own name. */
export async function* unzip(zip: NamedBytes, guessText: GuessText, { signal }: Work): AsyncGenerator<UnzippedFile> {
  try {
    const directory = await readDirectory(zip.bytes, { signal });
    const entries = withNames(directory, guessText).filter(({ name }) => !name.endsWith("/") && !HIDDEN.test(name));
    if (!entries.length) throw new SgfError("no-game", "No game found: the zip is empty.");
    const budget = { bytes: limits.INPUT_BYTES };
    const total = entries.reduce((sum, { entry }) => sum + entry.size + 1, 0);
    let done = 0;
    for (const { name, entry } of entries) {
      const start = done / total;
      done += entry.size + 1;
      const file = { name: `${zip.name}/${name}`, start, end: done / total };
      const result = await runSteps(unpack(zip.bytes, entry, budget), { signal });
      yield result instanceof SgfError ? { ...file, error: result } : { ...file, bytes: result };
    }
  } catch (error) {
    if (signal?.aborted) throw abortError();
    yield { name: zip.name, error, start: 1, end: 1 };
  }
}
