// What every bundle has in common.
import { join } from "node:path";
import { build } from "esbuild";
import { debugFolder, releaseFolder } from "./build-wasm.mjs";
import { LANGUAGES } from "./languages-plugin.mjs";
import { root } from "./run.mjs";

/** @typedef {{ wasmFolder: string, isDebug: boolean }} Flavor */

/** @type {Flavor} */
export const RELEASE = { wasmFolder: releaseFolder, isDebug: false };
/** @type {Flavor} */
export const DEBUG = { wasmFolder: debugFolder, isDebug: true };

export const source = (/** @type {string} */ path) => join(root, "www", path);

export async function minifiedCss(/** @type {string} */ path) {
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
  return outputFiles[0]?.text.trim() ?? "";
}

/** @param {Flavor} flavor @param {import("esbuild").Plugin[]} plugins @returns {import("esbuild").BuildOptions} */
export function sharedOptions(flavor, ...plugins) {
  const { wasmFolder } = flavor;
  /** @type {import("esbuild").Plugin} */
  const assets = {
    name: "assets",
    setup(plugin) {
      plugin.onResolve({ filter: /^#wasm\// }, ({ path }) => ({ path: join(wasmFolder, path.replace("#wasm/", "")) }));
      plugin.onResolve({ filter: /^generated:engine-worker$/ }, ({ path }) => ({ path, namespace: "worker" }));
      plugin.onLoad({ filter: /./, namespace: "worker" }, async () => {
        const options = { entryPoints: [source("engine/worker.ts")], minify: true, write: false };
        const { outputFiles } = await build({ ...sharedOptions(flavor), ...options, format: "iife" });
        return { contents: outputFiles?.[0]?.text ?? "", loader: "text" };
      });
      plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await minifiedCss(path), loader: "text" }));
    },
  };
  return {
    absWorkingDir: root,
    bundle: true,
    target: "es2022",
    define: { IS_NODE: "false", HAS_ENGINE: "true" },
    legalComments: "none",
    loader: { ".sgf": "text", ".gz": "binary" },
    plugins: [...plugins, assets, LANGUAGES],
  };
}
