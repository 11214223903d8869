// `sgf-viewer/search` and the `search` command. src/search/tests.rs holds the matching itself to a brute-force search.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { parse, SgfError } from "sgf-viewer/core";
import { createLibrary } from "sgf-viewer/search";
import { zipOf } from "../support/zip.mjs";

const CORNER = "$$ +--------\n$$ | . . . .\n$$ | . . . .\n$$ | . . X .\n$$ | . . . .";
const GAMES = `(;SZ[9]PB[Ada Pebble]PW[Bo Slate]DT[2001-05-06]RE[B+R];B[cc];W[ee];B[dc])
(;GM[3];W[e4])
(;SZ[9];PB[Éva Shell]PW[Ada Pebble]DT[1999]RE[B+2.5];B[ee];C[A pause];W[gg];B[];W[gf])
(;SZ[9]PB[Cy Kaya];B[ee])`;
const MANY = "(;B[dd];W[pp];B[pd];W[dp])".repeat(20_000);

async function libraryOf(text) {
  const library = await createLibrary();
  await library.add(text, { name: "club.sgf" });
  return library;
}

const idsOf = ({ hits }) => hits.map(({ id }) => id);
const isError = (code) => (error) => error instanceof SgfError && error.code === code;
const faultsOf = ({ skipped }) => skipped.map(({ name, index, error }) => [name, index, error.code]);
const namesOf = async (library, { ids }) => (await library.entries(ids)).map(({ name }) => name);

test("a hit opens at its match, and continuations are in the pattern's frame and colours", async () => {
  const library = await createLibrary();
  const { ids, skipped } = await library.add(GAMES, { name: "club.sgf" });
  assert.deepEqual([ids, library.length, skipped.map(({ index }) => index)], [[0, 1, 2], 3, [1]]);
  assert.ok(isError("unsupported-game")(skipped[0].error));
  const corners = (from, to) => [from, to].map((at) => ({ x: at, y: at }));
  const result = await library.search({ pattern: CORNER });
  assert.deepEqual(result, {
    hits: [
      { id: 0, moveNumber: 1, path: "1", match: { corners: corners(0, 3), symmetry: 0, swapped: false } },
      { id: 1, moveNumber: 2, path: "4", match: { corners: corners(5, 8), symmetry: 3, swapped: true } },
    ],
    continuations: [{ move: { color: "B", point: { x: 3, y: 2 } }, count: 2, games: 2, blackWins: 1, whiteWins: 1 }],
  });
  const game = await library.game(1);
  assert.ok(game.goTo(result.hits[1].path));
  assert.deepEqual([game.node.moveNumber, game.node.move], [2, { color: "W", point: { x: 6, y: 6 } }]);
  const whole = await library.patternOf(game);
  assert.deepEqual(idsOf(await library.search({ pattern: whole })), [0, 1]);
  assert.deepEqual(idsOf(await library.search({ pattern: whole, swapColors: false })), [1]);
  const part = await library.patternOf(game, corners(8, 6));
  assert.equal(part, "$$\n$$ O . . |\n$$ . . . |\n$$ . . . |\n$$ -------");
  assert.deepEqual(idsOf(await library.search({ pattern: CORNER, swapColors: false })), [0]);
});

test("details filter, list and sort, with names from a second node", async () => {
  const library = await libraryOf(GAMES);
  assert.deepEqual((await library.search({ player: "shell EVA" })).hits, [{ id: 1, moveNumber: 0, path: "0" }]);
  assert.deepEqual(idsOf(await library.search({ pattern: CORNER, player: "ada", dateFrom: "2000" })), [0]);
  assert.deepEqual(idsOf(await library.search({ text: "kaya club" })), [2]);
  assert.deepEqual(idsOf(await library.search({ exclude: [900, 2, 0] })), [1]);
  const { hits, continuations } = await library.search({ pattern: CORNER, exclude: [0] });
  assert.deepEqual([hits.length, continuations[0].count], [1, 1]);
  assert.deepEqual(idsOf(await library.search({ pattern: " ", text: "" })), [0, 1, 2]);
  const info = { blackName: "Éva Shell", whiteName: "Ada Pebble", date: "1999", result: "B+2.5" };
  assert.deepEqual(await library.entries([1]), [{ id: 1, name: "club.sgf", index: 2, info }]);
  assert.deepEqual(await library.sort([0, 1, 2], "date"), [1, 0, 2]);
  assert.deepEqual(await library.sort([0, 1, 2], "blackName", { descending: true }), [1, 2, 0]);
});

