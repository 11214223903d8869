// TypeScript and build/wasm/ to dist/.
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { minify } from "terser";
import { WASM_MODULES, wasmFolder, writeTexts } from "./build-wasm.mjs";
import { customElementsManifest } from "./manifest.mjs";
import { packageHosts } from "./package-hosts.mjs";
import { copyPictureAssets } from "./picture-assets.mjs";
import { root, run, say } from "./run.mjs";

const dist = join(root, "dist");
const source = (/** @type {string} */ path) => join(root, "www", path);

async function minifiedCss(/** @type {string} */ path) {
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
  return outputFiles[0]?.text.trim() ?? "";
}

/** @type {import("esbuild").BuildOptions} */
const SHARED = {
  absWorkingDir: root,
  bundle: true,
  target: "es2022",
  define: { IS_NODE: "false" },
  legalComments: "none",
  loader: { ".sgf": "text" },
  plugins: [
    {
      name: "css-as-text",
      setup: (plugin) =>
        plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
          contents: await minifiedCss(path),
          loader: "text",
        })),
    },
  ],
};

/** Node's own TextDecoder differs from the browsers' in Korean and Western text. This one follows the standard.
 * @type {import("esbuild").Plugin} */
const STANDARD_DECODER = {
  name: "standard-decoder",
  setup: (plugin) =>
    plugin.onLoad({ filter: /[\\/]sgf_[a-z]+\.js$/ }, ({ path }) => ({
      contents: `import { TextDecoder } from "@exodus/bytes/encoding.js";\n${readFileSync(path, "utf8")}`,
    })),
};

/** Has `name.kind.ts` stand in for `name.ts`. @param {string} kind @returns {import("esbuild").Plugin} */
const versionsFor = (kind) => ({
  name: `${kind}-versions`,
  setup: (plugin) =>
    plugin.onResolve({ filter: /^\..*\.js$/ }, ({ path, importer, resolveDir }) => {
      const version = join(resolveDir, path.replace(/js$/, `${kind}.ts`));
      return version !== importer && existsSync(version) ? { path: version } : undefined;
    }),
});

/** The editor's wasm has all that the viewer's has, so whatever is bundled with the editor runs on that one.
 * @type {import("esbuild").Plugin} */
const EDITOR_WASM = {
  name: "editor-wasm",
  setup: (plugin) =>
    plugin.onResolve({ filter: /^#wasm\/(sgf_viewer|viewer-payload)\.js$/ }, ({ path }) => ({
      path: join(wasmFolder, path.replace("#wasm/", "").replace("viewer", "editor")),
    })),
};

/** The editor's browser module asks for its wasm as a file. @type {import("esbuild").Plugin} */
const EDITOR_WASM_FILE = {
  name: "editor-wasm-file",
  setup: (plugin) =>
    plugin.onResolve({ filter: /^\.\/embedded\.js$/ }, () => ({ path: source("editor/wasm-file.ts") })),
};

/** Reviews are built apart, so that what they share with the viewer does not cut its chunks finer.
 * @param {string} path From the file that imports them. @returns {import("esbuild").Plugin} */
const reviewAt = (path) => ({
  name: "review-apart",
  setup: (plugin) => plugin.onResolve({ filter: /\/review\/index\.js$/ }, () => ({ path, external: true })),
});

async function buildReviewModules() {
  for (const folder of [dist, join(dist, "node")]) {
    const outfile = join(folder, "chunks", "review.js");
    await build({ ...SHARED, entryPoints: [source("review/index.ts")], format: "esm", minify: true, outfile });
  }
}

/** The command line loads the editor's own entry, which is beside it. @type {import("esbuild").Plugin} */
const EDITOR_APART = {
  name: "editor-apart",
  setup: (plugin) =>
    plugin.onResolve({ filter: /\/editor\/index\.js$/ }, () => ({ path: "./editor.js", external: true })),
};

/** @param {string} pluginEnding */
const modules = (pluginEnding) => ({
  index: source("index.ts"),
  core: source("core/index.ts"),
  "markdown-it": source(`markdown/markdown-it${pluginEnding}`),
  remark: source(`markdown/remark${pluginEnding}`),
});

/** The loader is built apart, so that it imports nothing. It is told which files each part needs.
 * @param {string[]} parts @param {import("esbuild").Metafile} metafile */
