// Getting a record's bytes, within the limit, from whatever holds them.
import { limits } from "#wasm/constants.js";
import { badArgument, toText } from "./arguments.js";
import { SgfError } from "./error.js";
import { countryOf } from "./locale.js";
import type { Format, Input, ParseOptions } from "./types.js";

/** A record, and the media type that it came with, which may name its charset. */
export type Delivery = { input: Input; type?: string | null };

/** How the wasm is to read a record's bytes. */
export type Opening = Record<"encoding" | "charsetHint" | "country", string | undefined> & {
  format: Format | undefined;
};

export function openingOf({ input, type }: Delivery, options: ParseOptions): Opening {
  const encoding = typeof input === "string" ? "utf-8" : options.encoding || undefined;
  if (typeof (encoding ?? "") !== "string") badArgument("encoding", "the name of a charset");
  const locale = encoding ? "" : (options.locale ?? globalThis.document?.documentElement?.lang ?? "");
  return {
    encoding,
    country: countryOf(toText(locale, "locale")),
    format: options.format ? (toText(options.format, "format") as Format) : undefined,
    charsetHint: /charset\s*=\s*"?([^";\s]+)/i.exec(type ?? "")?.[1],
  };
}

/** Refuses a file before it is read or copied. */
export function checkSize(bytes: number): void {
  if (bytes > limits.INPUT_BYTES) throw new SgfError("too-large", `Too large: the limit is ${limits.INPUT_IN_WORDS}.`);
}

export function bytesOf(input: Input): Uint8Array {
  if (typeof input === "string") {
    checkSize(input.length);
    return new TextEncoder().encode(input);
  }
  try {
    if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
    if (input.byteLength >= 0) return new Uint8Array(input);
  } catch {
    // Such as a buffer that has been transferred away.
  }
  return badArgument("A record", "a string, a Uint8Array or an ArrayBuffer");
}

export async function delivered(input: Input | Blob): Promise<Delivery> {
  const blob = input as Blob;
  if (typeof blob?.arrayBuffer !== "function") return { input: input as Input };
  checkSize(blob.size);
  return { input: await blob.arrayBuffer(), type: blob.type };
}

/** Joins a stream's chunks, and stops reading as soon as they pass the limit. */
export async function readAll(
  next: () => Promise<{ value?: Uint8Array | undefined }>,
  onProgress?: (bytes: number) => void,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let { value } = await next(); value; { value } = await next()) {
    size += value.length;
    checkSize(size);
    chunks.push(value);
    onProgress?.(size);
  }
  const bytes = new Uint8Array(size);
  for (const chunk of chunks.reverse()) {
    size -= chunk.length;
    bytes.set(chunk, size);
  }
  return bytes;
}