test("ids are never reused, and calls take their turns", async () => {
  const library = await libraryOf(GAMES);
  const [, added, found] = await Promise.all([library.remove([0, 2, 2, 99]), library.add(GAMES), library.search({})]);
  assert.deepEqual([added.ids, idsOf(found), library.length], [[3, 4, 5], [1, 3, 4, 5], 4]);
  for (const id of [0, 6, -1, 0.5, "1", 2 ** 32 + 1]) await assert.rejects(library.game(id), isError("no-game"));
});

test("hits become a collection, or an opening tree", async () => {
  const library = await libraryOf(GAMES);
  const saved = await parse(await library.toSGF([2, 0]));
  assert.deepEqual([saved.length, saved.info(0).blackName, saved.info(1).blackName], [2, "Cy Kaya", "Ada Pebble"]);
  const tree = await parse(await library.openingTree({ pattern: CORNER }));
  assert.deepEqual(tree.diagnostics(), []);
  const game = tree.game();
  game.last();
  assert.deepEqual([game.node.move.point, game.node.comment], [{ x: 3, y: 2 }, "Games: 2. Black won 1, White 1."]);
  await assert.rejects(library.openingTree({ pattern: CORNER, player: "nobody" }), isError("no-game"));
});

test("every format and charset is read as the viewer reads it", async () => {
  const legacy = Buffer.concat([
    Buffer.from("(;CA[Shift_JIS]HA[2]PB["),
    Buffer.of(0x95, 0x5c),
    Buffer.from("];W[aa]B[bb]"),
  ]);
  const marked = "\ufeff(;PB[Zoë];B[aa])";
  const samples = ["gib", "ngf", "ugf"].map((format) => readFileSync(`tests/samples/game.${format}`));
  for (const input of [
    legacy,
    new Blob([legacy]),
    marked,
    Buffer.from(marked, "utf16le"),
    "$$ . X 1\n$$ O 2 .",
    ...samples,
  ]) {
    const [library, game] = [await libraryOf(input), (await parse(input)).game()];
    game.last();
    assert.deepEqual((await library.entries([0]))[0].info, game.info);
    assert.equal((await library.game(0)).toSGF(), game.toSGF());
    assert.deepEqual(idsOf(await library.search({ pattern: await library.patternOf(game) })), [0]);
  }
});

test("a long string is cut between characters", async () => {
  const comment = "😀".repeat(600_000);
  for (const lead of ["", " "]) {
    assert.equal((await (await libraryOf(`${lead}(;C[${comment}])`)).game(0)).node.comment, comment);
  }
});

test("work reports its progress, and cancelling it changes nothing", async () => {
  const [library, controller, steps] = [await createLibrary(), new AbortController(), []];
  const cancelled = library.add(MANY, { signal: controller.signal, onProgress: () => controller.abort() });
  await assert.rejects(cancelled, isError("aborted"));
  await assert.rejects(library.search({}, { signal: controller.signal }), isError("aborted"));
  assert.deepEqual([library.length, idsOf(await library.search({}))], [0, []]);
  const { ids } = await library.add(MANY, { onProgress: (...step) => steps.push(step) });
  assert.deepEqual([ids[0], steps.at(-1)], [0, [20_000, 20_000]]);
  assert.ok(steps.length > 1 && steps.every(([done], at) => done >= (steps[at - 1]?.[0] ?? 0)));
  const pending = library.add(MANY, { onProgress: () => library.free() });
  await assert.rejects(pending, isError("freed"));
  await assert.rejects(library.entries([]), isError("freed"));
});

