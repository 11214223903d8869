// The wasm that travels inside the script.
import { packed } from "#wasm/viewer-payload.js";
import { unpackModule } from "./unpack.js";

export function embeddedModule(): WebAssembly.Module {
  return unpackModule(packed);
}
