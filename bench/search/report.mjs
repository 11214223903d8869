// The `search` section: the library beside Kombilo, on the same games, and on ten copies of them.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { root } from "../../scripts/run.mjs";
import { blocking, median } from "../measures.mjs";
import { hasPeers } from "../subject.mjs";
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
  const script = join(root, "bench", "search", "ours.mjs");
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

/** Ours is the median of some rounds. Kombilo has one, which on the larger file takes a minute or two.
 * @param {Site} site @param {Buffer} text @param {number} copies @param {boolean} hasKombilo */
async function measure(site, text, copies, hasKombilo) {
  const name = `search-x${copies}.sgf`;
  const file = join(site.work, name);
  writeFileSync(file, Buffer.concat(Array(copies).fill(text)));
  const ours = Array.from({ length: ROUNDS }, () => measureOurs(file));
  /** @type {Measured | undefined} */
  const theirs = hasKombilo ? measureKombilo(file, RUNS) : undefined;
  const tasks = { worker: await longestTask(site, name, true), slices: await longestTask(site, name, false) };
  return { ours, theirs, tasks, bytes: copies * text.length };
}

/** @param {Searched | undefined} found */
const counts = (found) => found && `${found.games} games and ${found.continuations} continuations`;

/** @param {Site} site */
export async function reportSearch(site) {
  console.log("");
  const text = games(site);
  const fault = hasPeers ? buildKombilo() : "it was not asked for";
  if (fault) {
    console.log(`Kombilo could not be built, so its columns are empty: ${fault}`);
    console.log("It needs pip, g++, and the headers of Boost and SQLite (libboost-dev and libsqlite3-dev).\n");
  }
  const small = await measure(site, text, 1, !fault);
  const large = await measure(site, text, 10, !fault);

  /** @param {string} name @param {(measured: Measured) => number | undefined} of */
  function compare(name, of) {
    const [once = 0, tenfold = 0] = [small, large].map(({ ours }) => median(ours.map((round) => of(round) ?? 0)));
    const beside = (/** @type {number} */ ours, /** @type {Measured | undefined} */ theirs) => {
      const peer = theirs && of(theirs);
      return [shown(ours), peer ? `${shown(peer)} (${shown(peer / ours)}x)` : ""];
    };
    row(name, ...beside(once, small.theirs), ...beside(tenfold, large.theirs), `${shown(tenfold / once)}x`);
  }

  /** @param {string} name @param {(size: typeof small) => number} of */
  const alone = (name, of) => row(name, shown(of(small)), "", shown(of(large)), "", "");

  const headings = [small, large].flatMap(({ ours, bytes }) => [
    `${ours[0]?.games.toLocaleString("en")} games, ${shown(bytes / 1e6)} MB`,
    `Kombilo ${VERSION}`,
  ]);
  row("Measure", ...headings, "Our growth");
  console.log(`|${"---|".repeat(6)}`);
  compare("Bytes to a searchable library, ms", ({ add }) => add);
  compare("The first search (whole board), ms", ({ searches }) => searches.opening?.first);
  for (const [name, { kind }] of Object.entries(PATTERNS)) {
    compare(`Search: ${name === kind ? name : `${name} (${kind})`}, ms`, ({ searches }) => searches[name]?.time);
  }
  compare("Memory, MB", ({ memory }) => memory / 1e6);
  alone("Memory beyond the text ÷ the text", ({ ours, bytes }) => (ours[0]?.memory ?? 0) / bytes - 1);
  alone("A page's longest task, with a worker, ms", ({ tasks }) => tasks.worker);
  alone("A page's longest task, in slices, ms", ({ tasks }) => tasks.slices);

  console.log("");
  for (const name of Object.keys(PATTERNS)) {
    const ours = counts(small.ours[0]?.searches[name]);
    const theirs = counts(small.theirs?.searches[name]);
    console.log(`${name}: ${ours}${theirs ? `; Kombilo ${ours === theirs ? "agrees" : `finds ${theirs}`}` : ""}`);
  }
}