test("mistakes are named", async () => {
  const library = await libraryOf(GAMES);
  await assert.rejects(library.search({ pattern: "$$ X O\n$$ X !" }), { code: "bad-diagram", line: 2 });
  await assert.rejects(library.add("nothing"), isError("no-game"));
  await assert.rejects(library.add(Buffer.from("(;)"), { encoding: "klingon" }), isError("unknown-encoding"));
  await assert.rejects(createLibrary({ wasm: "missing.wasm" }), isError("wasm-failed"));
  const offBoard = [0, 9].map((x) => ({ x, y: 0 }));
  for (const call of [
    () => library.search(null),
    () => library.search({ dateTo: "May" }),
    () => library.add(5),
    () => library.addFiles("(;)"),
    () => library.entries(0),
    () => library.sort([0], "height"),
    () => library.openingTree({}),
    () => library.patternOf({}),
    async () => library.patternOf(await library.game(0), offBoard),
  ]) {
    await assert.rejects(call, isError("bad-option"), String(call));
  }
  assert.equal(library.length, 3);
});

test("of many files and zips, the bad are listed and the rest go on", async () => {
  const long = `(;C[${Array.from({ length: 9000 }, (_, at) => at * at).join(" ")}])`;
  const entries = [
    { name: "a/", content: "" },
    { name: "a\\stored.sgf", content: "(;)", method: 0 },
    { name: "__MACOSX/a/._stored.sgf", content: "litter" },
    { name: "sum.sgf", content: "(;)", checksum: 1 },
    { name: "locked.sgf", content: "(;)", flags: 1 },
    { name: "lzma.sgf", content: "(;)", method: 14 },
    { name: "noise.sgf", content: "(;)", packed: Buffer.of(7, 7, 7) },
    { name: "liar.sgf", content: long, size: 10 },
    { name: "notes.txt", content: "Hello" },
    { name: "inner.zip", content: zipOf([{ name: "a.sgf", content: "(;)", method: 0 }]) },
    { name: "碁.sgf", content: long },
  ];
  for (const options of [{}, { isWide: true, comment: "Thanks" }]) {
    const [library, steps] = [await createLibrary(), []];
    const files = [
      { name: "club.sgf", input: GAMES },
      { name: "z", input: new Blob([zipOf(entries, options)]) },
      { name: "cut.zip", input: zipOf(entries).subarray(0, 500) },
      { name: "empty.sgf", input: "" },
    ];
    const added = await library.addFiles(files, { onProgress: (...step) => steps.push(step) });
    assert.deepEqual((await namesOf(library, added)).slice(2), ["club.sgf", "z/a/stored.sgf", "z/碁.sgf"]);
    assert.deepEqual(faultsOf(added), [
      ["club.sgf", 1, "unsupported-game"],
      ...["sum", "locked", "lzma", "noise", "liar"].map((name) => [`z/${name}.sgf`, null, "bad-zip"]),
      ["z/notes.txt", null, "no-game"],
      ["z/inner.zip", null, "no-game"],
      ["cut.zip", null, "bad-zip"],
      ["empty.sgf", null, "no-game"],
    ]);
    assert.equal(steps.at(-1)[0], steps.at(-1)[1]);
  }
});

test("a zip's names may be in a legacy charset", async () => {
  for (const [hex, name] of [
    ["967b88f6965690ed82cc8afb9588", "本因坊戦の棋譜"],
    ["c0ccc3a2c8a320b1e2bab8", "이창호 기보"],
    ["e5afb9e5b180", "对局"],
    ["4d816c6c6572", "Müller"],
    ["546f75726e6f69206427827482", "Tournoi d'été"],
    ["47726fe16d656973746572", "Großmeister"],
    ["8fa0e0e2a8ef", "Партия"],
    ["8ae3a1aeaa2090aee1e1a8a8", "Кубок России"],
    ["cfe0f0f2e8ff", "Партия"],
    ["4865726ee16e64657a", "Hernández"],
    ["4e484b947482cc8afb9588", "NHK杯の棋譜"],
    ["cea7c6e5c3fbbed6", "围棋名局"],
    ["b3f2b4d1a657a7bd", "圍棋名局"],
  ]) {
    const library = await createLibrary();
    const input = zipOf([{ name: Buffer.from(`${hex}2e736766`, "hex"), content: "(;)" }]);
    assert.deepEqual(await namesOf(library, await library.addFiles([{ name: "z", input }])), [`z/${name}.sgf`]);
  }
});

