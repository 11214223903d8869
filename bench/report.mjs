// Runs the measures and prints the table of docs/performance.md. Arguments choose sections.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { brotliCompressSync } from "node:zlib";
import { arrival, arrivalPages } from "./arrival.mjs";
import { counting } from "./count.mjs";
import { editCost, RUNS } from "./edit-costs.mjs";
import { editing } from "./editing.mjs";
import { reportAgreement, reportMatch } from "./engine/quality.mjs";
import { reportEngine } from "./engine/speed.mjs";
import { liveFence } from "./fence.mjs";
import {
  coldStart,
  diagrams,
  dictionaryInViewer,
  longestTaskOfReview,
  median,
  memory,
  openingReview,
  reading,
  stepping,
  steppingInReview,
} from "./measures.mjs";
import { updating } from "./relay.mjs";
import { reportSearch } from "./search/report.mjs";
import { HEAT_MAPS, heatMap } from "./shapes.mjs";
import { CONTENDERS, fileAt, openSite } from "./site.mjs";
import { hasPeers } from "./subject.mjs";
import { inWorkbench, workbenchInputs } from "./workbench.mjs";

const [US = "", ...OTHERS] = Object.keys(CONTENDERS);
const PEERS = hasPeers ? OTHERS : [];
const GAMES = { game: 1, dictionary: 1, collection: 5000, nested: 1 };
const site = await openSite();

/** A number, or why there is none. @typedef {number | string} Result */
const shown = (/** @type {Result} */ value) =>
  typeof value === "string" ? value : Number(value.toPrecision(3)).toLocaleString("en");

/** @param {string} measure @param {Result[]} results Ours, then the peers'. */
function row(measure, [ours = "", ...peers]) {
  const best = Math.min(...peers.filter((result) => typeof result === "number"));
  const ratio = Number.isFinite(best) ? `${(best / Number(ours)).toFixed(1)}x` : "";
  console.log(
    `| ${[measure, shown(ours), ...PEERS.map((_, index) => shown(peers[index] ?? "")), ratio].join(" | ")} |`,
  );
}

/** @template T @param {T[]} items @param {(item: T) => Promise<Result>} measure */
async function inTurn(items, measure) {
  const results = [];
  for (const item of items) {
    results.push(
      await measure(item).catch((error) =>
        /call stack/.test(error) ? "stack overflow" : `fails: ${String(error).slice(0, 60)}`,
      ),
    );
  }
  return results;
}

/** Repeats a measure, the contenders taking turns so that a busy moment does not favour one.
 * @template T @param {string[]} names @param {number} runs @param {(name: string) => Promise<T>} measure */
async function repeated(names, runs, measure) {
  /** @type {T[][]} */
  const results = names.map(() => []);
  for (let run = 0; run < runs; run++)
    for (const [index, name] of names.entries()) results[index]?.push(await measure(name));
  return results;
}

/** @param {string} name @param {string} method @param {keyof typeof GAMES} input */
async function readingTime(name, method, input) {
  const { time, games } = await reading(
    site,
    name,
    method,
    `x1/${input}`,
    input === "game" ? 301 : name === US ? 9 : 5,
  );
  return games === GAMES[input] ? time : "first game only";
}

