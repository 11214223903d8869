// TypeScript and build/wasm/ to dist/.
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { releaseFolder } from "./build-wasm.mjs";
import { RELEASE, sharedOptions, source } from "./esbuild-options.mjs";
import { readEnglish } from "./languages.mjs";
import { customElementsManifest } from "./manifest.mjs";
import { oneFileOutputs } from "./one-file.mjs";
import { packageHosts } from "./package-hosts.mjs";
import { copyPictureAssets } from "./picture-assets.mjs";
import { root, run, say } from "./run.mjs";

const dist = join(root, "dist");

/** The package's imports, by their names in dist/, with their sources for browsers. Node's are in `www/node`. */
const ENTRIES = {
  index: "index",
  board: "board",
  core: "core/index",
  editor: "editor",
  engine: "engine/index",
  library: "library",
  search: "search/index",
  "markdown-it": "markdown/markdown-it",
  remark: "markdown/remark",
};

/** @type {import("esbuild").BuildOptions} */
const MODULES = { format: "esm", splitting: true, chunkNames: "chunks/[hash]" };

/** Node's own TextDecoder differs from the browsers' in Korean and Western text. This one follows the standard.
 * @type {import("esbuild").Plugin} */
const STANDARD_DECODER = {
  name: "standard-decoder",
  setup: (plugin) =>
    plugin.onLoad({ filter: /[\\/]sgf_[a-z]+\.js$/ }, ({ path }) => ({
      contents: `import { TextDecoder } from "@exodus/bytes/encoding.js";\n${readFileSync(path, "utf8")}`,
    })),
};

const OF_EVERY_ELEMENT = [
  "core/wasm/supply/on-demand",
  "elements/define",
  "elements/controls",
  "elements/words",
  "extensions/review/index",
  "core/figure",
  "core/markdown",
];
const VIEWER_ONLY = /extensions\W(engine|guess|problem|relay)\W|search\Wengine/;

/** esbuild makes a chunk for each set of parts that share a file, and small chunks compress badly. An element's code is
 * there before any part that it loads, so each such part is said to share all of it.
 * @type {import("esbuild").Plugin} */
const FEWER_CHUNKS = {
  name: "fewer-chunks",
  setup(plugin) {
    plugin.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" && !resolveDir.startsWith(source("core"))
        ? { path: relative(root, join(resolveDir, path)), namespace: "part" }
        : undefined,
    );
    plugin.onLoad({ filter: /\.js$/, namespace: "part" }, ({ path }) => {
      const shared = VIEWER_ONLY.test(path) ? ["auto/sgf-viewer"] : OF_EVERY_ELEMENT;
      const imports = shared.map((name) => `import "./www/${name}.js";`).join("");
      return { contents: `${imports} export * from ${JSON.stringify(`./${path}`)};`, resolveDir: root };
    });
  },
};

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
  const languages = Object.entries(outputs).flatMap(([file, { entryPoint }]) => {
    const name = entryPoint?.match(/^languages:table\/(.+)/)?.[1];
    return name ? [[name, [file.replace("dist/", "")]]] : [];
  });
  const define = { PARTS: JSON.stringify(Object.fromEntries([...parts.map(filesOf), ...languages])) };
  await build({
    ...sharedOptions(RELEASE),
    outdir: dist,
    minify: true,
    entryPoints: [source("auto.ts")],
    format: "esm",
    define,
  });
}

/** @param {Record<string, string>} names Each output, and its source without `.ts`. */
const entryPoints = (names) => Object.entries(names).map(([out, name]) => ({ out, in: source(`${name}.ts`) }));

/** Entry points that are built together share chunks, and so one instance of each wasm module.
 * @param {Record<string, string>} names @param {import("esbuild").Plugin[]} plugins */
function buildModules(names, ...plugins) {
  const options = { entryPoints: entryPoints(names), outdir: dist, minify: true };
  return build({ ...sharedOptions(RELEASE, ...plugins), ...MODULES, ...options, metafile: true });
}

/** The loader's parts are built apart from the imports, which would cut them into twice as many chunks. So is each of
 * those that use no wasm. */
async function buildForBrowsers() {
  await buildModules(ENTRIES);
  const parts = readdirSync(source("auto")).map((file) => file.replace(".ts", ""));
  const withWasm = ["sgf-viewer", "sgf-diagram", "sgf-library"];
  const named = (/** @type {string[]} */ group) =>
    Object.fromEntries(group.map((part) => [`auto/${part}`, `auto/${part}`]));
  const { outputs } = (await buildModules(named(withWasm), FEWER_CHUNKS)).metafile;
  for (const part of parts.filter((part) => !withWasm.includes(part))) {
    const own = Object.entries((await buildModules(named([part]))).metafile.outputs);
    // The loader fetches only the viewer's copy of a language ahead.
    for (const [file, output] of own) outputs[file] ??= { ...output, entryPoint: "" };
  }
  await buildLoader(parts, { inputs: {}, outputs });
}

async function buildForNode() {
  const names = Object.keys(ENTRIES).map((name) => [name, `node/${name}`]);
  await build({
    ...sharedOptions(RELEASE, STANDARD_DECODER),
    ...MODULES,
    entryPoints: entryPoints({ ...Object.fromEntries(names), cli: "cli/main" }),
    outdir: join(dist, "node"),
    platform: "node",
    define: { IS_NODE: "true", HAS_ENGINE: "true" },
  });
  chmodSync(join(dist, "node", "cli.js"), 0o755);
  copyFileSync(join(root, "node_modules/@exodus/bytes/LICENSE"), join(dist, "node", "LICENSE-exodus-bytes"));
}

/** Publishes the declarations that the entry points reach, and no others. */
function buildTypes() {
  run(join(root, "node_modules/.bin/tsc"), [], { stdio: ["ignore", 2, 2] });
  const pending = new Set([...Object.values(ENTRIES), "frameworks/react", "frameworks/vue"]);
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
  await buildForBrowsers();
  await buildForNode();
  copyPictureAssets(dist);
  for (const [name, make] of Object.entries(oneFileOutputs(RELEASE))) writeFileSync(join(dist, name), await make());
  for (const name of ["fflate", "comlink", "idb", "parse5", "entities"]) {
    copyFileSync(join(root, "node_modules", name, "LICENSE"), join(dist, `LICENSE-${name}`));
  }
  mkdirSync(join(dist, "languages"));
  writeFileSync(join(dist, "languages", "en.json"), `${JSON.stringify(await readEnglish(), null, 2)}\n`);
  writeFileSync(join(dist, "empty.js"), "export {};\n");
  writeFileSync(join(dist, "custom-elements.json"), JSON.stringify(customElementsManifest(), null, 2));
  for (const name of ["viewer", "editor", "search"]) {
    copyFileSync(join(releaseFolder, `sgf-${name}.wasm`), join(dist, `sgf-${name}.wasm`));
  }
  packageHosts();
  buildTypes();
}
