// Reads a zip by its directory, so that what it claims to hold is known before anything is unpacked.
// fflate's own `unzip` stops at the first bad entry, checks no sums and reads legacy names as Latin-1.
import { Inflate, inflateSync } from "fflate";
import { limits } from "#wasm/constants.js";
import { SgfError } from "../core/error.js";

const MARKS = { entry: 0x04034b50, listing: 0x02014b50, end: 0x06054b50, end64: 0x06064b50, locator64: 0x07064b50 };
const EXTRAS = { zip64: 1, unicodeName: 0x7075 };
const FLAGS = { encrypted: 1, utf8Name: 0x800 };
const METHODS = { stored: 0, deflated: 8 };
const SEE_ZIP64 = 0xffffffff;
/** Deflate packs at most this many bytes into one. */
const BEST_RATIO = 1032;
/** An entry may lie about its size, so only this much of it is inflated without a look at the result. */
const PIECE = 4096;
/** What operating systems leave in folders. */
const LITTER = /(^|\/)(\.[^./][^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i;

export type ZipEntry = {
  name: string;
  flags: number;
  method: number;
  checksum: number;
  packedSize: number;
  size: number;
  offset: number;
};

const UTF8 = new TextDecoder();

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

function crc32(bytes: Uint8Array, before = 0): number {
  let sum = ~before;
  for (let at = 0; at < bytes.length; at++) {
    sum = (CRC_TABLE[(sum ^ (bytes[at] as number)) & 0xff] as number) ^ (sum >>> 8);
  }
  return ~sum >>> 0;
}

const badZip = (cause: string) => new SgfError("bad-zip", cause);
const tooLarge = () => new SgfError("too-large", `Too large: a zip may unpack to at most ${limits.INPUT_IN_WORDS}.`);

export function isZip([p, k, kind, version]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && (kind === 3 || kind === 5) && version === kind + 1;
}

export class Zip {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  /** How many more bytes may be inflated. */
  #allowance: number = limits.INPUT_BYTES;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  #number(at: number, length: 2 | 4 | 8): number {
    if (at < 0 || at + length > this.#bytes.length) throw badZip("The zip is damaged or cut short.");
    if (length === 8) return Number(this.#view.getBigUint64(at, true));
    return length === 2 ? this.#view.getUint16(at, true) : this.#view.getUint32(at, true);
  }

  /** Where the directory starts. Its count of entries is not used, since some programs let that overflow. */
  #directory(): number {
    let end = this.#bytes.length - 22;
    // A comment of up to 64 kB may follow.
    const earliest = end - 0xffff;
    while (this.#number(end, 4) !== MARKS.end) end = end > earliest ? end - 1 : -1;
    if (end < 20 || this.#number(end - 20, 4) !== MARKS.locator64) return this.#number(end + 16, 4);
    return this.#number(this.#number(end - 12, 8) + 48, 8);
  }

  /** The entry that is listed at `at`, its name's bytes if their charset is unknown, and where the next is listed. */
  #listed(at: number): { entry: ZipEntry; legacyName: Uint8Array | undefined; next: number } {
    const field = (offset: number, length: 2 | 4) => this.#number(at + offset, length);
    const entry = {
      name: "",
      flags: field(8, 2),
      method: field(10, 2),
      checksum: field(16, 4),
      packedSize: field(20, 4),
      size: field(24, 4),
      offset: field(42, 4),
    };
    const extras = at + 46 + field(28, 2);
    const extrasEnd = extras + field(30, 2);
    let [name, isUtf8] = [this.#bytes.subarray(at + 46, extras), Boolean(entry.flags & FLAGS.utf8Name)];
    for (let extra = extras; extra + 4 <= extrasEnd; extra += 4 + this.#number(extra + 2, 2)) {
      const kind = this.#number(extra, 2);
      if (kind === EXTRAS.unicodeName && this.#number(extra + 5, 4) === crc32(name)) {
        [name, isUtf8] = [this.#bytes.subarray(extra + 9, extra + 4 + this.#number(extra + 2, 2)), true];
      } else if (kind === EXTRAS.zip64) {
        const wide = (["size", "packedSize", "offset"] as const).filter((key) => entry[key] === SEE_ZIP64);
        for (const [index, key] of wide.entries()) entry[key] = this.#number(extra + 4 + 8 * index, 8);
      }
    }
    const isLegacy = !isUtf8 && name.some((byte) => byte > 0x7f);
    if (!isLegacy) entry.name = UTF8.decode(name);
    return { entry, legacyName: isLegacy ? name : undefined, next: extrasEnd + field(32, 2) };
  }

  /** Its files, without folders and litter. `guessText` is given all legacy names at once, to have more to go on. */
  *entries(guessText: (bytes: Uint8Array) => string): Generator<undefined, ZipEntry[]> {
    const [entries, unnamed, names]: [ZipEntry[], ZipEntry[], number[]] = [[], [], []];
    let [at, size, packedSize] = [this.#directory(), 0, 0];
    while (this.#number(at, 4) === MARKS.listing) {
      const { entry, legacyName, next } = this.#listed(at);
      [at, size, packedSize] = [next, size + entry.size, packedSize + entry.packedSize];
      if (size > limits.INPUT_BYTES) throw tooLarge();
      if (legacyName) {
        unnamed.push(entry);
        for (const byte of legacyName) names.push(Math.max(byte, 0x20));
        names.push(0x0a);
      }
      if (entries.push(entry) % 256 === 0) yield;
    }
    const isWhole = [MARKS.end, MARKS.end64].includes(this.#number(at, 4));
    if (!isWhole || packedSize > this.#bytes.length) throw badZip("The zip’s list of files is damaged.");
    const guessed = guessText(new Uint8Array(names)).split("\n");
    for (const [index, entry] of unnamed.entries()) entry.name = guessed[index] ?? "";
    for (const entry of entries) entry.name = entry.name.replaceAll("\\", "/");
    return entries.filter(({ name }) => !name.endsWith("/") && !LITTER.test(name));
  }

  /** Throws `bad-zip` if this entry cannot be read, and `too-large` if the zip should be given up. */
  *unpack(entry: ZipEntry): Generator<undefined, Uint8Array> {
    const { offset, method, flags, packedSize, size, checksum } = entry;
    if (flags & FLAGS.encrypted) throw badZip("This file of the zip needs a password. Unpack it first.");
    if (method !== METHODS.stored && method !== METHODS.deflated) {
      throw badZip("This file of the zip is packed by a method other than deflate. Unpack it first.");
    }
    const start = offset + 30 + this.#number(offset + 26, 2) + this.#number(offset + 28, 2);
    const packed = this.#bytes.subarray(start, start + packedSize);
    const bytes = method === METHODS.stored ? packed : yield* this.#inflate(packed, size);
    let sum = 0;
    for (let at = 0; bytes && at < bytes.length; at += 1 << 20) {
      sum = crc32(bytes.subarray(at, at + (1 << 20)), sum);
      yield;
    }
    if (bytes?.length === size && sum === checksum && this.#number(offset, 4) === MARKS.entry) return bytes;
    throw badZip("This file of the zip is damaged.");
  }

  /** Gives nothing if the data is bad, or is more than `size`. */
  *#inflate(packed: Uint8Array, size: number): Generator<undefined, Uint8Array | undefined> {
    const out = new Uint8Array(size + 1);
    let length = 0;
    try {
      if (packed.length <= PIECE) length = packed.length && inflateSync(packed, { out }).length;
      else {
        const stream = new Inflate((chunk) => {
          out.set(chunk, length);
          length += chunk.length;
        });
        for (let at = 0; at < packed.length; at += PIECE) {
          stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
          yield;
        }
      }
    } catch {
      length = Number.POSITIVE_INFINITY;
    }
    this.#allowance -= length <= size ? length : size + Math.min(packed.length, PIECE) * BEST_RATIO;
    if (this.#allowance < 0) throw tooLarge();
    return length <= size ? out.subarray(0, length) : undefined;
  }
}
