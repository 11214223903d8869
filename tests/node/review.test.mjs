import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { parseSync } from "sgf-viewer/core";
import { openDocument } from "sgf-viewer/editor";
import { CHAT, katrain, REVIEW } from "../support/reviews.mjs";

const analysisOf = (sgf) => parseSync(sgf).game().analysis();
const cli = (words, input) =>
  spawnSync(process.execPath, ["dist/node/cli.js", ...words.split(" ")], { input, encoding: "utf8" });

test("an evaluation has its place, its values and its candidates", async () => {
  const all = await analysisOf(REVIEW);
  assert.deepEqual(
    all.map(({ moveNumber }) => moveNumber),
    [0, 1, 2, 3, 4, 5, 7],
  );
  const line = [
    { color: "W", point: { x: 4, y: 4 } },
    { color: "B", point: { x: 6, y: 6 } },
  ];
  assert.deepEqual(all[1].candidates[1], { move: line[0], blackWinRate: 0.6, blackLead: 2, visits: 9, line });
  const loss = { grade: "big-mistake", points: 7, winRate: 0.3 };
  assert.deepEqual(all[2], { moveNumber: 2, path: "2", blackWinRate: 0.8, blackLead: 7, candidates: [], loss });
  assert.deepEqual(await analysisOf("(;EV[Cup]WR[3k];B[aa]C[Black wins 55% of these.])"), []);
});

test("every format is noticed from its own signs alone", async () => {
  for (const [nodes, blackWinRate, blackLead] of [
    [[katrain({ root: { winrate: 0.4 } }), "QLZV[9:0.4::]"], 0.4],
    [["LZ", "LZOP", "LZ2", "LZOP2"].map((id) => `${id}[x 40 9]`), 0.4],
    [["BWWR", "VNWR", "MCWR"].map((id) => `${id}[40%/60%]`), 0.4],
    [["V[4]", "SBKS[4]", "OGSC[4]"], undefined, 4],
    [["SBKV[4]"], 0.04],
    [["QKGV[9:0.4:1:1::]"], 0.4, 1],
    [["C[Score: W+1.2\nWin rate: W 55.0%]", "C[目差：白+1.2\n勝率：白 55.0%]"], 0.45, -1.2],
    [["C[* Win rate: W 55.0%]"], 0.45],
    [["C[黑棋 胜率: 44,0%]"], 0.44],
    [["C[0.6 0.4 0.0 1.5 v=9]"], 0.4, -1.5],
    [['C[/"jueyi黑55.0%]'], 0.55],
  ]) {
    for (const node of nodes) {
      const last = (await analysisOf(`(;;B[aa]${node})`)).at(-1);
      assert.deepEqual([last?.blackWinRate, last?.blackLead], [blackWinRate, blackLead], node);
    }
  }
});

test("the line is the one that next() would take when it is asked for, and the cursor stays", async () => {
  const game = parseSync("(;V[0](;B[aa]V[1])(;B[bb]V[2];W[cc]V[3]))").game();
  game.enterVariation(1);
  game.prev();
  game.addEventListener("navigate", assert.fail);
  const coming = game.analysis();
  assert.equal(game.path, "0");
  game.free();
  assert.deepEqual(
    (await coming).map(({ path, blackLead }) => [path, blackLead]),
    [
      ["0", 0],
      ["0_1_0", 2],
      ["0_1_1", 3],
    ],
  );
  await assert.rejects(game.analysis(), { code: "freed" });
});

test("an edited game is analysed as it stands", async () => {
  const game = (await openDocument("(;SBKV[40])")).game();
  game.setProperty("SBKV", ["70"]);
  assert.equal((await game.analysis())[0].blackWinRate, 0.7);
});

test("a search that unpacks to too much is passed over, and written back", async () => {
  const bomb = katrain({ root: { winrate: 0.4 }, padding: " ".repeat(3 << 20) });
  const game = parseSync(`(;${bomb};B[aa]SBKV[60])`).game();
  assert.deepEqual(await game.analysis(), [{ moveNumber: 1, path: "1", blackWinRate: 0.6, candidates: [] }]);
  assert.ok(game.toSGF().includes(bomb));
});

test("convert strips the analysis or the chat", async () => {
  const { stdout } = cli("convert - --strip-analysis --omit RE", REVIEW + CHAT);
  assert.match(
    stdout,
    /^\(;FF\[4\]CA\[UTF-8\]SZ\[9\]PB\[Ada\]PW\[Bo\]\n;B\[cc\];W\[aa\]C\[Too low.\];B\[gg\].*go ada/s,
  );
  assert.match(cli("convert - --strip-chat", CHAT).stdout, /C\[A note.\]/);
  assert.deepEqual(await analysisOf(cli("convert - --strip-chat", REVIEW).stdout), await analysisOf(REVIEW));
  assert.match(cli("convert - --to diagram --strip-chat", CHAT).stderr, /does not go with/);
});

test("svg --graph draws the graph, or says why not", () => {
  assert.match(cli("svg - --graph --theme dark", REVIEW).stdout, /^<svg .*Black’s mistakes: 5\. White’s mistakes: 2\./);
  for (const [words, input, cause] of [
    ["svg - --graph", CHAT, /no win rates or leads/],
    ["svg - --graph --theme neon", REVIEW, /wood, dark or print/],
    ["svg - --graph --crop auto", REVIEW, /--crop does not go with svg --graph/],
  ]) {
    const { status, stdout, stderr } = cli(words, input);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});