async function buildLoader(parts, { outputs }) {
  const filesOf = (/** @type {string} */ part) => {
    const files = new Set([`dist/auto/${part}.js`]);
    for (const file of files) {
      for (const { path, kind } of outputs[file]?.imports ?? []) if (kind === "import-statement") files.add(path);
    }
    return [part, [...files].map((file) => file.replace("dist/", ""))];
  };
  const define = { PARTS: JSON.stringify(Object.fromEntries(parts.map(filesOf))) };
  await build({ ...SHARED, entryPoints: [source("auto.ts")], format: "esm", minify: true, define, outdir: dist });
}

/** The entry points share chunks, so that an application holds one wasm instance and one `SgfError`. */
async function buildModules() {
  /** @type {import("esbuild").BuildOptions} */
  const options = { ...SHARED, format: "esm", splitting: true, chunkNames: "chunks/[hash]" };
  const parts = readdirSync(source("auto")).map((file) => file.replace(".ts", ""));
  const { metafile } = await build({
    ...options,
    entryPoints: {
      ...modules(".ts"),
      ...Object.fromEntries(parts.map((part) => [`auto/${part}`, source(`auto/${part}.ts`)])),
    },
    outdir: dist,
    // Pages load these as they are.
    minify: true,
    metafile: true,
    plugins: [...(SHARED.plugins ?? []), versionsFor("browser"), reviewAt("./review.js")],
  });
  await buildLoader(parts, metafile);
  await build({
    ...options,
    entryPoints: { ...modules(".node.ts"), search: source("search/index.node.ts"), cli: source("cli/main.ts") },
    outdir: join(dist, "node"),
    platform: "node",
    define: { IS_NODE: "true" },
    plugins: [...(SHARED.plugins ?? []), EDITOR_APART, STANDARD_DECODER, reviewAt("./review.js")],
  });
  chmodSync(join(dist, "node", "cli.js"), 0o755);
  copyFileSync(join(root, "node_modules/@exodus/bytes/LICENSE"), join(dist, "node", "LICENSE-exodus-bytes"));
}

async function buildEditorModules() {
  const entryPoints = { editor: source("editor/index.ts") };
  /** @type {import("esbuild").BuildOptions} */
  const options = { ...SHARED, entryPoints, format: "esm", splitting: true, chunkNames: "editor-[hash]" };
  const plugins = [...(SHARED.plugins ?? []), EDITOR_WASM, reviewAt("./chunks/review.js")];
  await build({ ...options, outdir: dist, minify: true, plugins: [...plugins, EDITOR_WASM_FILE] });
  await build({
    ...options,
    outdir: join(dist, "node"),
    platform: "node",
    define: { ...SHARED.define, IS_NODE: "true" },
    plugins: [...plugins, STANDARD_DECODER],
  });
}

/** Escaped to ASCII, so that it works in a page of any charset.
 * @param {string} entry @param {import("esbuild").Plugin[]} plugins */
async function classicScript(entry, ...plugins) {
  const { outputFiles } = await build({
    ...SHARED,
    plugins: [...(SHARED.plugins ?? []), versionsFor("classic"), ...plugins],
    entryPoints: [source(entry)],
    format: "iife",
    minify: true,
    write: false,
  });
  const { code } = await minify(outputFiles?.[0]?.text ?? "", {
    ecma: 2020,
    compress: { passes: 3 },
    format: { ascii_only: true },
  });
  // The first line has Chromium compile the script while it downloads, off the main thread.
  return `//# allFunctionsCalledOnLoad\n/*! sgf-viewer, MIT licence */${code}`;
}

/** With the wasm last, as an argument. The code then compresses as one piece, which saves some 400 bytes. */
async function viewerScript() {
  const { packed } = await import(pathToFileURL(join(wasmFolder, "viewer-payload.js")).href);
  const script = await classicScript("script.ts", {
    name: "payload-as-argument",
    setup: (plugin) =>
      plugin.onLoad({ filter: /viewer-payload\.js$/ }, () => ({ contents: "export const packed = PACKED_WASM;" })),
  });
  return `${script.replace("*/", "*/(PACKED_WASM=>{")}})(${JSON.stringify(packed)});`;
}

