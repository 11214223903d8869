// Measures the library in a fresh process, and prints JSON as kombilo.cpp does. Usage: ours.mjs GAMES.sgf RUNS
import { readFileSync } from "node:fs";
import { median } from "../measures.mjs";
import { importFromDist } from "../subject.mjs";
import { asDiagram, PATTERNS } from "./patterns.mjs";

/** Milliseconds of CPU on all threads, so with compiling and collecting garbage. @param {() => Promise<unknown>} work */
async function cpuTime(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** @type {WebAssembly.Memory | undefined} */
let wasmMemory;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, [module, imports]) {
    const instance = new Instance(module, imports);
    wasmMemory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    return instance;
  },
});

const bytes = readFileSync(process.argv[2] ?? "");
const runs = Number(process.argv[3]);
const { createLibrary } = await importFromDist("search.js");
const library = await createLibrary();
const memoryBefore = wasmMemory?.buffer.byteLength ?? 0;
const add = await cpuTime(() => library.add(bytes));

// The patterns take turns, so that the first does not pay alone for the wasm's being optimised.
const queries = Object.entries(PATTERNS).map(([name, pattern]) => {
  return { name, query: { pattern: asDiagram(pattern) }, times: /** @type {number[]} */ ([]) };
});
for (let run = 0; run < runs; run++) {
  for (const { query, times } of queries) times.push(await cpuTime(() => library.search(query)));
}

/** @type {Record<string, object>} */
const searches = {};
for (const { name, query, times } of queries) {
  /** @type {{ hits: unknown[], continuations: { count: number }[] }} */
  const found = await library.search(query);
  const continuations = found.continuations.reduce((sum, { count }) => sum + count, 0);
  searches[name] = { first: times[0], time: median(times), games: found.hits.length, continuations };
}
const memory = (wasmMemory?.buffer.byteLength ?? 0) - memoryBefore;
console.log(JSON.stringify({ add, games: library.length, memory, searches }));
