// The `search` section: the library beside Kombilo, on the same games, and then on ten times as many.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { blocking, median } from "../measures.mjs";
import { buildKombilo, measureKombilo, VERSION } from "./kombilo.mjs";
import { asDiagram, PATTERNS } from "./patterns.mjs";

/** @typedef {Awaited<ReturnType<typeof import("../site.mjs").openSite>>} Site */
/** @typedef {{ first: number, time: number, games: number, continuations: number }} Searched */
/** @typedef {{ add: number, games: number, memory: number, searches: Record<string, Searched> }} Measured */

const RUNS = 9;
const ROUNDS = 3;

const shown = (/** @type {number} */ value) => Number(value.toPrecision(3)).toLocaleString("en");
const row = (/** @type {string[]} */ ...cells) => console.log(`| ${cells.join(" | ")} |`);

/** `SEARCH_GAMES` names a collection of 19×19 games, which may be in brotli. @param {Site} site */
function games(site) {
  const path = process.env.SEARCH_GAMES;
  if (!path) console.log("These games are random. For real ones, name a collection in SEARCH_GAMES.\n");
  const bytes = readFileSync(path ?? join(site.work, "x1", "collection.sgf"));
  return path?.endsWith(".br") ? brotliDecompressSync(bytes) : bytes;
}

/** @param {string} file @returns {Measured} */
function measureOurs(file) {
  const script = join(import.meta.dirname, "ours.mjs");
  return JSON.parse(execFileSync(process.execPath, [script, file, String(RUNS)], { encoding: "utf8" }));
}

/** The longest that a page is held up while it adds the larger file and searches it.
 * @param {Site} site @param {string} input @param {boolean} hasWorker */
async function longestTask(site, input, hasWorker) {
  const prepare = `const { createLibrary } = await import("/dist/search.js");
    const response = await fetch("/work/${input}"), file = await response.${hasWorker ? "arrayBuffer" : "blob"}()`;
  const work = `const library = await createLibrary(${hasWorker ? "" : "{ worker: false }"});
    await library.add(file);
    for (const pattern of ${JSON.stringify(Object.values(PATTERNS).map(asDiagram))}) await library.search({ pattern })`;
  const times = [];
  for (let round = 0; round < ROUNDS; round++) times.push((await blocking(site, "sgf-viewer", prepare, work)).longest);
  return median(times);
}

/** @param {Site} site */
export async function reportSearch(site) {
  console.log("");
  const text = games(site);
  const [small, large] = [join(site.work, "search-x1.sgf"), join(site.work, "search-x10.sgf")];
  writeFileSync(small, text);
  writeFileSync(large, Buffer.concat(Array(10).fill(text)));
  const fault = buildKombilo();
  if (fault) {
    console.log(`Kombilo could not be built, so its column is empty: ${fault}`);
    console.log("It needs pip, g++, and the headers of Boost and SQLite (libboost-dev and libsqlite3-dev).\n");
  }
  /** @type {[Measured[], Measured[], Measured[]]} */
  const [ours, theirs, tenfold] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(measureOurs(small));
    if (!fault) theirs.push(measureKombilo(small, RUNS));
    tenfold.push(measureOurs(large));
  }

  /** @param {string} measure @param {(measured: Measured) => number | undefined} of */
  function compare(measure, of) {
    const [us = 0, them = 0, ten = 0] = [ours, theirs, tenfold].map((rounds) =>
      median(rounds.map((one) => of(one) ?? 0)),
    );
    const peer = them ? [shown(them), `${shown(them / us)}x`] : ["", ""];
    row(measure, shown(us), ...peer, `${shown(ten)} (${shown(ten / us)}x)`);
  }

  console.log(
    `${ours[0]?.games.toLocaleString("en")} games, ${shown(text.length / 1e6)} MB, Node ${process.version}\n`,
  );
  row("Measure", "sgf-viewer", `Kombilo ${VERSION}`, "Kombilo ÷ ours", "Ours, with ten times the games");
  console.log(`|${"---|".repeat(5)}`);
  compare("Bytes to a searchable library, ms", ({ add }) => add);
  for (const [name, { kind }] of Object.entries(PATTERNS)) {
    compare(`Search: ${name === kind ? name : `${name} (${kind})`}, ms`, ({ searches }) => searches[name]?.time);
  }
  compare("The first search of all (opening), ms", ({ searches }) => searches.opening?.first);
  compare("Memory, MB", ({ memory }) => memory / 1e6);
  const beyond = (/** @type {Measured[]} */ [one], /** @type {number} */ size) => shown((one?.memory ?? 0) / size - 1);
  row("Memory beyond the text ÷ the text", beyond(ours, text.length), "", "", beyond(tenfold, 10 * text.length));
  for (const hasWorker of [true, false]) {
    const times = [
      await longestTask(site, "search-x1.sgf", hasWorker),
      await longestTask(site, "search-x10.sgf", hasWorker),
    ];
    const [one = "", ten = ""] = times.map(shown);
    row(`A page's longest task, ${hasWorker ? "with a worker" : "in slices"}, ms`, one, "", "", ten);
  }

  console.log("");
  for (const name of Object.keys(PATTERNS)) {
    const counts = [ours, theirs]
      .map(([one]) => one?.searches[name])
      .map((found) => found && `${found.games} games and ${found.continuations} continuations`);
    console.log(
      `${name}: ${counts[0]}${counts[1] ? `; Kombilo ${counts[0] === counts[1] ? "agrees" : `finds ${counts[1]}`}` : ""}`,
    );
  }
}
