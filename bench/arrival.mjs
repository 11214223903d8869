// A page's first board over a slow connection: when it is seen, when Next works, and how much was sent.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { root } from "../scripts/run.mjs";
import { serve } from "../scripts/serve.mjs";
import { CONTENDERS, fileAt } from "./site.mjs";
import { dist } from "./subject.mjs";

/** @typedef {import("./measures.mjs").Site} Site */

const CONNECTION = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";
const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';

/** Each page sets `times`. Ours are as a Markdown fence or the `embed` command makes them. @param {Site} site */
export function arrivalPages(site) {
  const file = join(site.work, "x1", "game.sgf");
  const embedded = execFileSync(process.execPath, [join(dist, "node", "cli.js"), "embed", file], {
    encoding: "utf8",
  });
  const ours = (/** @type {string} */ script, hasPoster = false) => `${HEAD}${script}
    ${hasPoster ? embedded : embedded.replace(/<div slot="poster".*<\/div>/s, "")}
    <script>window.times = (async () => {
      const poster = ${hasPoster} && ${FRAME}.then(() => performance.now());
      const { detail } = await new Promise((done) => addEventListener("sgf-load", done));
      await ${FRAME};
      const drawn = performance.now();
      detail.game.next(); await ${FRAME};
      return { working: performance.now(), visible: (await poster) || drawn };
    })()</script>`;
  // A peer's page holds the few lines that start it, as ours holds the element.
  const peer = (/** @type {string} */ name) => {
    const [library, ...styles] = CONTENDERS[name] ?? [];
    return `${HEAD}${styles.map((href) => `<link rel="stylesheet" href="${href}">`).join("")}<div id="box"></div>
      <script>${readFileSync(join(root, "bench", "contenders.js"), "utf8")}</script><script src="${library}"></script>
      <script>window.times = (async () => {
        const player = await contenders[${JSON.stringify(name)}].mount(box, ${JSON.stringify(readFileSync(file, "utf8"))});
        await ${FRAME};
        const visible = performance.now();
        player.next(); await ${FRAME};
        return { visible, working: performance.now() };
      })()</script>`;
  };
  const script = '<script src="/dist/sgf-viewer.js" defer></script>';
  const loader = '<script type="module" src="/dist/auto.js"></script>';
  return {
    ours: {
      "the one script": ours(script),
      "the one script and a poster": ours(script, true),
      "the loader": ours(loader),
      "the loader and a poster": ours(loader, true),
    },
    peers: Object.keys(CONTENDERS).slice(1).map(peer),
  };
}

/** By content, so that no page waits for the server to compress. @type {Map<string, Buffer>} */
const compressed = new Map();

/** @param {Site} site @param {string} page @returns {Promise<{ visible: number, working: number, bytes: number }>} */
export async function arrival(site, page) {
  let bytes = 0;
  let wasWarm = true;
  const intercept = (/** @type {string} */ path) => {
    const key = path === "/index.html" ? page : path;
    wasWarm &&= compressed.has(key);
    const body = compressed.get(key) ?? brotliCompressSync(key === page ? page : readFileSync(fileAt(path)));
    compressed.set(key, body);
    bytes += body.length;
    return { body, headers: { "content-encoding": "br" } };
  };
  const server = await serve({}, { intercept });
  const context = await site.newContext();
  try {
    const tab = await context.newPage();
    const session = await context.newCDPSession(tab);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", CONNECTION);
    await tab.goto(server.url);
    const times = await tab.evaluate("times");
    if (wasWarm) return { .../** @type {{ visible: number, working: number }} */ (times), bytes };
  } finally {
    await context.close();
    server.close();
  }
  return arrival(site, page);
}
