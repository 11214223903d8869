import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { parse } from "../../dist/node/core.js";
import { openDocument } from "../../dist/node/editor.js";
import { createEngine } from "../../dist/node/engine.js";
import { TINY_NETWORK } from "./tiny-network.mjs";

const GAME = "(;SZ[7]KM[6.5];B[dd];W[cc]C[Mine.];B[ee](;W[bb];B[aa])(;W[ff]))";
const gameOf = async (sgf) => (await parse(sgf)).game(0);
const engine = await createEngine({ network: TINY_NETWORK, threads: 2 });
const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
after(() => rmSync(folder, { recursive: true }));

test("one visit gives priors, and more give searched candidates with their lines", async () => {
  const game = await gameOf(GAME);
  game.goTo("2");
  const { candidates, ownership, moveNumber } = await engine.evaluate(game, { visits: 1 });
  assert.deepEqual([candidates.length, ownership.length, moveNumber], [48, 49, 2]);
  assert.ok(candidates.every(({ prior }, at) => !at || prior <= candidates[at - 1].prior));
  const searched = await engine.evaluate(game, { visits: 80 });
  assert.equal(
    searched.candidates.reduce((sum, { visits }) => sum + visits, 1),
    80,
  );
  assert.ok(searched.candidates[0].line.every((move) => game.play(move.point)));
});

test("a review is KaTrain's and Sabaki's, keeps all else, and leaves the game alone", async () => {
  const game = await gameOf(GAME);
  const progress = [];
  const sgf = await engine.review(game, { visits: 8, onProgress: (done, total) => progress.push(done / total) });
  const unreviewed = sgf.replace(/KT(\[.*?\]){3}SBKV\[[\d.]+\]SBKS\[-?[\d.]+\]/g, "");
  assert.equal(unreviewed.replaceAll("\n", ""), game.toSGF().replaceAll("\n", ""));
  assert.deepEqual([progress.length, progress.at(-1), await game.analysis()], [12, 1, []]);
  const reviewed = await gameOf(sgf);
  const [ownership, policy, search] = reviewed.property("KT").map((value) => gunzipSync(Buffer.from(value, "base64")));
  assert.deepEqual([ownership.length, policy.length, JSON.parse(search).network], [98, 100, "tiny"]);
  const analysis = await reviewed.analysis();
  assert.equal(analysis.filter(({ loss }) => loss).length, 5);
  assert.ok(Math.abs(reviewed.property("SBKV")[0] - analysis[0].blackWinRate * 100) < 0.011);
});

test("a review turns with its record, and a mistake stays confirmed", async () => {
  const game = (await openDocument(await engine.review(await gameOf(GAME)))).game(0);
  const before = await game.analysis();
  assert.ok(before.some(({ loss }) => /mistake|blunder/.test(loss?.grade)));
  for (const how of ["rotate", "rotate", "swap-colors"]) game.transform(how);
  const turned = await game.analysis();
  assert.deepEqual(
    turned.map(({ loss }) => loss),
    before.map(({ loss }) => loss),
  );
  assert.deepEqual(
    turned[2].ownership,
    before[2].ownership.toReversed().map((share) => -share),
  );
});

test("another program's numbers are replaced only when that is asked for", async () => {
  const game = await gameOf("(;SZ[7];B[dd]LZ[b18 44.0 9k\nmove C3 visits 9 pv C3]C[Black winrate: 44.0%\nGood.])");
  assert.match(await engine.review(game), /;B\[dd\]LZ\[[^\]]+\]C\[Black winrate: 44.0%\nGood.\]\)/);
  assert.match(await engine.review(game, { replace: true }), /;B\[dd\]C\[Good.\]KT\[/);
});

test("work can be cancelled, and a freed engine says so", async () => {
  const own = await createEngine({ network: new Blob([gunzipSync(TINY_NETWORK)]), threads: 1 });
  const game = await gameOf(GAME);
  const stop = new AbortController();
  await assert.rejects(own.review(game, { signal: stop.signal, onProgress: () => stop.abort() }), { code: "aborted" });
  const running = own.review(game, { visits: 9000 });
  own.free();
  await assert.rejects(running, { code: "freed" });
});

test("bad networks, boards and options are refused", async () => {
  const flipped = Buffer.from(TINY_NETWORK);
  flipped[flipped.length - 6] ^= 1;
  for (const network of [TINY_NETWORK.subarray(0, 9000), flipped, Buffer.from(GAME), new Uint8Array()])
    await assert.rejects(createEngine({ network }), { code: "bad-network" });
  await assert.rejects(createEngine({ network: join(folder, "none.bin.gz") }), /no network at .*none/);
  await assert.rejects(createEngine({}), /network/);
  await assert.rejects(engine.evaluate(await gameOf(GAME), { visits: 0 }), /visits/);
  await assert.rejects(engine.review(await gameOf("(;SZ[21])")), /21×21/);
  await assert.rejects(engine.review(await gameOf(`(;SZ[5]${";B[]".repeat(2000)})`)), { code: "too-large" });
});

const written = (name) => readFileSync(join(folder, name), "utf8");
function analyze(words) {
  const args = [resolve("dist/node/cli.js"), "analyze", "--network", "tiny.bin.gz", ...words.split(" ")];
  return spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
}
for (const [name, content] of Object.entries({
  "tiny.bin.gz": TINY_NETWORK,
  "a.sgf": GAME,
  "b.sgf": "(;SZ[21];B[aa])(;SZ[5];B[aa])",
}))
  writeFileSync(join(folder, name), content);

test("analyze reviews each file, goes on past a game that it cannot, and guards its inputs", () => {
  assert.equal(analyze("a.sgf").stdout.match(/KT\[/g).length, 6);
  const { status, stderr } = analyze("a.sgf b.sgf -o out");
  assert.deepEqual([status, written("out/b.sgf").match(/\(;|KT\[/g)], [2, ["(;", "(;", "KT[", "KT["]]);
  assert.match(stderr, /b.sgf #1: .*21×21/);
  assert.match(analyze("out/a.sgf").stderr, /has a review already/);
  assert.match(analyze("a.sgf -o a.sgf").stderr, /would replace the input/);
  assert.equal(written("a.sgf"), GAME);
});

test("a KataGo that is missing, dies or hangs is an error, and what was done is kept", () => {
  // It answers for 7×7, and then does as its name says.
  const standIn = (name, otherwise) => {
    const script = `#!${process.execPath}
      require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
        const { id, boardXSize, maxVisits: visits } = JSON.parse(line);
        const rootInfo = { winrate: 0.25, scoreLead: -3, visits };
        if (boardXSize === 7) console.log(JSON.stringify({ id, rootInfo, moveInfos: [], ownership: [], policy: [] }));
        else { ${otherwise} }
      });`;
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  };
  standIn("dies", 'console.error("Out of memory"); process.exit(3);');
  standIn("hangs", "");
  writeFileSync(join(folder, "c.sgf"), "(;SZ[5];B[aa])");
  for (const [name, cause] of [
    ["dies", /exit code 3. It last said: Out of memory/],
    ["hangs --timeout 2", /no answer for 2 seconds/],
  ]) {
    const { status, stderr } = analyze(`a.sgf c.sgf -o kept/ --force --katago ./${name}`);
    assert.match(stderr, cause);
    assert.deepEqual([status, written("kept/a.sgf").match(/SBKV\[25\]/g).length], [2, 6]);
    assert.equal(existsSync(join(folder, "kept/c.sgf")), false);
    rmSync(join(folder, "kept"), { recursive: true });
  }
  assert.match(analyze("a.sgf --katago ./missing").stderr, /could not be started from .\/missing/);
});
