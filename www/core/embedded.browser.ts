/** In the browser's modules the wasm is a chunk of its own, so that a page which gives `init` a file never fetches it. */
export async function embeddedModule(): Promise<WebAssembly.Module> {
  return (await import("./embedded.js")).embeddedModule();
}
