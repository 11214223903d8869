// Reading many files without holding up the page: zips are unpacked, and small files are joined into batches.

import { init } from "../core/init.js";
import { checkSize } from "../core/input.js";
import { parseSync } from "../core/parse.js";
import type { NamedFile } from "../offline/transfer.js";
import { cancelled, paced } from "../search/pace.js";
import { isZip, Zip } from "../search/zip.js";
import { allOf, BATCH_BYTES, type BlobSlice } from "./blob-slice.js";

/** Its content is the page's own copy, because a file can change on disk. */
export type Arrival = { name: string; content: BlobSlice; isText?: boolean; isOpeningTree?: boolean };

export type Intake = { signal: AbortSignal; failed(name: string, error: unknown): void; progress(share: number): void };

const BATCH_FILES = 500;
/** So many are read at the same time. */
const READERS = 100;

type Read = { name: string; bytes: Uint8Array<ArrayBuffer> };

/** The core guesses charsets only for records, so the names are given to it as a comment. */
function guessText(names: Uint8Array): string {
  const plain = names.map((byte) => (byte === 0x5c || byte === 0x5d ? 0x41 : byte));
  const [start, end] = ["(;C[", "])"].map((text) => [...new TextEncoder().encode(text)]) as [number[], number[]];
  using record = parseSync(new Uint8Array([...start, ...plain.subarray(0, 1 << 14), ...end]));
  return new TextDecoder(record.encoding).decode(names);
}

async function* unzipped(archive: Read, intake: Intake): AsyncGenerator<Read> {
  await init();
  const zip = new Zip(archive.bytes);
  const entries = await paced(zip.entries(guessText), intake);
  for (const [index, entry] of entries.entries()) {
    const name = `${archive.name}/${entry.name}`;
    intake.progress(index / entries.length);
    try {
      const bytes = (await paced(zip.unpack(entry), intake)) as Read["bytes"];
      if (isZip(bytes)) intake.failed(name, new Error("A zip inside a zip is not opened. Unpack it first."));
      else yield { name, bytes };
    } catch (error) {
      if ((error as { code?: string }).code !== "bad-zip") throw error;
      intake.failed(name, error);
    }
  }
}

async function read({ name, read }: NamedFile): Promise<Read | Arrival> {
  const file = await read();
  checkSize(file.size);
  const isLarge = file.size > BATCH_BYTES && !isZip(new Uint8Array(await file.slice(0, 4).arrayBuffer()));
  return isLarge
    ? { name, content: allOf(await new Response(file.stream()).blob()) }
    : { name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

async function* readAll(files: NamedFile[], intake: Intake): AsyncGenerator<Read | Arrival> {
  for (let start = 0; start < files.length; start += READERS) {
    const some = files.slice(start, start + READERS);
    for (const [index, outcome] of (await Promise.allSettled(some.map(read))).entries()) {
      const progress = (share: number) => intake.progress((start + index + share) / files.length);
      progress(0);
      try {
        if (outcome.status === "rejected") throw outcome.reason;
        if ("bytes" in outcome.value && isZip(outcome.value.bytes))
          yield* unzipped(outcome.value, { ...intake, progress });
        else yield outcome.value;
      } catch (error) {
        if (!intake.signal.aborted) intake.failed(some[index]?.name ?? "", error);
      }
      if (intake.signal.aborted) throw cancelled();
    }
  }
}

function inOneBlob(batch: Read[]): Arrival[] {
  const whole = new Blob(batch.map(({ bytes }) => bytes));
  let end = 0;
  return batch.map(({ name, bytes }) => {
    end += bytes.length;
    return { name, content: { whole, start: end - bytes.length, size: bytes.length } };
  });
}

export async function* batchesOf(files: NamedFile[], intake: Intake): AsyncGenerator<Arrival[]> {
  let [batch, size]: [Read[], number] = [[], 0];
  for await (const file of readAll(files, intake)) {
    if ("bytes" in file) {
      batch.push(file);
      size += file.bytes.length;
    }
    if ("content" in file || batch.length === BATCH_FILES || size > BATCH_BYTES) {
      if (batch.length) yield inOneBlob(batch);
      [batch, size] = [[], 0];
    }
    if ("content" in file) yield [file];
  }
  if (batch.length) yield inOneBlob(batch);
}
