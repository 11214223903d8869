// Files as slices of a few large blobs. Making, sending or storing a blob takes a browser about as long whatever its size.

export type BlobSlice = { whole: Blob; start: number; size: number };

/** A larger file has a blob to itself. */
export const BATCH_BYTES = 1 << 20;

export const allOf = (whole: Blob): BlobSlice => ({ whole, start: 0, size: whole.size });

export const blobOf = ({ whole, start, size }: BlobSlice): Blob => whole.slice(start, start + size);

/** One after the other, with as few cuts as will do. */
export function joined(slices: BlobSlice[]): Blob {
  const runs: BlobSlice[] = [];
  for (const { whole, start, size } of slices) {
    const last = runs.at(-1);
    if (last?.whole === whole && last.start + last.size === start) last.size += size;
    else runs.push({ whole, start, size });
  }
  return new Blob(runs.map(blobOf));
}

/** Returns a function that gives a slice's bytes, and reads each blob only once. A large one is left as a blob. */
export function reader(): (slice: BlobSlice) => Promise<Uint8Array | Blob> {
  const read = new Map<Blob, Promise<ArrayBuffer>>();
  return async (slice) => {
    const { whole, start, size } = slice;
    if (size > BATCH_BYTES) return blobOf(slice);
    if (!read.has(whole)) read.set(whole, whole.arrayBuffer());
    return new Uint8Array((await read.get(whole)) as ArrayBuffer, start, size);
  };
}

export async function areSame(one: BlobSlice, other: BlobSlice, bytesOf: ReturnType<typeof reader>): Promise<boolean> {
  for (let at = 0; one.size === other.size && at < one.size; at += BATCH_BYTES) {
    const piece = async (slice: BlobSlice) => {
      const bytes = await bytesOf(slice);
      return bytes instanceof Blob ? new Uint8Array(await bytes.slice(at, at + BATCH_BYTES).arrayBuffer()) : bytes;
    };
    const [ours, theirs] = await Promise.all([piece(one), piece(other)]);
    for (let index = 0; index < ours.length; index++) if (ours[index] !== theirs[index]) return false;
  }
  return one.size === other.size;
}
