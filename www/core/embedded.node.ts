import { inflateRawSync } from "node:zlib";
import base64 from "#wasm/payload.js";

export function embeddedModuleSync(): WebAssembly.Module {
  return new WebAssembly.Module(inflateRawSync(Buffer.from(base64, "base64")));
}

export async function embeddedModule(): Promise<WebAssembly.Module> {
  return embeddedModuleSync();
}
