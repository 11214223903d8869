// The wasm that travels inside the script. Node builds use embedded.node.ts in its place.
import base64, { length } from "#wasm/payload.js";

function deflated(): Uint8Array<ArrayBuffer> {
  const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> };
  return fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

export async function embeddedModule(): Promise<WebAssembly.Module> {
  const inflater = new DecompressionStream("deflate-raw");
  const [writer, reader] = [inflater.writable.getWriter(), inflater.readable.getReader()];
  writer.write(deflated());
  writer.close();
  // Read by hand and compiled on the spot: a Response or `compile` would each wait for the page's other tasks.
  const bytes = new Uint8Array(length);
  for (let at = 0; at < length; ) {
    const chunk = (await reader.read()).value as Uint8Array;
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return new WebAssembly.Module(bytes);
}

/** Browsers can only inflate asynchronously. */
export function embeddedModuleSync(): WebAssembly.Module | undefined {
  return undefined;
}
