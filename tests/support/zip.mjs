// Writes zips field by field, so that a test can make one that is odd or wrong.
import { deflateRawSync, gzipSync } from "node:zlib";

function fields(...pairs) {
  return Buffer.concat(
    pairs.map(([length, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, length);
    }),
  );
}

const checksumOf = (bytes) => gzipSync(bytes, { level: 0 }).subarray(-8).readUInt32LE();

/** Each entry has a `name` and `content`, and may overrule any field. A name that is bytes is not flagged as UTF-8. */
export function zipOf(entries, { isWide = false, comment = "" } = {}) {
  const [parts, directory] = [[], []];
  let offset = 0;
  for (const entry of entries) {
    const [name, content] = [Buffer.from(entry.name), Buffer.from(entry.content ?? "")];
    const { method = 8, size = content.length, flags = typeof entry.name === "string" ? 0x800 : 0 } = entry;
    const { packed = method ? deflateRawSync(content) : content, checksum = checksumOf(content) } = entry;
    const narrow = (value) => [4, isWide ? 0xffffffff : value];
    const unicode = Buffer.from(entry.unicodeName ?? "");
    const extra = Buffer.concat([
      ...(isWide ? [fields([2, 1], [2, 24], [8, size], [8, packed.length], [8, offset])] : []),
      ...(unicode.length ? [fields([2, 0x7075], [2, unicode.length + 5], [1, 1], [4, checksumOf(name)]), unicode] : []),
    ]);
    const common = [[2, 20], [2, flags], [2, method], [4, 0], [4, checksum], narrow(packed.length), narrow(size)];
    const header = fields([4, 0x04034b50], ...common, [2, name.length], [2, 0]);
    const rest = [[2, name.length], [2, extra.length], [6, 0], [4, 0], narrow(offset)];
    directory.push(fields([4, 0x02014b50], [2, 20], ...common, ...rest), name, extra);
    parts.push(header, name, packed);
    offset += header.length + name.length + packed.length;
  }
  const [listing, count] = [Buffer.concat(directory), entries.length];
  const wideEnd = [
    fields([4, 0x06064b50], [8, 44], [4, 0], [8, 0], [8, count], [8, count], [8, listing.length], [8, offset]),
    fields([4, 0x07064b50], [4, 0], [8, offset + listing.length], [4, 1]),
  ];
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, listing.length],
    [4, isWide ? 0xffffffff : offset],
  );
  return Buffer.concat([
    ...parts,
    listing,
    ...(isWide ? wideEnd : []),
    end,
    fields([2, comment.length]),
    Buffer.from(comment),
  ]);
}
