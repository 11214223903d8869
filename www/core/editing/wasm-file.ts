// Stands in for `core/embedded.ts` in the editor's browser module.

/** The file beside the module. A bundler that does not carry that along still has the chunk with its packed copy. */
export async function embeddedModule(): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(new URL("./sgf-editor.wasm", import.meta.url));
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch {
    return (await import("../embedded.js")).embeddedModule();
  }
}
