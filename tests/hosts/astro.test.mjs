// The remark plugin inside Astro.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { assertLessonWorks, lesson, MISTAKES, testLesson, testMistakes } from "./lesson.mjs";
import { GAME, read } from "./reader.mjs";
import { makeSite, recipeFor, runIn, serveFolder } from "./static-site.mjs";

const COLLECTION = `import { defineCollection } from "astro:content";
import { glob } from "astro/loaders";
export const collections = { posts: defineCollection({ loader: glob({ pattern: "*.md", base: "./src/posts" }) }) };`;
const POST = `---
import { getEntry, render } from "astro:content";
import Page from "../layouts/Page.astro";
const { Content } = await render(await getEntry("posts", "first"));
---
<Page frontmatter={{ title: "A post" }}><Content /></Page>`;

const site = makeSite("astro", {
  ...recipeFor("Astro"),
  "src/pages/lesson.md": `---\ntitle: A lesson\nlayout: ../layouts/Page.astro\n---\n${lesson("_game.sgf")}`,
  "src/pages/_game.sgf": GAME,
  "src/pages/mistakes.md": MISTAKES,
  "src/content.config.mjs": COLLECTION,
  "src/posts/first.md": lesson("game.sgf"),
  "src/posts/game.sgf": GAME,
  "src/pages/post.astro": POST,
});
const log = runIn(site, "astro", "build");
const origin = await serveFolder(join(site, "dist"));

testLesson(`${origin}/lesson/`);
testMistakes(log, `${origin}/mistakes/`);

test("a post in a content collection works as a page does", async () => {
  await assertLessonWorks(await read(`${origin}/post/`));
});

test("Astro has nothing to say of a record beside a page", () => assert.doesNotMatch(log, /game\.sgf/));