/** @type {Record<string, () => Promise<void>>} */
const SECTIONS = {
  async open() {
    for (const input of /** @type {const} */ (["game", "dictionary", "collection", "nested"])) {
      row(
        `Bytes to a navigable game: ${input}, ms`,
        await inTurn([US, ...PEERS], (name) => readingTime(name, "open", input)),
      );
    }
  },
  async check() {
    for (const input of /** @type {const} */ (["dictionary", "collection"])) {
      const measure = (/** @type {string} */ name) => readingTime(name, name === US ? "openAll" : "parseOnly", input);
      row(`Every game opened and checked (peers: parse only): ${input}, ms`, await inTurn([US, ...PEERS], measure));
    }
  },
  async cold() {
    row(
      "Cold page to first drawn board, ms",
      (await repeated([US, ...PEERS], 25, (name) => coldStart(site, name))).map(median),
    );
  },
  async slow() {
    const { ours, peers } = arrivalPages(site);
    const results = await repeated([...Object.values(ours), ...peers], 7, (page) => arrival(site, page));
    for (const [key, measure, unit, scale] of /** @type {const} */ ([
      ["visible", "first visible board", "ms", 1],
      ["working", "first working Next", "ms", 1],
      ["bytes", "sent", "kB", 1000],
    ])) {
      const medians = results.map((runs) => median(runs.map((run) => run[key])) / scale);
      for (const [index, way] of Object.keys(ours).entries())
        row(`Slow link, ${measure}: ${way}, ${unit}`, [medians[index] ?? "", ...medians.slice(-peers.length)]);
    }
  },
  async step() {
    const results = await repeated([US, ...PEERS], 5, (name) => stepping(site, name));
    const measures = /** @type {const} */ ([
      ["scriptStep", "One step: script and layout, ms"],
      ["step", "One step: the main thread's frame, ms"],
      ["stepOnAllThreads", "One step: CPU on all threads, ms"],
      ["idle", "The main thread's frame with no step, ms"],
      ["scriptJump", "Jump to move 280: script and layout, ms"],
      ["jump", "Jump to move 280: the main thread's frame, ms"],
    ]);
    for (const [key, measure] of measures)
      row(
        measure,
        results.map((runs) => median(runs.map((run) => run[key]))),
      );
  },
  async shapes() {
    const ways = Object.keys(HEAT_MAPS).filter((way) => hasPeers || HEAT_MAPS[way]?.[0] === US);
    const results = await repeated(ways, 3, (way) => heatMap(site, way));
    for (const [key, measure] of /** @type {const} */ ([
      ["mainThread", "CPU on the main thread"],
      ["allThreads", "CPU on all threads"],
      ["clock", "from frame to frame"],
    ])) {
      for (const [index, way] of ways.entries()) {
        const time = median(results[index]?.map((run) => run[key]) ?? []);
        row(`361 heat shapes, ${measure}: \`${way}\`, ms`, [time]);
      }
    }
  },
  async page() {
    const [ours = [], besogo = []] = await repeated(hasPeers ? [US, "BesoGo"] : [US], 5, (name) =>
      diagrams(site, name),
    );
    row("100 diagrams: ready, ms", [median(ours.map(({ time }) => time)), "", median(besogo.map(({ time }) => time))]);
    row("100 diagrams: longest task, ms", [
      median(ours.map(({ longest }) => longest)),
      "",
      median(besogo.map(({ longest }) => longest)),
    ]);
    const [dictionary = []] = await repeated([US], 5, () => dictionaryInViewer(site));
    row("Dictionary in `<sgf-viewer>`: longest task, ms", [median(dictionary.map(({ longest }) => longest))]);
  },
  async review() {
    const measure = (/** @type {string} */ panels) => steppingInReview(site, panels || null);
    const results = await repeated(["", "players controls comment tree"], 5, measure);
    for (const [key, name] of /** @type {const} */ ([
      ["scriptStep", "script and layout"],
      ["step", "the main thread's frame"],
      ["stepOnAllThreads", "CPU on all threads"],
    ])) {
      const [shows = 0, hides = 0] = results.map((runs) => median(runs.map((run) => run[key])));
      row(`A review's step, with the graph and without: ${name}, ms`, [
        `${shown(shows)}, ${shown(hides)} (${(shows / hides).toFixed(2)}x)`,
      ]);
    }
    const [opened = []] = await repeated([US], 7, () => openingReview(site));
    row("A review, until its graph shows, ms", [median(opened.map(({ time }) => time))]);
    row("A review: longest task, ms", [median(opened.map(({ longest }) => longest))]);
    const [traced = []] = await repeated([US], 7, () => longestTaskOfReview(site));
    row("A review: longest task's own CPU, ms", [median(traced)]);
  },
  async edit() {
    const results = await repeated(["game", "dictionary"], 3, (input) => editing(site, input));
    for (const kind of ["move", "comment", "delete"]) {
      const [game = 0, dictionary = 0] = results.map((runs) => median(runs.map((run) => run[kind] ?? 0)));
      row(`An edit and its undo (${kind}): game, dictionary, ms`, [
        `${shown(game)}, ${shown(dictionary)} (${(dictionary / game).toFixed(1)}x)`,
      ]);
    }
  },
  async relay() {
    for (const moves of [250, 2500])
      row(`A relay's next move, in a game of ${shown(moves)}: script and layout, ms`, [await updating(site, moves)]);
  },
  async edits() {
    for (const [name, [usual]] of Object.entries(RUNS)) {
      for (const size of [usual, 10 * usual]) {
        const { time, bytes } = editCost(name, size);
        row(`${name}, ${shown(size)}: ms, MB`, [`${shown(time)}, ${shown(bytes / 1e6)}`]);
      }
    }
  },
  async workbench() {
    for (const [name, input] of Object.entries(workbenchInputs(site.work))) {
      for (const [step, { time, longest }] of Object.entries(await inWorkbench(site, input))) {
        row(`Offline page, a ${name} of ${shown(input[1])}, ${step}: in all, longest task, ms`, [
          `${shown(time)}, ${longest ? shown(longest) : "under 50"}`,
        ]);
      }
    }
  },
  async count() {
    const { ours, theirs, marked } = await counting(site);
    const mean = (/** @type {number[]} */ times) => times.reduce((sum, time) => sum + time) / times.length;
    row("Counting a finished game, dead stones guessed: mean, ms", [mean(ours), "", "", mean(theirs)]);
    row("Counting a finished game, dead stones guessed: slowest, ms", [Math.max(...ours), "", "", Math.max(...theirs)]);
    row("Counting a finished game, dead stones given: mean, ms", [mean(marked)]);
  },
  async fence() {
    for (const count of [1000, 10_000]) {
      const { bytes, time } = liveFence(count);
      row(`A live fence of ${shown(count)} diagrams: MB of HTML, ms`, [`${shown(bytes / 1e6)}, ${shown(time)}`]);
    }
  },
  async scale() {
    for (const input of ["dictionary", "collection", "nested"]) {
      const small = await memory(site, `x1/${input}`);
      const large = await memory(site, `x10/${input}`);
      const time = async (/** @type {number} */ scale) =>
        (await reading(site, US, "open", `x${scale}/${input}`, 15)).time;
      row(`Memory ÷ file size: ${input}`, [small.bytes / small.size]);
      const growth = `(${shown(large.size / small.size)} times the bytes)`;
      row(`Larger ${input} ${growth}: time, memory`, [
        `${shown((await time(10)) / (await time(1)))}x, ${shown(large.bytes / small.bytes)}x`,
      ]);
    }
  },
  async size() {
    const sizes = Object.values(CONTENDERS).map((urls) =>
      urls.reduce((sum, url) => sum + brotliCompressSync(readFileSync(fileAt(url))).length, 0),
    );
    row(
      "Script and styles in brotli, kB",
      sizes.map((bytes) => bytes / 1000),
    );
  },
  search: () => reportSearch(site),
  engine: () => reportEngine(site),
  match: reportMatch,
  agreement: reportAgreement,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
console.log(`Chromium ${site.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
// These have tables of their own.
if (!/^(search|engine|match|agreement)$/.test(String(chosen[0])))
  console.log(`| Measure | ${[US, ...PEERS].join(" | ")} | Best peer ÷ ours |\n|${"---|".repeat(PEERS.length + 3)}`);
try {
  for (const name of chosen) {
    const section = SECTIONS[name];
    if (!section) throw new Error(`There is no section “${name}”. Use: ${Object.keys(SECTIONS).join(", ")}.`);
    await section();
  }
} finally {
  await site.close();
}