test("a zip's files of one name are all read, as are large ones and those with a second name in UTF-8", async () => {
  const library = await createLibrary();
  const large = `(;C[${"x".repeat((1 << 19) - 6)}])`;
  const entries = [
    { name: "a.sgf", content: "(;PB[Ada])" },
    { name: "a.sgf", content: "(;PB[Bo])" },
    { name: Buffer.from("_.sgf"), unicodeName: "碁.sgf", content: large },
    { name: "stored.sgf", content: `${large}\n`, method: 0 },
  ];
  const added = await library.addFiles([{ name: "z", input: zipOf(entries) }]);
  assert.deepEqual(await namesOf(library, added), ["z/a.sgf", "z/a.sgf", "z/碁.sgf", "z/stored.sgf"]);
  const players = (await library.entries(added.ids)).map(({ info }) => info.blackName);
  assert.deepEqual(players.slice(0, 2), ["Ada", "Bo"]);
});

test("a zip that unpacks past the limit is refused, whether or not it says so", async () => {
  const library = await createLibrary();
  const honest = Array(3).fill({ name: "a.sgf", content: "(;)", size: 100 << 20 });
  const lying = Array(200).fill({ name: "a.sgf", content: Buffer.alloc(1 << 21), size: 3, checksum: 0 });
  for (const entries of [honest, lying]) {
    const added = await library.addFiles([{ name: "z", input: zipOf(entries) }]);
    assert.deepEqual([added.ids, faultsOf(added).at(-1)], [[], ["z", null, "too-large"]]);
  }
});

test("the command searches files, folders and zips", () => {
  const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
  after(() => rmSync(folder, { recursive: true }));
  const cli = (...words) =>
    spawnSync(process.execPath, [resolve("dist/node/cli.js"), "search", ...words], { cwd: folder, encoding: "utf8" });
  const game = "(;SZ[9]PB[Ada\u001b[2J]RE[B+R];B[cc];W[dd])";
  mkdirSync(join(folder, "games/deep"), { recursive: true });
  symlinkSync(join(folder, "games"), join(folder, "games/deep/loop"));
  const files = {
    "corner.txt": CORNER,
    "bad.sgf": "nothing",
    "games/deep/a.sgf": game,
    "games/notes.txt": "Hello",
    "games/b.zip": zipOf([{ name: "c.sgf", content: `(;B[dd])${game}` }]),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);

  const plain = cli("games", "--pattern", "corner.txt");
  assert.deepEqual([plain.status, plain.stderr], [0, ""]);
  assert.match(plain.stdout, /^games\/b.zip\/c.sgf: game 2, move 1: Ada\\u001b.*\ngames\/deep\/a.sgf: game 1, move 1/);
  assert.match(plain.stdout, /White at column 4, row 4: 2 times; Black won 2, White 0\n2 of 3 games matched.\n$/);
  const json = cli("bad.sgf", "games/deep/a.sgf", "--pattern", CORNER, "--player", "ada", "--json");
  assert.match(json.stderr, /^bad.sgf: No game found/);
  const { games, hits, continuations } = JSON.parse(json.stdout);
  assert.deepEqual(
    [json.status, games, hits[0].file, hits[0].path, continuations.length],
    [2, 1, "games/deep/a.sgf", "1", 1],
  );
  for (const [words, cause] of [
    [["--pattern", "$$ X\n$$ !"], /Line 2/],
    [["--pattern", "1234 X O"], /single quotes/],
    [["--date-from", "soon"], /YYYY/],
    [["-o", "games/deep/a.sgf", "--force"], /would replace the input/],
  ]) {
    const { status, stdout, stderr } = cli("games", ...words);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});
