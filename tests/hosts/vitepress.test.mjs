// The markdown-it plugin inside VitePress, where the HTML is a Vue template and links stay within one document.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { assertLessonWorks, lesson, MISTAKES, reachMove, testLesson, testMistakes } from "./lesson.mjs";
import { assertSteps, GAME, read } from "./reader.mjs";
import { makeSite, recipeFor, runIn, serveFolder } from "./static-site.mjs";

const site = makeSite("vitepress", {
  ...recipeFor("VitePress"),
  "index.md": "# Home\n\n[The lesson](posts/lesson.md), and [its seventh move](posts/lesson.md#game:7).",
  "posts/lesson.md": `${lesson("game.sgf")}\n[Go home](../index.md)`,
  "posts/game.sgf": GAME,
  "mistakes.md": MISTAKES,
});
const log = runIn(site, "vitepress", "build");
const origin = await serveFolder(join(site, ".vitepress", "dist"));

testLesson(`${origin}/posts/lesson.html`);
testMistakes(log, `${origin}/mistakes.html`);

/** Once Vue has the page, marks the document, so that a test can tell that it was never loaded again. */
async function readHydrated(path) {
  const page = await read(origin + path);
  await page.waitForFunction(() => document.getElementById("app").__vue_app__);
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }) && undefined);
  return page;
}

test("the lesson works after the router has left it and come back", async () => {
  const page = await readHydrated("/posts/lesson.html");
  await page.getByRole("link", { name: "Go home" }).click();
  await page.getByRole("link", { name: "The lesson" }).waitFor();
  await page.goBack();
  await assertLessonWorks(page);
  assert.equal(await page.evaluate(() => window.isSameDocument), true);
});

test("the lesson works when the router brings it, and a link from another page opens a move", async () => {
  const page = await readHydrated("/");
  await page.getByRole("link", { name: "The lesson" }).click();
  await assertLessonWorks(page);
  await page.getByRole("link", { name: "Go home" }).click();
  await page.getByRole("link", { name: "its seventh move" }).click();
  await reachMove(page, 7);
  await assertSteps(page.locator("#game"));
  assert.equal(await page.evaluate(() => window.isSameDocument), true);
});
