// Getting a network's bytes.
import { limits } from "#wasm/constants.js";
import { badArgument } from "../core/arguments.js";
import { SgfError } from "../core/error.js";
import { abortError } from "../core/scheduler.js";
import type { EngineOptions, Work } from "./types.js";

function checkSize(bytes: number): void {
  if (bytes > limits.NETWORK_BYTES)
    throw new SgfError("too-large", `The network is too large: the limit is ${limits.NETWORK_BYTES >> 20} MiB.`);
}

/** `integrity` is as `fetch` takes it. */
export async function fetchNetwork(address: string | URL, { signal, onProgress }: Work, integrity = ""): Promise<Blob> {
  try {
    const response = await fetch(address, { signal: signal ?? null, integrity });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const total = Number(response.headers.get("content-length"));
    let done = 0;
    checkSize(total);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        done += chunk.length;
        checkSize(done);
        onProgress?.(done, Math.max(done, total));
        stream.enqueue(chunk);
      },
    });
    return await new Response(response.body?.pipeThrough(counter)).blob();
  } catch (error) {
    if (signal?.aborted) throw abortError();
    if (error instanceof SgfError) throw error;
    throw new SgfError(
      "fetch-failed",
      `The network could not be fetched from ${address} (${(error as Error).message}).`,
    );
  }
}

export async function readNetwork(network: EngineOptions["network"], work: Work): Promise<Uint8Array> {
  const file = typeof network === "string" || network instanceof URL ? await fetchNetwork(network, work) : network;
  if (!(file instanceof Blob || file instanceof ArrayBuffer || ArrayBuffer.isView(file)))
    badArgument("network", "a network’s bytes, file or address");
  checkSize(file instanceof Blob ? file.size : file.byteLength);
  if (file instanceof Blob) return new Uint8Array(await file.arrayBuffer());
  return file instanceof ArrayBuffer ? new Uint8Array(file) : file;
}
