// The recipe for Svelte, built by Vite.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { blocksOf } from "../doc-blocks.mjs";
import { assertDrawn, assertSteps, complaints, GAME, read } from "./reader.mjs";
import { installSite, runIn, serveFolder } from "./static-site.mjs";

const site = installSite("svelte", {
  "Game.svelte": blocksOf("docs/recipes.md").find(({ heading }) => heading === "Svelte 5").code,
  "main.js": `import { mount } from "svelte"; import Game from "./Game.svelte";
    mount(Game, { target: document.body, props: { source: ${JSON.stringify(String(GAME))} } });`,
  "index.html": '<!doctype html><html lang="en"><script type="module" src="/main.js"></script>',
  "vite.config.js": 'import { svelte } from "@sveltejs/vite-plugin-svelte"; export default { plugins: [svelte()] };',
});
const log = runIn(site, "vite", "build");
const origin = await serveFolder(join(site, "dist"));

test("Svelte hears of moves, and a setting that it changes keeps the reader's place", async () => {
  const page = await read(origin);
  const viewer = page.locator("sgf-viewer");
  const state = () => viewer.evaluate(({ numbers, game }) => [numbers, game.node.moveNumber]);
  await assertSteps(viewer);
  await assertDrawn(viewer);
  await page.locator("body > p", { hasText: "Move 1" }).waitFor();
  assert.deepEqual(await state(), [false, 1]);
  await page.getByLabel("Number the stones").check();
  assert.deepEqual(await state(), [true, 1]);
  assert.deepEqual(complaints, []);
});

test("Svelte's compiler has nothing to say of the recipe", () => assert.doesNotMatch(log, /Game\.svelte/));
