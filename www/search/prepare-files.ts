// Getting files ready for the engine, without holding up the page.
import { badArgument, toText } from "../core/arguments.js";
import { bytesOf, checkSize, delivered, openingOf } from "../core/input.js";
import { inBatches } from "../core/scheduler.js";
import type { Input, ParseOptions } from "../core/types.js";
import type { PreparedFile } from "./plain.js";
import type { LibraryFile, Work } from "./types.js";

const PIECE = 1 << 20;
/** A batch's files are read at the same time, and sent in one message. */
const BATCH = { files: 250, bytes: 4 << 20 };

/** Close enough for progress: a string's is in characters. */
export function sizeOf(input: unknown): number {
  if (typeof input === "string") return input.length;
  return Number((input as Blob | null)?.size ?? (input as ArrayBuffer | null)?.byteLength) || 0;
}

export function* batchesOf(files: LibraryFile[]): Generator<LibraryFile[]> {
  let batch: LibraryFile[] = [];
  let bytes = 0;
  for (const file of files) {
    if (batch.length === BATCH.files || bytes > BATCH.bytes) {
      yield batch;
      batch = [];
      bytes = 0;
    }
    batch.push(file);
    bytes += sizeOf(file.input);
  }
  if (batch.length) yield batch;
}

async function piecesOf(input: Input, mustCopy: boolean, work: Work): Promise<Uint8Array[]> {
  checkSize(sizeOf(input));
  const pieces: Uint8Array[] = [];
  if (typeof input === "string") {
    // A cut never parts a surrogate pair.
    const cut = (at: number) => at + Number((input.codePointAt(at - 1) ?? 0) > 0xffff);
    await inBatches(input.length, PIECE, work, (start, end) => pieces.push(bytesOf(input.slice(cut(start), cut(end)))));
  } else {
    const bytes = bytesOf(input);
    if (!mustCopy) return [bytes];
    await inBatches(bytes.length, PIECE, work, (start, end) => pieces.push(bytes.slice(start, end)));
  }
  return pieces;
}

export async function prepareFile(
  source: Input | Blob,
  options: ParseOptions & { name?: string },
  mustCopy: boolean,
  work: Work,
): Promise<PreparedFile> {
  if (options === null) badArgument("options", "an object");
  const name = toText(options.name ?? (source as File | null)?.name ?? "", "name");
  if (source instanceof Blob) {
    return {
      ...openingOf({ input: new Uint8Array(), type: source.type }, options),
      name,
      size: source.size,
      content: source,
    };
  }
  const delivery = await delivered(source);
  const content = await piecesOf(delivery.input, mustCopy, work);
  return { ...openingOf(delivery, options), name, size: content.reduce((sum, { length }) => sum + length, 0), content };
}

/** The copies that a worker may have for its own. */
export function buffersOf(files: PreparedFile[]): Transferable[] {
  return files.flatMap(({ content }) =>
    Array.isArray(content) ? content.map(({ buffer }) => buffer as ArrayBuffer) : [],
  );
}
