import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openDocument } from "sgf-viewer/editor";
import { createLibrary } from "sgf-viewer/search";

const HIVE = '(;GM[27]RE[Ann won]\nP0[id "Ann"]\n; P0[1 dropb wG1 N 13 .]\n; P0[2 done]\n)\n';
const HEX = "(;FF[4]EV[hex.ch.3.1.2]SZ[11]SO[http://www.littlegolem.com];W[ef];B[swap])\n";
const GO = "(;FF[4]CA[UTF-8]SZ[9]\n;B[aa])\n";
const FILE = HIVE + GO + HEX;

test("the editor refuses other games by name, and saves them beside an edited game", async () => {
  const document = await openDocument(FILE);
  assert.throws(() => document.game(0), { code: "unsupported-game", message: /Hive/ });
  document.game(1).setInfo({ blackName: "Cy" });
  assert.equal(document.toSGF(), FILE.replace("SZ[9]", "SZ[9]PB[Cy]"));
  const details = { event: "hex.ch.3.1.2", source: "http://www.littlegolem.com" };
  assert.throws(() => document.game(1).setInfo(details), { code: "bad-edit" });
});

test("the library passes over other games, and names them", async () => {
  const library = await createLibrary();
  const { skipped } = await library.add(FILE);
  assert.deepEqual(
    skipped.map(({ error }) => /Hive|Hex/.exec(error.message)?.[0]),
    ["Hive", "Hex"],
  );
  library.free();
});

test("convert writes other games as they were, whatever it strips", () => {
  const command = JSON.parse(readFileSync("package.json", "utf8")).bin["sgf-viewer"];
  for (const options of [[], ["--strip-analysis", "--strip-chat"]]) {
    const run = spawnSync("node", [command, "convert", ...options, "-"], { input: FILE, encoding: "utf8" });
    assert.deepEqual([run.stdout, run.stderr, run.status], [FILE, "", 0]);
  }
});
