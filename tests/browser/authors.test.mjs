// What an author hears of a mistake in a page, and what one import defines.
import assert from "node:assert/strict";
import { test } from "node:test";
import { REVIEW } from "../support/reviews.mjs";
import { open, requests, SMALL_GAME, settled, viewer } from "./support.mjs";

const LISTENER = "<script>warnings = []; console.warn = (text) => warnings.push(text)</script>";
const importing = (...names) =>
  `${LISTENER}<script type="module">${names.map((name) => `import "/dist/${name}.js";`).join("")}</script>`;
const diagram = (attributes) => viewer(SMALL_GAME, attributes, "d").replaceAll("sgf-viewer", "sgf-diagram");
const editor = viewer(SMALL_GAME, 'name="record"', "e").replaceAll("sgf-viewer", "sgf-editor");

test("a mistake in an attribute is named once, with the right word, and the board shows", async () => {
  const mistakes = [
    [viewer(SMALL_GAME, 'theme="drak"'), /^<sgf-viewer>: theme cannot be “drak”: use auto, .* mean “dark”\?$/],
    [viewer(SMALL_GAME, 'panels="players,control"', "a"), /panels cannot be “control”.* mean “controls”/],
    [viewer(SMALL_GAME, 'coordinates="no"', "b"), /coordinates cannot be “no”.* mean “false”/],
    [viewer(SMALL_GAME, "hideResult", "c"), /no attribute “hideresult”.* mean “hide-result”/],
    [viewer(SMALL_GAME, 'moves="1-3"', "f"), /“moves” does not apply/],
    [diagram('figures="all"'), /^<sgf-diagram>: figures cannot be “all”/],
    [diagram('variations="none"'), /only with “figures”/],
    [diagram('caption="An end"'), /<figcaption>/],
  ];
  const page = await open(mistakes.map(([html]) => html).join("") + viewer(SMALL_GAME, 'theme="drak"', "w"), {
    head: importing("index"),
  });
  await page.waitForFunction((count) => warnings.length >= count, mistakes.length);
  await page.evaluate(() => Object.assign(v, { move: 2, wheel: "ture" }));
  await page.waitForFunction(() => warnings.at(-1).includes("“ture”"));
  const warnings = await page.evaluate(() => warnings.slice(0, -1));
  assert.equal(warnings.length, mistakes.length);
  for (const [, expected] of mistakes)
    assert.ok(
      warnings.some((text) => expected.test(text)),
      String(expected),
    );
  assert.ok(
    await page.evaluate(() => [...document.querySelectorAll("sgf-viewer,sgf-diagram")].every(({ game }) => game)),
  );
});

test("right attributes, and those of other programs, draw no warning", async () => {
  const body = [
    viewer(SMALL_GAME, 'panels=" players, controls|tree\ncomment" theme="" wheel="wheel" coordinates="false"'),
    viewer(SMALL_GAME, 'panels="none" numbers="variation" :mode="x" x-data part="p" role="group" v-pre', "w"),
    diagram('figures="20" variations="commented" theme="print"'),
  ];
  const page = await open(body.join(""), { head: importing("index") });
  assert.equal(await page.locator("#v :is([part=players], [part=controls], [part=tree], [part=comment])").count(), 4);
  // Warnings come in order, so any other would be there before this one.
  await page.evaluate(() => d.setAttribute("theme", "Dark"));
  await page.waitForFunction(() => warnings.length);
  assert.match((await page.evaluate(() => warnings)).join("\n"), /^[^\n]*“Dark”.*mean “dark”\?$/);
});

test("the editor's import alone defines all three elements, on one wasm", async () => {
  const counter = `<script>
    instances = 0;
    WebAssembly.Instance = class extends WebAssembly.Instance { number = ++instances };
  </script>`;
  const page = await open(viewer(REVIEW) + diagram("") + editor, { head: counter + importing("editor") });
  await page.locator("#v [part=graph]").waitFor();
  assert.deepEqual(await page.evaluate(() => [[v, d, e].map(({ game }) => game.width), instances]), [[9, 9, 9], 1]);

  requests.length = 0;
  const both = await open(viewer(SMALL_GAME), { head: importing("editor", "index") });
  await settled(both);
  assert.deepEqual([await both.evaluate(() => v.game.width), requests.includes("/dist/sgf-editor.wasm")], [9, false]);
});
