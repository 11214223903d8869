// Reads a zip's directory, so that what it claims to hold is known before anything is unpacked.
// fflate's reader gives no checksums or offsets. zip.js's is eight times as slow, and breaks the worker under Vite.
import CRC32 from "crc-32";
import { SgfError } from "../core/error.js";

const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50, end64: 0x06064b50, locator64: 0x07064b50 };
const EXTRAS = { zip64: 1, unicodeName: 0x7075 };
const FLAGS = { encrypted: 1, utf8Name: 0x800 };
const SEE_ZIP64 = 0xffffffff;

export type ZipEntry = {
  rawName: Uint8Array;
  isUtf8: boolean;
  isEncrypted: boolean;
  method: number;
  checksum: number;
  packedSize: number;
  size: number;
  offset: number;
};

export const badZip = (cause: string) => new SgfError("bad-zip", cause);

function numberAt(zip: Uint8Array, at: number, length: 2 | 4 | 8): number {
  if (at < 0 || at + length > zip.length) throw badZip("The zip is damaged or cut short.");
  let value = 0;
  for (let index = at + length - 1; index >= at; index--) value = value * 256 + (zip[index] as number);
  return value;
}

function directoryStart(zip: Uint8Array): number {
  let end = zip.length - 22;
  // A comment of up to 64 kB may follow.
  const earliest = end - 0xffff;
  while (numberAt(zip, end, 4) !== SIGNATURES.end) end = end > earliest ? end - 1 : -1;
  if (end < 20 || numberAt(zip, end - 20, 4) !== SIGNATURES.locator64) return numberAt(zip, end + 16, 4);
  return numberAt(zip, numberAt(zip, end - 12, 8) + 48, 8);
}

/** The count of entries is not used, since some programs let that overflow. */
export function* entriesOf(zip: Uint8Array): Generator<ZipEntry> {
  let at = directoryStart(zip);
  const field = (offset: number, length: 2 | 4) => numberAt(zip, at + offset, length);
  while (field(0, 4) === SIGNATURES.entry) {
    const extras = at + 46 + field(28, 2);
    const extrasEnd = extras + field(30, 2);
    const entry = {
      rawName: zip.subarray(at + 46, extras),
      isUtf8: Boolean(field(8, 2) & FLAGS.utf8Name),
      isEncrypted: Boolean(field(8, 2) & FLAGS.encrypted),
      method: field(10, 2),
      checksum: field(16, 4),
      packedSize: field(20, 4),
      size: field(24, 4),
      offset: field(42, 4),
    };
    for (let extra = extras; extra + 4 <= extrasEnd; extra += 4 + numberAt(zip, extra + 2, 2)) {
      const kind = numberAt(zip, extra, 2);
      if (kind === EXTRAS.unicodeName && numberAt(zip, extra + 5, 4) === CRC32.buf(entry.rawName) >>> 0) {
        entry.rawName = zip.subarray(extra + 9, extra + 4 + numberAt(zip, extra + 2, 2));
        entry.isUtf8 = true;
      } else if (kind === EXTRAS.zip64) {
        const wide = (["size", "packedSize", "offset"] as const).filter((key) => entry[key] === SEE_ZIP64);
        for (const [index, key] of wide.entries()) entry[key] = numberAt(zip, extra + 4 + 8 * index, 8);
      }
    }
    yield entry;
    at = extrasEnd + field(32, 2);
  }
  if (![SIGNATURES.end, SIGNATURES.end64].includes(field(0, 4))) throw badZip("The zip’s list of files is damaged.");
}

/** Still packed. Nothing if the entry points outside the zip. */
export function dataOf(zip: Uint8Array, { offset, packedSize }: ZipEntry): Uint8Array | undefined {
  if (offset + 30 > zip.length) return undefined;
  const start = offset + 30 + numberAt(zip, offset + 26, 2) + numberAt(zip, offset + 28, 2);
  return zip.subarray(start, start + packedSize);
}
