// What must be one file: the classic scripts and the pages.
import { existsSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { minifiedCss, sharedOptions, source } from "./esbuild-options.mjs";

/** @typedef {import("./esbuild-options.mjs").Flavor} Flavor */

const LICENCES =
  "sgf-viewer, MIT licence. It may include fflate (Arjun Barrett, MIT), idb (Jake Archibald, ISC), " +
  "Comlink (Google, Apache-2.0) and rawzip (Nick Babcock, MIT).";

/** Supplies the modules that `www/assets.d.ts` declares, whose one export is a text.
 * @param {Record<string, () => Promise<string>>} texts @returns {import("esbuild").Plugin} */
const generated = (texts) => ({
  name: "generated",
  setup(plugin) {
    plugin.onResolve({ filter: /^generated:/ }, ({ path }) =>
      path.replace("generated:", "") in texts ? { path, namespace: "generated" } : undefined,
    );
    plugin.onLoad({ filter: /./, namespace: "generated" }, async ({ path }) => ({
      contents: await texts[path.replace("generated:", "")]?.(),
      loader: "text",
    }));
  },
});

/** It is all ASCII, so that it works in a page of any charset.
 * @param {Flavor} flavor @param {string} entry @param {import("esbuild").Plugin[]} plugins */
async function classicScript(flavor, entry, ...plugins) {
  const shared = sharedOptions(flavor, ...plugins);
  const { outputFiles } = await build({
    ...shared,
    // The pages that are written for others to read never name a network.
    define: { ...shared.define, HAS_ENGINE: String(!/exported-page|library-page/.test(entry)) },
    entryPoints: [source(entry)],
    format: "iife",
    minify: !flavor.isDebug,
    sourcemap: flavor.isDebug && "inline",
    // The first line has Chromium compile the script while it downloads, off the main thread.
    banner: { js: `//# allFunctionsCalledOnLoad\n/*! ${LICENCES} */` },
    write: false,
  });
  // esbuild leaves regular expressions and control characters as they are.
  const escaped = (/** @type {string} */ letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return (outputFiles?.[0]?.text ?? "").replace(/[^\n -~]/g, escaped);
}

const inlined = (/** @type {string} */ script) => script.replace(/<(?=\/?script|!--)/gi, "\\x3c");

/** A page with its style and its script.
 * @param {Flavor} flavor @param {string} folder @param {import("esbuild").Plugin[]} plugins */
async function template(flavor, folder, ...plugins) {
  const script = await classicScript(flavor, `${folder}/main.ts`, ...plugins);
  const style = await minifiedCss(source(`${folder}/style.css`));
  const parts = source(`${folder}/parts.html`);
  const own = source(`${folder}/page.html`);
  return readFileSync(existsSync(own) ? own : source("apps/exported-page/page.html"), "utf8")
    .replace("<!-- PARTS -->\n", () => (existsSync(parts) ? readFileSync(parts, "utf8") : ""))
    .replace("/* STYLE */", () => style)
    .replace("/* SCRIPT */", () => inlined(script));
}

/** Each file of dist/ that stands alone, with the function that makes it.
 * @param {Flavor} flavor @returns {Record<string, () => Promise<string>>} */
export function oneFileOutputs(flavor) {
  const worker = () => classicScript(flavor, "search/worker.ts");
  const page = () => template(flavor, "apps/exported-page");
  const carried = generated({ "exported-page": page, "search-worker": worker });
  return {
    "sgf-viewer.js": () => classicScript(flavor, "script.ts"),
    "sgf-editor.js": () => classicScript(flavor, "editor-script.ts"),
    "sgf-search-worker.js": worker,
    "page.html": page,
    "library.html": () => template(flavor, "apps/library-page", carried),
    "offline.html": () => template(flavor, "apps/offline", carried),
  };
}
