// Puts together a wasm module that travels inside a script, with a tiny one. Both come from `packer/`.
import { unpacker } from "#wasm/unpacker.js";

type Unpacker = { memory: WebAssembly.Memory; text(): number; unpack(): number; module(): number };

/** Compiled on the spot: `WebAssembly.compile` would wait for the page's other tasks. */
export function unpackModule(packed: string): WebAssembly.Module {
  const binary = atob(unpacker);
  const code = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const { memory, text, unpack, module } = new WebAssembly.Instance(new WebAssembly.Module(code)).exports as Unpacker;
  new TextEncoder().encodeInto(packed, new Uint8Array(memory.buffer, text()));
  return new WebAssembly.Module(new Uint8Array(memory.buffer, module(), unpack()));
}
