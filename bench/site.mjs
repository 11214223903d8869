// Serves each contender in a page of its own, with the inputs.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { root } from "../scripts/run.mjs";
import { serve } from "../scripts/serve.mjs";
import { ensureBrowser } from "../scripts/setup.mjs";
import { dist } from "./subject.mjs";

const here = join(root, "bench");
const work = join(root, "build", "bench");

/** @type {Record<string, string>} */
const FOLDERS = {
  "/dist/": dist,
  "/work/": work,
  "/peers/": join(here, "node_modules"),
  "/bench/": here,
};

/** The file that is served at a path. @param {string} url */
export function fileAt(url) {
  const [, prefix = "", rest = ""] = url.match(/^(\/\w+\/)(.*)/) ?? [];
  return join(FOLDERS[prefix] ?? "", rest);
}

/** The script and the style sheets of each.
 * @type {Record<string, string[]>} */
export const CONTENDERS = {
  "sgf-viewer": ["/dist/sgf-viewer.js"],
  "WGo.js 3": ["/work/wgo.js", "/peers/wgo/dist/style.css"],
  BesoGo: ["/work/besogo.js", "/peers/besogo/css/besogo.css", "/peers/besogo/css/board-flat.css"],
  Sabaki: ["/work/sabaki.js", "/peers/@sabaki/shudan/css/goban.css"],
};

/** Minified, as a site would serve them. */
async function buildPeers() {
  const sources = {
    wgo: `window.WGo = require("wgo");`,
    besogo: `require("besogo");`,
    deadstones: `window.deadstones = require("@sabaki/deadstones").useFetch("/peers/@sabaki/deadstones/wasm/deadstones_bg.wasm");`,
    sabaki: `import * as sgf from "@sabaki/sgf"; import Board from "@sabaki/go-board"; import { Goban } from "@sabaki/shudan";
      import { h, render } from "preact"; window.Sabaki = { sgf, Board, Goban, h, render };`,
  };
  /** @type {import("esbuild").Plugin} */
  const withoutNode = {
    name: "without-node",
    setup(plugin) {
      plugin.onResolve({ filter: /^(fs|path|iconv-lite|jschardet)$/ }, ({ path }) => ({ path, namespace: "empty" }));
      plugin.onLoad({ filter: /./, namespace: "empty" }, () => ({ contents: "module.exports = {}" }));
    },
  };
  for (const [name, contents] of Object.entries(sources)) {
    await build({
      stdin: { contents, resolveDir: here },
      bundle: true,
      minify: true,
      outfile: join(work, `${name}.js`),
      plugins: [withoutNode],
    });
  }
}

/** @param {string} name @param {string} [script] Runs as soon as the library has. */
function pageOf(name, script = "") {
  const [library, ...styles] = CONTENDERS[name] ?? [];
  return `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${styles.map((href) => `<link rel="stylesheet" href="${href}">`).join("")}
    <div id="box"></div><script src="/bench/contenders.js"></script><script src="${library}"></script>
    <script>const contender = contenders[${JSON.stringify(name)}]; ${script}</script>`;
}

export async function openSite() {
  for (const scale of ["1", "10"]) {
    execFileSync(process.execPath, [join(here, "make-inputs.mjs"), join(work, `x${scale}`), scale]);
  }
  await buildPeers();
  let page = "";
  // Isolation gives the page a finer clock.
  const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  const server = await serve(FOLDERS, {
    intercept: (path) => (path === "/index.html" ? { body: page, headers } : undefined),
  });
  const browser = await chromium.launch({
    executablePath: ensureBrowser("chromium"),
    args: ["--js-flags=--expose-gc"],
  });
  const session = await browser.newBrowserCDPSession();
  const newContext = () => browser.newContext({ viewport: { width: 1200, height: 900 } });
  return {
    work,
    newContext,
    /** Milliseconds of CPU that all the browser's processes have used. */
    async cpuTime() {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    },
    version: browser.version(),
    /** Runs `use` on a fresh page, which shares no cache or compiled code with the last.
     * @template T @param {string} name @param {(tab: import("playwright-core").Page) => Promise<T>} use @param {string} [script] */
    async withPage(name, use, script) {
      const context = await newContext();
      try {
        const tab = await context.newPage();
        // Lets the benchmark see the size of the wasm's memory.
        await tab.addInitScript(`WebAssembly.Instance = class extends WebAssembly.Instance {
          constructor(...args) { super(...args); window.wasmMemory = this.exports.memory; } }`);
        page = pageOf(name, script);
        await tab.goto(server.url);
        return await use(tab);
      } finally {
        await context.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
