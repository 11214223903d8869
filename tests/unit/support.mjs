import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Imports a TypeScript file of www/. It must need neither wasm nor a DOM. */
export async function importSource(path) {
  const entryPoints = [fileURLToPath(new URL(`../../www/${path}`, import.meta.url))];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", target: "node20", write: false });
  const code = `${outputFiles[0].text}\n//# sourceURL=${path}`;
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}
