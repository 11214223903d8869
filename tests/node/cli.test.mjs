import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
after(() => rmSync(folder, { recursive: true }));
const FILES = { "good.sgf": "(;SZ[5];B[aa]C[hi];W[bb])", "two.sgf": "(;B[cc])\n(;KM[6,5])", "bad.sgf": "nothing" };
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);

function cli(words, input) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [resolve("dist/node/cli.js"), ...words.split(" ").filter(Boolean)],
    { cwd: folder, input, encoding: "utf8" },
  );
  return { status, stdout, stderr };
}

test("help, version and mistakes", () => {
  assert.match(cli("--help").stdout, /^Usage: /);
  assert.equal(cli("--version").stdout.trim(), JSON.parse(readFileSync("package.json")).version);
  for (const [words, cause] of [
    ["", /command is needed/],
    ["draw good.sgf", /no command “draw”/],
    ["svg", /needs a file/],
    ["svg good.sgf --wat", /--wat/],
    ["svg good.sgf --split", /does not go with svg/],
    ["svg good.sgf --theme neon", /theme cannot be “neon”/],
    ["svg good.sgf --move x", /move cannot be/],
    ["svg good.sgf --move 9", /no move 9/],
    ["html absent.sgf", /absent.sgf: No such file/],
  ]) {
    const { status, stdout, stderr } = cli(words);
    assert.deepEqual([status, stdout], [2, ""], words);
    assert.match(stderr, cause);
  }
});

test("check", () => {
  assert.deepEqual(cli("check good.sgf"), { status: 0, stdout: "", stderr: "" });
  const found = cli("check good.sgf two.sgf");
  assert.equal(found.status, 1);
  assert.match(found.stdout, /^two\.sgf:2:3: KM\[6,5\].*\[corrected-value\]\n$/);
  const { status, stdout } = cli("check --json bad.sgf -", FILES["two.sgf"]);
  assert.deepEqual(
    [status, JSON.parse(stdout).map(({ file, code, game }) => [file, code, game])],
    [
      2,
      [
        ["bad.sgf", "no-game", null],
        ["-", "corrected-value", 1],
      ],
    ],
  );
});

test("svg and html", () => {
  assert.match(cli("svg good.sgf").stdout, /<desc>Black: 1 at A5\. White: 2 at B4/);
  assert.match(
    cli("svg - --move 1 --crop A5:B4 --theme print", FILES["good.sgf"]).stdout,
    /viewBox="0 0 92 92".*<desc>Black: A5\. <\/desc>/,
  );
  assert.equal(cli("html good.sgf --move last -o page.html").status, 0);
  assert.match(readFileSync(join(folder, "page.html"), "utf8"), /<title>good\.sgf<\/title>.*"path":"2"/s);
});

test("convert merges, strips, splits, and carries on past a bad file", () => {
  const { status, stdout, stderr } = cli(
    `convert good.sgf bad.sgf two.sgf ${resolve("tests/samples/game.gib")} --omit c,KM`,
  );
  assert.deepEqual([status, stdout.match(/^\(;FF/gm).length, /C\[hi|KM/.test(stdout)], [2, 4, false]);
  assert.match(stderr, /bad\.sgf: No game found/);
  assert.equal(cli("convert two.sgf --game-index 1").stdout, "(;FF[4]CA[UTF-8]KM[6.5])\n");
  assert.match(cli("convert good.sgf --to diagram").stdout, /^\$\$B5\n.*\n\$\$ \| 1 \./);
  assert.equal(cli("convert good.sgf good.sgf two.sgf --split -o parts").status, 0);
  assert.deepEqual(readdirSync(join(folder, "parts")).sort(), ["good.sgf", "good_2.sgf", "two-1.sgf", "two-2.sgf"]);
});

test("an input is replaced only on purpose", () => {
  symlinkSync("good.sgf", join(folder, "link.sgf"));
  for (const words of ["convert good.sgf -o ./good.sgf", "svg good.sgf -o link.sgf", "convert good.sgf --split"]) {
    assert.deepEqual(
      [cli(words).status, readFileSync(join(folder, "good.sgf"), "utf8")],
      [2, FILES["good.sgf"]],
      words,
    );
  }
  assert.equal(cli("convert good.sgf bad.sgf -o bad.sgf --force").status, 2);
  assert.equal(readFileSync(join(folder, "bad.sgf"), "utf8"), FILES["bad.sgf"]);
  assert.equal(cli("convert good.sgf -o good.sgf --force").status, 0);
  assert.match(readFileSync(join(folder, "good.sgf"), "utf8"), /^\(;FF\[4\]/);
});
