// Each case opens a record, edits or converts it, and says what must then hold.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { parseSync } from "sgf-viewer/core";
import { count, openDocument } from "sgf-viewer/editor";

const CLI = fileURLToPath(new URL("../../dist/node/cli.js", import.meta.url));
const cases = JSON.parse(readFileSync(new URL("../faults/records.json", import.meta.url), "utf8"));

async function saved({ sgf, cli, edits, path = "0" }) {
  if (cli) return spawnSync(process.execPath, [CLI, ...cli, "-"], { input: sgf, encoding: "utf8" }).stdout;
  if (!edits) return sgf;
  const document = await openDocument(sgf);
  const game = document.game();
  game.goTo(path);
  for (const [name, argument] of edits) game[name](name === "merge" ? parseSync(argument).game() : argument);
  return document.toSGF();
}

/** As the cases give it, with `null` for what `wanted` does not ask about. */
function summary({ moveNumber, blackWinRate, blackLead, candidates }, wanted = []) {
  const point = candidates[0]?.move.point;
  const found = [moveNumber, blackWinRate, blackLead, point && String.fromCharCode(97 + point.x, 97 + point.y)];
  return wanted.map((value, index) => (value === null ? null : found[index]));
}

for (const record of cases) {
  test(`${record.id}: ${record.why}`, async () => {
    const { keeps = [], lacks = [], error, toPlay, info = {}, result, analysis } = record.expect;
    const sgf = await saved(record);
    for (const text of keeps) assert.ok(sgf.includes(text), `${sgf} lacks ${text}`);
    for (const text of lacks) assert.ok(!sgf.includes(text), `${sgf} has ${text}`);
    if (error) return assert.throws(() => parseSync(sgf).game(), { code: error });
    const game = parseSync(sgf).game();
    if (toPlay) assert.equal(game.position.toPlay, toPlay);
    for (const [name, pattern] of Object.entries(info)) assert.match(game.info[name] ?? "", new RegExp(pattern));
    if (result) assert.equal((await count(game, { dead: [] })).result, result);
    if (analysis) {
      const found = (await game.analysis()).map((evaluation, index) => summary(evaluation, analysis[index]));
      assert.deepEqual(found, analysis);
    }
  });
}
