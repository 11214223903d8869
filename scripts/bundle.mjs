// TypeScript and build/wasm/ to dist/.
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { releaseFolder, WASM_MODULES } from "./build-wasm.mjs";
import { editorWasm, RELEASE, sharedOptions, source, versionsFor } from "./esbuild-options.mjs";
import { customElementsManifest } from "./manifest.mjs";
import { oneFileOutputs } from "./one-file.mjs";
import { packageHosts } from "./package-hosts.mjs";
import { copyPictureAssets } from "./picture-assets.mjs";
import { root, run, say } from "./run.mjs";

const dist = join(root, "dist");

/** ES modules that share chunks. @param {string} chunkNames @param {import("esbuild").Plugin[]} plugins
 * @returns {import("esbuild").BuildOptions} */
const moduleOptions = (chunkNames, ...plugins) => ({
  ...sharedOptions(RELEASE, ...plugins),
  format: "esm",
  splitting: true,
  chunkNames,
});

/** Pages load these as they are. @type {import("esbuild").BuildOptions} */
const FOR_BROWSERS = { outdir: dist, minify: true };
/** @type {import("esbuild").BuildOptions} */
const FOR_NODE = { outdir: join(dist, "node"), platform: "node", define: { IS_NODE: "true" } };

/** Node's own TextDecoder differs from the browsers' in Korean and Western text. This one follows the standard.
 * @type {import("esbuild").Plugin} */
const STANDARD_DECODER = {
  name: "standard-decoder",
  setup: (plugin) =>
    plugin.onLoad({ filter: /[\\/]sgf_[a-z]+\.js$/ }, ({ path }) => ({
      contents: `import { TextDecoder } from "@exodus/bytes/encoding.js";\n${readFileSync(path, "utf8")}`,
    })),
};

/** The editor's browser module asks for its wasm as a file. @type {import("esbuild").Plugin} */
const EDITOR_WASM_FILE = {
  name: "editor-wasm-file",
  setup: (plugin) =>
    plugin.onResolve({ filter: /^\.\/embedded\.js$/ }, () => ({ path: source("core/editing/wasm-file.ts") })),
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
    await build({
      ...sharedOptions(RELEASE),
      entryPoints: [source("extensions/review/index.ts")],
      format: "esm",
      minify: true,
      outfile,
    });
  }
}

/** The command line loads the editor's own entry, which is beside it. @type {import("esbuild").Plugin} */
const EDITOR_APART = {
  name: "editor-apart",
  setup: (plugin) =>
    plugin.onResolve({ filter: /^\.\.\/editor\.js$/ }, () => ({ path: "./editor.js", external: true })),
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
  await build({ ...sharedOptions(RELEASE), ...FOR_BROWSERS, entryPoints: [source("auto.ts")], format: "esm", define });
}

/** The entry points share chunks, so that an application holds one wasm instance and one `SgfError`. */
async function buildModules() {
  const parts = readdirSync(source("auto")).map((file) => file.replace(".ts", ""));
  const { metafile } = await build({
    ...moduleOptions("chunks/[hash]", versionsFor("browser"), reviewAt("./review.js")),
    ...FOR_BROWSERS,
    entryPoints: {
      ...modules(".ts"),
      ...Object.fromEntries(parts.map((part) => [`auto/${part}`, source(`auto/${part}.ts`)])),
    },
    metafile: true,
  });
  await buildLoader(parts, metafile);
  await build({
    ...moduleOptions("chunks/[hash]", EDITOR_APART, STANDARD_DECODER, reviewAt("./review.js")),
    ...FOR_NODE,
    entryPoints: { ...modules(".node.ts"), search: source("search/index.node.ts"), cli: source("cli/main.ts") },
  });
  chmodSync(join(dist, "node", "cli.js"), 0o755);
  copyFileSync(join(root, "node_modules/@exodus/bytes/LICENSE"), join(dist, "node", "LICENSE-exodus-bytes"));
}

async function buildEditorModules() {
  const entryPoints = { editor: source("editor.ts") };
  const plugins = [editorWasm(RELEASE), reviewAt("./chunks/review.js")];
  await build({ ...moduleOptions("editor-[hash]", ...plugins, EDITOR_WASM_FILE), ...FOR_BROWSERS, entryPoints });
  await build({ ...moduleOptions("editor-[hash]", ...plugins, STANDARD_DECODER), ...FOR_NODE, entryPoints });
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
  await build({ ...moduleOptions("search-[hash]", coreApart), ...FOR_BROWSERS, entryPoints });
}

/** Publishes the declarations that the entry points reach, and no others. */
function buildTypes() {
  run(join(root, "node_modules/.bin/tsc"), [], { stdio: ["ignore", 2, 2] });
  const pending = new Set([
    "index",
    "editor",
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
  for (const [name, make] of Object.entries(oneFileOutputs(RELEASE))) writeFileSync(join(dist, name), await make());
  for (const name of ["fflate", "crc-32", "comlink", "idb", "parse5", "entities"]) {
    copyFileSync(join(root, "node_modules", name, "LICENSE"), join(dist, `LICENSE-${name}`));
  }
  writeFileSync(join(dist, "empty.js"), "export {};\n");
  writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(customElementsManifest(), null, 2));
  // The review's wasm only ever travels inside its code.
  for (const name of Object.keys(WASM_MODULES).filter((name) => name !== "review")) {
    copyFileSync(join(releaseFolder, `sgf-${name}.wasm`), join(dist, `sgf-${name}.wasm`));
  }
  packageHosts();
  buildTypes();
}
