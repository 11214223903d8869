// The wasm that travels inside the script. Node builds use embedded.node.ts in its place.
import base64 from "#wasm/payload.js";

export async function embeddedModule(): Promise<WebAssembly.Module> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  const inflater = new DecompressionStream("deflate-raw");
  const writer = inflater.writable.getWriter();
  writer.write(bytes);
  writer.close();
  return WebAssembly.compile(await new Response(inflater.readable).arrayBuffer());
}

/** Browsers can only inflate asynchronously. */
export function embeddedModuleSync(): WebAssembly.Module | undefined {
  return undefined;
}
