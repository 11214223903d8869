// Reading many files without holding up the page: zips are unpacked, and small files are joined into batches.

import { checkSize } from "../../core/input.js";
import { abortError } from "../../core/scheduler.js";
import { embeddedCode } from "../../search/embedded.js";
import { startSearchModule } from "../../search/module.js";
import { isZip, type NamedBytes, unzip } from "../../search/zip.js";
import type { NamedFile } from "../exported-page/transfer.js";
import { allOf, BATCH_BYTES, type BlobSlice } from "./blob-slice.js";

/** Its content is the page's own copy, because a file can change on disk. */
export type IncomingFile = {
  name: string;
  content: BlobSlice;
  isText?: boolean;
  isOpeningTree?: boolean;
  group?: string | undefined;
};

export type ReadOptions = {
  signal: AbortSignal;
  failed(name: string, error: unknown): void;
  progress(share: number): void;
};

const BATCH_FILES = 250;
/** So many are read at the same time. */
const READERS = 100;

async function read({ name, read }: NamedFile): Promise<NamedBytes | IncomingFile> {
  const file = await read();
  checkSize(file.size);
  const isLarge = file.size > BATCH_BYTES && !isZip(new Uint8Array(await file.slice(0, 4).arrayBuffer()));
  return isLarge
    ? { name, content: allOf(await new Response(file.stream()).blob()) }
    : { name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

async function* readAll(files: NamedFile[], options: ReadOptions): AsyncGenerator<NamedBytes | IncomingFile> {
  for (let start = 0; start < files.length; start += READERS) {
    const some = files.slice(start, start + READERS);
    for (const [index, outcome] of (await Promise.allSettled(some.map(read))).entries()) {
      const progress = (share: number) => options.progress((start + index + share) / files.length);
      progress(0);
      if (outcome.status === "rejected") options.failed(some[index]?.name ?? "", outcome.reason);
      else if ("bytes" in outcome.value && isZip(outcome.value.bytes)) {
        const module = startSearchModule(await embeddedCode());
        for await (const file of unzip(outcome.value, module, { ...options, sorted: true })) {
          progress(file.start);
          if ("error" in file) options.failed(file.name, file.error);
          else yield file;
        }
      } else yield outcome.value;
      if (options.signal.aborted) throw abortError();
    }
  }
}

function inOneBlob(batch: NamedBytes[]): IncomingFile[] {
  const whole = new Blob(batch.map(({ bytes }) => bytes as Uint8Array<ArrayBuffer>));
  let end = 0;
  return batch.map(({ name, bytes }) => {
    end += bytes.length;
    return { name, content: { whole, start: end - bytes.length, size: bytes.length } };
  });
}

export async function* batchesOf(files: NamedFile[], options: ReadOptions): AsyncGenerator<IncomingFile[]> {
  let batch: NamedBytes[] = [];
  let size = 0;
  for await (const file of readAll(files, options)) {
    if ("bytes" in file) {
      batch.push(file);
      size += file.bytes.length;
    }
    if ("content" in file || batch.length === BATCH_FILES || size > BATCH_BYTES) {
      if (batch.length) yield inOneBlob(batch);
      batch = [];
      size = 0;
    }
    if ("content" in file) yield [file];
  }
  if (batch.length) yield inOneBlob(batch);
}
