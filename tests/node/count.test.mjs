import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "sgf-viewer/core";
import { count, newDocument, openDocument } from "sgf-viewer/editor";

const at = (x, y) => ({ x, y });
/** Black has the left of a wall, and White the right. Each has a stray stone inside, and Black took one more. */
const record = (details = "") => `(;SZ[9:7]${details}AB[da:dg][ia][ab]AW[ea:eg][bd][aa];B[ba];W[];B[](;W[])(;W[hc]))`;

async function finished(details) {
  const game = (await openDocument(record(details))).game(0);
  game.last();
  return game;
}

const sizes = ({ territory, ...rest }) => ({ territory: territory.length, ...rest });

test("a game is counted by territory, with its dead stones guessed", async () => {
  const { black, white, ...rest } = await count(await finished("KM[6.5]"));
  assert.deepEqual(sizes(black), { territory: 19, prisoners: 2, stones: 9, score: 21 });
  assert.deepEqual(sizes(white), { territory: 28, prisoners: 1, stones: 7, score: 35.5 });
  assert.deepEqual(rest, {
    dead: [at(8, 0), at(1, 3)],
    neutral: [],
    unsettled: [],
    rules: "Japanese",
    method: "territory",
    komi: 6.5,
    handicapCompensation: 0,
    result: "W+14.5",
  });
});

test("the record's rules, komi and handicap apply unless the caller gives others", async () => {
  const game = await finished("RU[cn]KM[0.5]HA[3]");
  const terms = async (options) => {
    const { rules, method, komi, handicapCompensation, result } = await count(game, options);
    return [rules, method, komi, handicapCompensation, result];
  };
  assert.deepEqual(await terms(), ["Chinese", "area", 0.5, 3, "W+10.5"]);
  assert.deepEqual(await terms({ rules: "aga" }), ["AGA", "area", 0.5, 2, "W+9.5"]);
  assert.deepEqual(await terms({ rules: "Korean", komi: -8 }), ["Korean", "territory", -8, 0, "0"]);
  assert.equal((await count(await finished("AP[foxwq]RU[Chinese]KM[375]"))).komi, 7.5);
});

test("rules may be spelled out, and those that are not known are named", async () => {
  const button = await count(await finished("KM[7]RU[koSIMPLEscoreAREAtaxALLsui0button1]"));
  assert.deepEqual([button.method, button.button, button.black.tax, button.result], ["area", "W", 2, "W+14.5"]);
  const game = await finished("RU[Club rules]");
  assert.equal((await count(game)).unknownRules, "Club rules");
  assert.equal((await count(game, { rules: "AGA" })).unknownRules, undefined);
});

test("a point that must be filled for want of dame is no territory", async () => {
  const stones = "AB[fa][fb][cc:fc][cd:ci][fd]AW[ga:gd][ed][de][fe][ge][ef][ff][dg][eg][dh][di]";
  const { neutral } = await count((await parse(`(;SZ[9]RU[Japanese]${stones})`)).game(0));
  assert.deepEqual(neutral, [at(3, 3), at(4, 4), at(3, 5)]);
});

test("dead stones stay as given, and too few of them leave the game unsettled", async () => {
  const game = await finished();
  assert.deepEqual((await count(game, { dead: [at(1, 3), at(8, 0), at(1, 3)] })).dead, [at(1, 3), at(8, 0)]);
  const { dead, black, unsettled } = await count(game, { dead: [] });
  assert.deepEqual([dead, black.territory.length < 2], [[], true]);
  assert.ok(unsettled.some(({ x, y }) => x === 1 && y === 4));
});

test("a game from another entry is counted where it stood, and does not move", async () => {
  const game = (await parse(record())).game(0);
  game.last();
  game.addEventListener("navigate", assert.fail, { once: true });
  assert.deepEqual(await count(game), await count(await finished()));
  game.removeEventListener("navigate", assert.fail);
  const counting = count(game);
  game.first();
  assert.equal((await counting).black.prisoners, 2);
  game.free();
  await assert.rejects(count(game), { code: "freed" });
});

test("an empty board of any size is all unsettled", async () => {
  for (const [width, height] of [
    [1, 1],
    [52, 3],
    [52, 52],
  ]) {
    const { unsettled, result } = await count((await newDocument({ width, height, komi: 0 })).game());
    assert.deepEqual([unsettled.length, result], [width * height, "0"]);
  }
});

test("a bad option names its fault", async () => {
  const game = await finished();
  for (const [options, message] of [
    [null, /options/],
    [{ rules: "Martian" }, /Martian.*Japanese/],
    [{ rules: 5 }, /rules/],
    [{ komi: "6.5" }, /komi/],
    [{ komi: Number.POSITIVE_INFINITY }, /komi/],
    [{ dead: "bd" }, /dead/],
    [{ dead: [null] }, /point/],
    [{ dead: [at(9, 0)] }, /x from 0 to 8 and y from 0 to 6/],
    [{ dead: [at(1.5, 3)] }, /not on the board/],
    [{ dead: [at(2, 2)] }, /x: 2, y: 2.*no stone/],
  ]) {
    await assert.rejects(count(game, options), { name: "SgfError", code: "bad-option", message });
  }
  await assert.rejects(count(record()), { code: "bad-option", message: /game/ });
});
