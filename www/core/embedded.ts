// The wasm that travels inside the script.
import gzipped from "#wasm/sgf-viewer.wasm.gz";
import { unpackModule } from "./unpack.js";

export function embeddedModule(): WebAssembly.Module {
  return unpackModule(gzipped);
}
