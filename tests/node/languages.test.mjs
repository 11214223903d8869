// Still pictures and posters in a language.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { registerLanguage } from "sgf-viewer";
import { parseSync } from "sgf-viewer/core";
import sgfPlugin from "sgf-viewer/markdown-it";
import { languageNames, readLanguage } from "../../scripts/languages.mjs";
import { REVIEW } from "../support/reviews.mjs";

/** Move 4 takes move 1, and 6 is played there. 5 is a pass, and a triangle is under the number 2. */
const NOTED = "(;SZ[19];B[aa];W[ba];B[cc];W[ab];B[];W[aa]LB[ee:x]TR[ba])";
const draw = (lang) => parseSync(NOTED).game().toSVG({ moves: "1-", lang });
const cli = (words, input) =>
  spawnSync(process.execPath, ["dist/node/cli.js", ...words.split(" ")], { input, encoding: "utf8" });
const render = (text, options) => new MarkdownIt().use(sgfPlugin, { onWarning: assert.fail, ...options }).render(text);

test("a picture's title, notes and description are in each built-in language", () => {
  for (const name of languageNames()) {
    const { pictureTitle, black, white, pictureLabels, noteAt, notePass, triangleAt } = readLanguage(name);
    const svg = draw(name);
    for (const words of [
      ` lang="${name}"><title>${pictureTitle}</title><desc>${black}: `,
      `. ${white}: `,
      `${pictureLabels}: ${noteAt.replace("$1", "x").replace("$2", "E15")}`,
      noteAt.replace("$1", "6").replace("$2", "1"),
      notePass.replace("$1", "5"),
      triangleAt.replace("$1", "2"),
    ]) {
      assert.ok(svg.includes(words), `${name}: ${words}`);
    }
  }
  assert.match(draw("zh_TW"), / lang="zh-TW"><title>圍棋圖/);
});

test("any other language has the English, which is the package's English file", () => {
  for (const lang of ["en", "en-GB", "tlh", "", '"><', "constructor", null]) assert.equal(draw(lang), draw());
  registerLanguage("eo", JSON.parse(readFileSync(new URL(import.meta.resolve("sgf-viewer/dist/languages/en.json")))));
  assert.equal(draw("eo").replace(' lang="eo"', ""), draw());
});

test("a registered message stays text, and $$ text stays English", () => {
  registerLanguage("ja-JP", { pictureTitle: "<図>", notePass: { other: "$1 & $1" } });
  assert.match(draw("ja-JP"), /<title>&#60;図&#62;<\/title><desc>黒.*5 &#38; 5/);
  assert.match(parseSync(NOTED).game().toDiagram({ moves: "1-", lang: "ja" }), /6 at 1/);
});

test("the plugin's lang reaches pictures, elements and posters, and a block's own comes first", () => {
  assert.match(render("~~~sgf\n(;B[aa])\n~~~", { lang: "ja" }), /<title>囲碁の図/);
  assert.match(render("~~~sgf lang=ko\n(;B[aa])\n~~~", { lang: "ja" }), /<title>바둑 그림/);
  const live = (lang) => render("~~~sgf live\n(;B[aa])\n~~~", { lang });
  assert.match(live("ja"), /<sgf-viewer lang="ja".*囲碁の図.*data-control="next" lang="ja".*?aria-label="次の手"/);
  assert.match(live("tlh"), /<sgf-viewer lang="tlh".*data-control="next" lang="en".*?aria-label="Next move"/);
  assert.doesNotMatch(live(), /<sgf-viewer[^>]* lang=/);
});

test("--lang is for svg, its graph and embed, and names the languages if it is none of them", () => {
  assert.match(cli("svg - --lang ja", NOTED).stdout, /5 パス/);
  assert.match(
    cli("svg - --graph --lang ja", REVIEW).stdout,
    /<desc>7手目の後：黒の勝率 10\.0%.*黒の悪手：5.*目数差（線）/,
  );
  assert.match(cli("embed - --lang ko", NOTED).stdout, /^<sgf-viewer lang="ko".*aria-label="다음 수"/);
  const { status, stderr } = cli("svg - --lang jp", NOTED);
  assert.equal(status, 2);
  assert.match(stderr, /--lang takes en, .*ja, ko, .*not “jp”/);
});
