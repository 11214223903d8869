// `npm run dev`: serves the demo and the offline page from the source, with source maps and a debug wasm.
import { spawnSync } from "node:child_process";
import { watch } from "node:fs";
import { extname, join } from "node:path";
import { root } from "./run.mjs";
import { serveAndSay } from "./serve.mjs";
import { ensureBuildTools } from "./setup.mjs";

ensureBuildTools();
// Imported late, because they use packages that may only just have been installed.
const { DEBUG } = await import("./esbuild-options.mjs");
const outputs = (await import("./one-file.mjs")).oneFileOutputs(DEBUG);

/** In a process of its own, since a compiler's error ends that process. */
function compileRust() {
  const code = "(await import('./scripts/build-wasm.mjs')).buildDebugWasm()";
  return spawnSync(process.execPath, ["--input-type=module", "-e", code], { cwd: root, stdio: "inherit" }).status === 0;
}

/** Pages ask for `/changed`, which is answered when they should reload. */
const RELOAD = '\nglobalThis.document && fetch("/changed").then(() => location.reload());';
/** @type {(() => void)[]} */
const waitingPages = [];

/** @param {string} folder @param {() => boolean} rebuild */
function reloadOnChange(folder, rebuild) {
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  watch(join(root, folder), { recursive: true }, () => {
    // An editor's save is several events.
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (rebuild()) for (const answer of waitingPages.splice(0)) answer();
    }, 50);
  });
}

/** Scripts and pages are bundled when they are asked for. @param {string} path */
async function intercept(path) {
  if (path === "/changed") return new Promise((answer) => waitingPages.push(() => answer({ body: "" })));
  const bundle = outputs[path.replace("/dist/", "")];
  if (!bundle) return undefined;
  // esbuild prints its own errors. The page still reloads once they are put right.
  const text = await bundle().catch(() => "");
  if (extname(path) === ".js") return { body: text + RELOAD };
  return { body: `${text.replace("default-src 'none';", "$& connect-src 'self';")}<script>${RELOAD}</script>` };
}

if (!compileRust()) process.exit(1);
reloadOnChange("src", compileRust);
for (const folder of ["www", "languages"]) reloadOnChange(folder, () => true);
await serveAndSay("The demo", { "/dist/": join(root, "dist"), "/": join(root, "www", "apps", "demo") }, intercept);
