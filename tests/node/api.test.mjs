import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import * as core from "sgf-viewer/core";

const { parse, parseSync, SgfError } = core;
const failsWith = (code, action) => assert.throws(action, (error) => error instanceof SgfError && error.code === code);

test("the exports are these and no others", async () => {
  const everything = await import("sgf-viewer");
  assert.deepEqual(Object.keys(core), ["SgfError", "init", "parse", "parseSync"]);
  assert.deepEqual(Object.keys(everything), [
    "SgfError",
    "init",
    "parse",
    "parseSync",
    "registerLanguage",
    "upgradeBlocks",
  ]);
  assert.equal(everything.SgfError, SgfError);
});

test("every kind of input", async () => {
  const bytes = new TextEncoder().encode("..(;PB[碁]CA[GBK])");
  for (const input of ["(;PB[碁]CA[GBK])", bytes.subarray(2), bytes.buffer, new Blob([bytes])]) {
    assert.deepEqual((await parse(input)).info(0), { blackName: "碁" });
  }
  failsWith("bad-option", () => parseSync(null));
  failsWith("bad-option", () => parseSync("(;)", { format: "pdf" }));
  failsWith("bad-diagram", () => parseSync("(;)", { format: "diagram" }));
  failsWith("unknown-encoding", () => parseSync(bytes, { encoding: "klingon" }));
  failsWith("too-large", () => parseSync(new Uint8Array(2 ** 28 + 1)));
});

test("snapshots are plain data", () => {
  const game = parseSync("(;SZ[2]KM[-0.5]TM[60]B[ab]N[n]C[c\\]]TR[aa]LB[bb:x]AR[aa:bb]TE[2]BL[9];W[])").game();
  const point = (x, y) => ({ x, y });
  assert.deepEqual(game.node, {
    moveNumber: 1,
    displayNumber: 1,
    move: { color: "B", point: point(0, 1) },
    comment: "c]",
    name: "n",
    children: [{ move: { color: "W", point: null }, name: "" }],
    marks: [{ type: "triangle", point: point(0, 0) }],
    labels: [{ point: point(1, 1), text: "x" }],
    lines: [{ from: point(0, 0), to: point(1, 1), arrow: true }],
    annotations: [{ id: "TE", emphasized: true }],
    value: null,
    blackClock: { seconds: 9, overtime: null },
    whiteClock: null,
    tried: false,
  });
  assert.deepEqual(game.position, { stones: Uint8Array.of(0, 0, 1, 0), captures: { black: 0, white: 0 }, toPlay: "W" });
  assert.deepEqual([game.info, game.property("C"), game.property("XX")], [{ komi: -0.5, timeLimit: 60 }, ["c]"], []]);
  assert.equal(game.position.stones.buffer.byteLength, 4);
});

test("navigate fires only on a move, and odd arguments go nowhere", () => {
  const game = parseSync("(;;B[aa])").game();
  const paths = [];
  game.addEventListener("navigate", () => paths.push(game.path));
  for (const odd of [-1, 0.5, Number.NaN, 2 ** 32, undefined, "0"]) {
    assert.deepEqual(
      [game.enterVariation(odd), game.goToMove(odd), game.play({ x: odd, y: 0 })],
      [false, false, false],
    );
  }
  assert.deepEqual(
    [game.next(), game.next(), game.goToMove(1), game.play(null), game.first()],
    [true, false, true, true, true],
  );
  assert.deepEqual(paths, ["1", "2", "0"]);
});

test("an argument that cannot be meant is a bad option", async () => {
  const collection = parseSync("(;;B[aa])");
  const [game, wordless, gone] = [collection.game(), Object.create(null), new ArrayBuffer(8)];
  structuredClone(gone, { transfer: [gone] });
  for (const misuse of [
    ...[undefined, 0, "", false, "Q16"].map((point) => () => game.play(point)),
    () => game.legality(null),
    () => game.chain(),
    () => game.goTo(wordless),
    () => game.property(wordless),
    () => game.toSGF({ omit: [Symbol()] }),
    () => game.toSVG({ crop: wordless }),
    () => parseSync("(;)", null),
    () => parseSync(gone),
    () => parseSync(new Uint8Array(1), { encoding: 5 }),
    () => parseSync("(;)", { format: 5 }),
  ]) {
    failsWith("bad-option", misuse);
  }
  await assert.rejects(core.init(null), { code: "bad-option" });
  const { registerLanguage, upgradeBlocks } = await import("sgf-viewer");
  failsWith("bad-option", () => registerLanguage());
  failsWith("bad-option", () => upgradeBlocks(null));
  assert.deepEqual(
    [game.path, game.play({ x: 300, y: 0 }), game.goTo(1), game.toSGF(null)],
    ["0", false, true, collection.toSGF()],
  );
});

