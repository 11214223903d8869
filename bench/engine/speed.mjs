// The `engine` section: our engine beside ONNX Runtime Web and the real KataGo, all with the six-block network.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ensureKataGo, nameOf, openKataGo } from "../../scripts/katago.mjs";
import { blocking, median } from "../measures.mjs";
import { loadPackage, row } from "./common.mjs";
import { openOnnx } from "./onnx.mjs";

const ROUNDS = 9;
const VISITS = 60;

/** @param {() => Promise<unknown>} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {Awaited<ReturnType<typeof import("../site.mjs").openSite>>} site */
export async function reportEngine(site) {
  const { parse, createEngine } = await loadPackage();
  const { b6 } = ensureKataGo();
  const engine = await createEngine({ network: b6, threads: 1 });
  const katago = openKataGo(b6);
  const runOnnx = await openOnnx(b6);

  // The network plays itself, which gives a game with real fights and ladders.
  const game = (await parse("(;SZ[19]KM[6.5]RU[Japanese])")).game(0);
  /** @type {string[][]} */
  const moves = [];
  while (moves.length < 250) {
    const { candidates } = await engine.evaluate(game, { visits: 1 });
    const { move } = candidates.find((/** @type {any} */ { move }) => move.point);
    game.play(move.point);
    moves.push([move.color, nameOf(move.point, 19)]);
  }
  const sgf = game.toSGF();

  /** @type {Record<string, number[]>} */
  const times = { ours: [], katago: [], onnx: [] };
  for (let round = 0; round <= ROUNDS; round++) {
    game.goToMove(20 + round * 20);
    const query = { boardXSize: 19, boardYSize: 19, rules: "japanese", komi: 6.5, maxVisits: VISITS };
    const results = {
      ours: (await timed(() => engine.evaluate(game, { visits: VISITS }))) / VISITS,
      katago: (await timed(() => katago.ask({ ...query, moves: moves.slice(0, 20 + round * 20) }))) / VISITS,
      onnx: (await timed(async () => [await runOnnx(), await runOnnx(), await runOnnx(), await runOnnx()])) / 4,
    };
    for (const [name, time] of Object.entries(round ? results : {})) times[name]?.push(time);
  }
  katago.close();
  engine.free();
  const [ours = 0, native = 0, onnx = 0] = Object.values(times).map(median);
  row("A position on one thread, ms: ours, KataGo, ONNX Runtime Web", ours, native, onnx);

  const start = (await parse(sgf.split(";").slice(0, 122).join(";").concat(")"))).game(0);
  const reviewWith = async (/** @type {number} */ threads) => {
    const before = process.memoryUsage.rss();
    const team = await createEngine({ network: b6, threads });
    const time = await timed(() => team.review(start));
    const memory = (process.memoryUsage.rss() - before) / threads / 1e6;
    team.free();
    return { time, memory };
  };
  const [one, two] = [await reviewWith(1), await reviewWith(2)];
  row(
    "A review of 120 moves, s: one worker, two, and their ratio",
    one.time / 1000,
    two.time / 1000,
    one.time / two.time,
  );
  row("Memory of a worker after that, MB", Math.max(one.memory, two.memory));

  copyFileSync(b6, join(site.work, "network.bin.gz"));
  const prepare = `const viewer = box.appendChild(document.createElement("sgf-viewer"));
    viewer.network = "/work/network.bin.gz";
    await viewer.load(${JSON.stringify(sgf)});
    const part = (selector) => viewer.shadowRoot.querySelector(selector);
    const graph = async () => {
      const start = performance.now();
      part(".engineReview").click();
      // The bar is the download's until there is a chart. The graph is the first of 17 visits for each position.
      while (!(part(".chart") && part("progress").value >= 1 / 17)) await new Promise((done) => setTimeout(done, 10));
      return performance.now() - start;
    }`;
  const graph = await site.withPage("sgf-viewer", (tab) =>
    tab.evaluate(`(async () => { ${prepare}; return graph(); })()`),
  );
  row(
    "The graph of 250 moves from the click: s, and in KataGo's positions",
    Number(graph) / 1000,
    Number(graph) / native,
  );
  row("The page's longest task meanwhile, ms", (await blocking(site, "sgf-viewer", prepare, "await graph()")).longest);
  row("The engine's wasm, gzipped, kB", readFileSync("build/wasm/sgf-engine.wasm.gz").length / 1000);
}
