// The remark plugin inside Next.js, with MDX.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { freeOrigin } from "../support/system.mjs";
import { assertLessonWorks, lesson, testLesson } from "./lesson.mjs";
import { assertSteps, GAME, read } from "./reader.mjs";
import { startServer } from "./scratch.mjs";
import { installSite, recipeFor, runIn } from "./static-site.mjs";

const site = installSite("next", {
  ...recipeFor("Next.js with MDX"),
  "app/lesson/page.mdx": lesson("game.sgf"),
  "app/lesson/game.sgf": GAME,
  "app/page.mdx": `import Link from "next/link";\n\n<sgf-viewer src="/game.sgf" />\n\n<Link href="/lesson">On</Link>\n`,
  "public/game.sgf": GAME,
});
runIn(site, "next", "build");
const origin = await freeOrigin();
const { hostname, port } = new URL(origin);
const isReady = (log) => log.includes("Ready");
await startServer(join(site, "node_modules/.bin/next"), ["start", site, "-H", hostname, "-p", port], isReady, {
  NEXT_TELEMETRY_DISABLED: "1",
});

testLesson(`${origin}/lesson`);

test("a tag works, and so does a lesson that React draws in the browser", async () => {
  const page = await read(origin);
  await assertSteps(page.locator("sgf-viewer"));
  await page.evaluate(() => {
    window.isSamePage = true;
  });
  await page.getByRole("link", { name: "On" }).click();
  await assertLessonWorks(page);
  assert.equal(await page.evaluate(() => window.isSamePage), true);
});
