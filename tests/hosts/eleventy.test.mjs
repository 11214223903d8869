// The markdown-it plugin inside Eleventy, with Liquid and Nunjucks around it.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { assertLessonWorks, fence, lesson, MISTAKES, TAGS, testLesson, testMistakes } from "./lesson.mjs";
import { GAME, read } from "./reader.mjs";
import { makeSite, recipeFor, runIn, serveFolder } from "./static-site.mjs";

const recipe = recipeFor("Eleventy");
const page = (layout, text, more = "") => `---\ntitle: A lesson\nlayout: ${layout}\n${more}---\n${text}`;

const site = makeSite("eleventy", {
  ...recipe,
  "_includes/page.njk": recipe["_includes/page.liquid"].replace("{{ content }}", "{{ content | safe }}"),
  "posts/liquid.md": page("page.liquid", lesson("game.sgf")),
  "posts/nunjucks.md": page("page.njk", lesson("game.sgf")),
  "posts/game.sgf": GAME,
  "posts/tags.sgf": `(;C[${TAGS}])`,
  "posts/with-liquid.md": page(
    "page.liquid",
    `{{ 6 | times: 7 }}\n\n{% raw %}\n${fence("sgf live", `(;C[${TAGS}])`)}{% endraw %}\n\n${fence("sgf live src=tags.sgf")}`,
    "templateEngineOverride: liquid,md\n",
  ),
  "mistakes.md": MISTAKES,
  "words.md": page("page.liquid", "Words."),
});
const log = runIn(site, "eleventy");
const origin = await serveFolder(join(site, "_site"));

testLesson(`${origin}/posts/liquid/`);
testMistakes(log, `${origin}/mistakes/`);

test("a Nunjucks layout serves as well as a Liquid one", async () => {
  await assertLessonWorks(await read(`${origin}/posts/nunjucks/`));
});

test("where Liquid reads the Markdown first, a raw block or a file keeps a record's text", async () => {
  const reader = await read(`${origin}/posts/with-liquid/`);
  assert.equal(await reader.locator("body > p").first().innerText(), "42");
  const comments = await reader.locator("sgf-viewer").evaluateAll((all) => all.map(({ game }) => game.node.comment));
  assert.deepEqual(comments, [TAGS, TAGS]);
});

test("a page without a board fetches only the loader", async () => {
  const reader = await read(`${origin}/words/`);
  await reader.waitForLoadState("networkidle");
  const fetched = await reader.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    fetched.filter((name) => name.includes("/sgf-viewer/")),
    [`${origin}/sgf-viewer/auto.js`],
  );
});