test("reading a record: properties, nodes, legality, chains and the main line", () => {
  const game = parseSync("(;SZ[3]AB[ba][ab]XY[a\\]b][c](;W[cc];C[x];B[])(;W[bb](;B[ca])(;B[ac])))").game();
  assert.deepEqual(
    [game.properties().XY, game.properties({ raw: true }).XY],
    [
      ["a]b", "c"],
      ["a\\]b", "c"],
    ],
  );
  assert.deepEqual(
    [
      [0, 0],
      [1, 0],
      [2, 2],
      [3, 0],
      [-1, 0],
    ].map(([x, y]) => game.legality({ x, y })),
    ["suicide", "occupied", "legal", "off-board", "off-board"],
  );
  const points = (...list) => list.map(([x, y]) => ({ x, y }));
  assert.deepEqual(
    [game.chain({ x: 1, y: 0 }), game.chain({ x: 0, y: 0 })],
    [{ color: "B", stones: points([1, 0]), liberties: points([0, 0], [2, 0], [1, 1]) }, null],
  );
  game.goTo("0_1_0_1_0");
  const nodes = game.nodes();
  assert.deepEqual(
    [...nodes].map(({ path, moveNumber }) => `${path}:${moveNumber}`),
    ["0:0", "1:1", "2:1", "3:2", "0_1_0:1", "0_1_1:2", "0_1_0_1_0:2"],
  );
  assert.deepEqual([...nodes][3], {
    path: "3",
    moveNumber: 2,
    move: { color: "B", point: null },
    properties: { B: [""] },
  });
  assert.deepEqual(
    [game.path, game.toMainLine(), game.toMainLine(), game.last(), game.path],
    ["0_1_0_1_0", true, false, true, "3"],
  );
});

test("games are independent, and outlive their collection", () => {
  const collection = parseSync("(;;B[aa])");
  const [one, other] = [collection.game(), collection.game()];
  failsWith("no-game", () => collection.game(1));
  one.play({ x: 3, y: 3 });
  collection[Symbol.dispose]();
  collection.free();
  assert.deepEqual([one.path, other.toSGF()], ["0_1_0", "(;FF[4]CA[UTF-8]\n;B[aa])\n"]);
  one.free();
  failsWith("freed", () => one.next());
  failsWith("freed", () => collection.info(0));
});

test("input built to be deep or huge does not trap the instance", () => {
  const nested = parseSync(`(;${"(;B[]".repeat(1e6)}${")".repeat(1e6)})`).game();
  assert.deepEqual([nested.last(), nested.path, nested.toSGF().length > 4e6], [true, "1000000", true]);
  failsWith("too-large", () => parseSync(`(${";".repeat(5e6 + 1)})`).game());
  assert.equal(parseSync(`(;C[x${"] x".repeat(2e5)}])`).diagnostics()[0].code, "unescaped-bracket");
});

test("the script is ASCII, and the wasm names no folder of the machine that built it", () => {
  assert.doesNotMatch(readFileSync("dist/sgf-viewer.js", "latin1"), /[^\n -~]/);
  const wasm = readFileSync("dist/sgf-viewer.wasm", "latin1");
  for (const folder of [process.cwd(), homedir()]) assert.ok(!wasm.includes(`${folder}/`), folder);
});

test("an exported page is its record, and not its script", () => {
  const page = (json) =>
    `\ufeff<!doctype html><script type="application/json" id="record">${json}</script><script>a="(;GM[1])"`;
  const sgf = '(;C[<b\\]\n"碁"])(;B[aa])';
  const json = JSON.stringify({ version: 1, name: '"sgf":', sgf, game: 1, path: "0" }).replaceAll("<", "\\u003c");
  assert.equal(parseSync(page(json)).toSGF(), parseSync(sgf).toSGF());
  assert.throws(() => parseSync(page("")), /no record in it/);
  assert.throws(() => parseSync(page(json.slice(0, 50))), /cut off/);
  assert.match(parseSync(`(;C[${page("").replace("[1]", "")}])`).game().node.comment, /doctype/);
});