/** Built apart for browsers, as reviews are. Its games come from the same `core.js` as everyone's. */
async function buildSearchModules() {
  /** @type {import("esbuild").Plugin} */
  const coreApart = {
    name: "core-apart",
    setup: (plugin) =>
      plugin.onResolve({ filter: /\/core\/index\.js$/ }, () => ({ path: "./core.js", external: true })),
  };
  const entryPoints = { search: source("search/index.ts") };
  const apart = { splitting: true, chunkNames: "search-[hash]", minify: true, plugins: [coreApart] };
  await build({ ...SHARED, ...apart, entryPoints, format: "esm", outdir: dist });
}

/** As a file; and with its wasm as texts, for a page that must be one file. */
async function buildSearchWorker() {
  const script = await classicScript("search/worker.ts");
  writeFileSync(join(dist, "sgf-search-worker.js"), script);
  writeTexts("search-payload", { script, base64: readFileSync(join(wasmFolder, "sgf-search.wasm"), "base64") });
  copyFileSync(join(root, "node_modules/fflate/LICENSE"), join(dist, "LICENSE-fflate"));
}

const inlined = (/** @type {string} */ script) => script.replace(/<(?=\/?script|!--)/gi, "\\x3c");

/** A page with its style and its script, and a slot for the reviews' script.
 * @param {string} folder @param {import("esbuild").Plugin[]} plugins */
async function singlePage(folder, ...plugins) {
  const script = await classicScript(`${folder}/main.ts`, ...plugins);
  const [style, parts] = [await minifiedCss(source(`${folder}/style.css`)), source(`${folder}/parts.html`)];
  return readFileSync(source("offline/page.html"), "utf8")
    .replace("<!-- PARTS -->\n", () => (existsSync(parts) ? readFileSync(parts, "utf8") : ""))
    .replace("/* STYLE */", () => style)
    .replace("/* SCRIPT */", () => inlined(script));
}

/** The page that records are exported in, and the workbench, which carries it. Needs dist/sgf-review.js. */
async function buildPages() {
  const review = inlined(readFileSync(join(dist, "sgf-review.js"), "utf8"));
  const page = await singlePage("offline");
  writeTexts("page-template", { page });
  for (const [name, html] of Object.entries({ page, offline: await singlePage("workbench", EDITOR_WASM) })) {
    writeFileSync(
      join(dist, `${name}.html`),
      html.replace("/* REVIEW */", () => review),
    );
  }
}

/** Publishes the declarations that the entry points reach, and no others. */
function buildTypes() {
  run(join(root, "node_modules/.bin/tsc"), [], { stdio: ["ignore", 2, 2] });
  const pending = new Set([
    "index",
    "editor/index",
    "search/index",
    "markdown/markdown-it",
    "markdown/remark",
    "frameworks/react",
    "frameworks/vue",
  ]);
  for (const name of pending) {
    const text = readFileSync(join(root, "build", "types", `${name}.d.ts`), "utf8");
    for (const [, path = ""] of text.matchAll(/"(\.[^"]*)\.js"/g)) pending.add(join(dirname(name), path));
    mkdirSync(dirname(join(dist, "types", name)), { recursive: true });
    writeFileSync(join(dist, "types", `${name}.d.ts`), text);
  }
}

export async function bundle() {
  say("Bundling");
  rmSync(dist, { recursive: true, force: true });
  await buildModules();
  await buildEditorModules();
  await buildReviewModules();
  await buildSearchModules();
  copyPictureAssets(dist);
  writeFileSync(join(dist, "sgf-viewer.js"), await viewerScript());
  writeFileSync(join(dist, "sgf-editor.js"), await classicScript("editor/script.ts", EDITOR_WASM));
  writeFileSync(join(dist, "sgf-review.js"), await classicScript("review/script.ts"));
  await buildSearchWorker();
  await buildPages();
  writeFileSync(join(dist, "empty.js"), "export {};\n");
  writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(customElementsManifest(), null, 2));
  // The review's wasm only ever travels inside its code.
  for (const name of Object.keys(WASM_MODULES).filter((name) => name !== "review")) {
    copyFileSync(join(wasmFolder, `sgf-${name}.wasm`), join(dist, `sgf-${name}.wasm`));
  }
  packageHosts();
  buildTypes();
}
