// Where `sgf-viewer/search` does its work in a page. tests/node/search.test.mjs has what it answers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { build } from "esbuild";
import { RELEASE, sharedOptions } from "../../scripts/esbuild-options.mjs";
import { root } from "../../scripts/run.mjs";
import { serve } from "../../scripts/serve.mjs";
import { zipOf } from "../support/zip.mjs";
import { newPage, open, replies, server } from "./support.mjs";

/** Runs in the page. */
async function tryLibrary([entry, options, zip]) {
  const { createLibrary } = entry ? await import(entry) : globalThis;
  const library = await createLibrary(options);
  const many = new TextEncoder().encode("(;PB[Zoë];B[dd];W[pp];B[pd])".repeat(50_000));
  const controller = new AbortController();
  const work = { signal: controller.signal, onProgress: () => controller.abort() };
  const cancelled = await library.add(many, work).catch(({ name, code }) => `${name} ${code}`);
  await library.add(many);
  const files = [new File([new Uint8Array(zip)], "a.zip"), new File(["?"], "b.sgf")];
  const { ids, skipped } = await library.addFiles(files.map((input) => ({ name: input.name, input })));
  const { hits } = await library.search({ pattern: "$$ X O", player: "ZOE" });
  const game = await library.game(hits[0].id);
  game.goTo(hits[0].path);
  globalThis.library = library;
  return [cancelled, many.length, library.length, ids, skipped[0].error.code, hits.length, game.node.move.point];
}

const ZIP = [...zipOf([{ name: "a.sgf", content: "(;PW[Zoë];B[cc];W[cd])" }])];
const ANSWER = ["SgfError aborted", 1_450_000, 50_001, [50_000], "no-game", 1, { x: 2, y: 3 }];

async function assertWorks(page, entry, options, workers) {
  assert.deepEqual(await page.evaluate(tryLibrary, [entry, options, ZIP]), ANSWER);
  assert.equal(page.workers().length, workers);
  const closed = page.workers().map((worker) => worker.waitForEvent("close"));
  const code = await page.evaluate(() => {
    const pending = library.search({ pattern: "$$ X" }).catch((error) => error.code);
    library.free();
    return pending;
  });
  assert.equal(code, "freed");
  await Promise.all(closed);
}

const policy = (more) => ({ "content-security-policy": `script-src 'self' 'wasm-unsafe-eval'; ${more}` });

for (const [name, headers, options, workers] of [
  ["in a worker, under a strict policy", policy(""), undefined, 1],
  ["in slices, where the policy allows no worker", policy("worker-src 'none'"), undefined, 0],
  ["in slices, when asked to", {}, { worker: false }, 0],
  ["in slices, when its worker is missing", {}, { worker: "/missing.js" }, 0],
  ["from the addresses given", {}, { worker: "dist/sgf-search-worker.js", wasm: "dist/sgf-search.wasm" }, 1],
]) {
  test(`a library works ${name}`, async () => {
    await assertWorks(await open("", { head: "", headers }), "/dist/search.js", options, workers);
  });
}

test("a worker's progress is complete before its result, and its errors keep their code and line", async () => {
  const page = await open("", { head: "" });
  const answer = await page.evaluate(async () => {
    const library = await (await import("/dist/search.js")).createLibrary();
    const lastSteps = [];
    for (let round = 0; round < 20; round++) {
      const steps = [];
      await library.add("(;)(;)(;)", { onProgress: (...step) => steps.push(step) });
      lastSteps.push(String(steps.at(-1)));
    }
    const { name, code, line } = await library.search({ pattern: "$$ X O\n$$ X" }).catch((error) => error);
    return [[...new Set(lastSteps)], name, code, line];
  });
  assert.deepEqual([...answer, page.workers().length], [["3,3"], "SgfError", "bad-diagram", 2, 1]);
});

test("it has a worker when the package is on another origin", async () => {
  const headers = { "access-control-allow-origin": "*" };
  const other = await serve({}, { intercept: (path) => ({ body: readFileSync(join(root, path)), headers }) });
  after(() => other.close());
  await assertWorks(await open("", { head: "" }), `${other.url}/dist/search.js`, undefined, 1);
});

test("it works inside the caller's own worker", async () => {
  const answer = `(${tryLibrary})(["/dist/search.js", {}, [${ZIP}]]).then(postMessage, (error) => postMessage(String(error)))`;
  replies.set("/own-worker.js", { body: answer });
  const page = await open("", { head: "" });
  const ask = () =>
    new Promise((done) =>
      Object.assign(new Worker("/own-worker.js", { type: "module" }), { onmessage: ({ data }) => done(data) }),
    );
  assert.deepEqual(await page.evaluate(ask), ANSWER);
});

test("it says why there is no wasm, with the page's one SgfError", async () => {
  const failure = async (wasm) => {
    const error = await (await import("/dist/search.js")).createLibrary({ wasm }).catch((error) => error);
    return error instanceof SgfViewer.SgfError && error.code;
  };
  assert.equal(await (await open("")).evaluate(failure, "/missing.wasm"), "wasm-failed");
  const headers = { "content-security-policy": "script-src 'self'" };
  assert.equal(await (await open("", { headers })).evaluate(failure), "wasm-blocked");
});

test("a page that is one file has a worker from a blob", async () => {
  const workerAsText = {
    name: "worker-as-text",
    setup(plugin) {
      plugin.onResolve({ filter: /^generated:/ }, () => ({ path: join(root, "dist/sgf-search-worker.js") }));
      plugin.onLoad({ filter: /search-worker\.js$/ }, ({ path }) => ({ contents: readFileSync(path), loader: "text" }));
    },
  };
  const { outputFiles } = await build({
    ...sharedOptions(RELEASE, workerAsText),
    stdin: {
      contents:
        'import "./www/core/wasm/supply/bundled.ts"; import { createEmbeddedLibrary } from "./www/search/embedded.ts"; globalThis.createLibrary = createEmbeddedLibrary;',
      resolveDir: root,
    },
    write: false,
  });
  const headers = {
    "content-security-policy": "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:",
  };
  const script = outputFiles[0].text.replace(/<(?=\/?script|!--)/gi, "\\x3c");
  replies.set("/one-file.html", { body: `<!doctype html><script>${script}</script>`, headers });
  const page = await newPage();
  await page.goto(`${server.url}/one-file.html`);
  await assertWorks(page, "", undefined, 1);
});
