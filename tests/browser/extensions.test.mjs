// Follows "Adding a panel" in docs/architecture.md, in a copy of the sources.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { build } from "esbuild";
import { RELEASE, sharedOptions } from "../../scripts/esbuild-options.mjs";
import { root } from "../../scripts/run.mjs";
import { blocksOf } from "../doc-blocks.mjs";
import { axeViolations, button, menuItem, open, replies, SMALL_GAME, spoken, viewer } from "./support.mjs";

// Inside the project, so that it finds the libraries.
const copy = mkdtempSync(join(root, "build", "extension-"));
after(() => rmSync(copy, { recursive: true }));
cpSync(join(root, "www"), join(copy, "www"), { recursive: true });
for (const { heading, file, code } of blocksOf("docs/architecture.md")) {
  if (heading !== "Adding a panel") continue;
  mkdirSync(dirname(join(copy, file)), { recursive: true });
  appendFileSync(join(copy, file), code);
}

const entryPoints = [join(copy, "www/editor-script.ts")];
const { outputFiles } = await build({ ...sharedOptions(RELEASE), entryPoints, format: "iife", write: false });
replies.set("/extended.js", { body: outputFiles[0].text, headers: { "content-type": "text/javascript" } });

const openExtended = (body) => open(body, { head: '<script src="/extended.js" defer></script>' });
const panel = (page) => page.locator("[part=captures]");

test("the example compiles, and a misspelt message does not", () => {
  const folder = join(copy, "www/extensions/captures");
  const misspelt = readFileSync(join(folder, "index.ts"), "utf8").replace('"capturesCount"', '"capturesCuont"');
  writeFileSync(join(folder, "misspelt.ts"), misspelt);
  const project = {
    extends: join(root, "tsconfig.json"),
    compilerOptions: { rootDir: root, noEmit: true },
    include: ["www/assets.d.ts", "www/extensions/captures"],
  };
  writeFileSync(join(copy, "tsconfig.json"), JSON.stringify(project));
  const { stdout } = spawnSync(join(root, "node_modules/.bin/tsc"), ["--project", copy], { encoding: "utf8" });
  assert.deepEqual(stdout.match(/[\w.]+(?=\(\d+,\d+\): error)/g), ["misspelt.ts"], stdout);
});

for (const tag of ["sgf-viewer", "sgf-editor"]) {
  test(`in <${tag}>, the panel follows the game, in its style, and its command has an item and a key`, async () => {
    const page = await openExtended(viewer(SMALL_GAME, 'move="2"').replaceAll("sgf-viewer", tag));
    assert.match(await panel(page).innerText(), /^Captured stones\s+Black has taken 0, and White 0$/);
    assert.equal(await panel(page).evaluate((panel) => getComputedStyle(panel).paddingLeft), "12px");
    await button(page, "More").click();
    await menuItem(page, "Count the captures").click();
    assert.equal(await spoken(page), "Black has taken 0, and White 0");
    await button(page, "Next move").click();
    assert.match(await panel(page).innerText(), /Black has taken 1, and White 0/);
    await page.keyboard.press("c");
    assert.equal(await spoken(page), "Black has taken 1, and White 0");
    assert.deepEqual(await axeViolations(page), []);
  });
}

test("a command's key is only a letter in a text field", async () => {
  const page = await openExtended(viewer("(;SZ[9])").replaceAll("sgf-viewer", "sgf-editor"));
  await page.getByRole("textbox", { name: "Comment" }).press("c");
  assert.equal(await page.evaluate(() => v.game.node.comment), "c");
});

test("the panels attribute names it, and it comes back to its place", async () => {
  const page = await openExtended(viewer(SMALL_GAME, 'panels="captures"'));
  const shown = (panels) =>
    page.evaluate(async (panels) => {
      v.panels = panels;
      await new Promise(requestAnimationFrame);
      return [...v.shadowRoot.querySelectorAll(".side > :not([hidden])")].map(({ part }) => String(part));
    }, panels);
  assert.deepEqual(await shown("captures"), ["captures"]);
  assert.deepEqual(await shown("comment"), ["comment"]);
  assert.deepEqual(await shown(null), ["comment", "tree", "captures"]);
});

test("its words are English until a language has them", async () => {
  const page = await openExtended(viewer(SMALL_GAME, 'move="3" lang="ja"'));
  assert.match(await panel(page).innerText(), /^Captured stones\s/);
  await page.evaluate(() => {
    SgfViewer.registerLanguage("ko", { capturesTitle: "사석" });
    v.lang = "ko";
  });
  assert.match(await panel(page).innerText(), /^사석\s+Black has taken 1, and White 0$/);
});

test("an unknown mode is refused with the names of those that there are", async () => {
  const page = await openExtended(viewer(SMALL_GAME, 'mode="problme"'));
  assert.match(await page.getByRole("alert").innerText(), /cannot be “problme”: use view, guess or problem\./);
});
