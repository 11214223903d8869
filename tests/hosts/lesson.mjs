// One author's Markdown, and what a reader must find in it whichever generator built it.
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import {
  assertDrawn,
  assertNoMarkupRan,
  assertSolvable,
  assertSteps,
  complaints,
  DIAGRAM,
  MARKUP,
  PROBLEM,
  read,
} from "./reader.mjs";

export const TAGS = "{{7*7}} {% x %} {# y #}";
export const fence = (info, text = "") => `\`\`\`${info}\n${text}\n\`\`\`\n`;

/** `record` is the name of the game's file, beside the page. */
export const lesson = (record) => `# A lesson

${fence('go-diagram id=shape caption="A snapback"', DIAGRAM)}
${fence(`go-diagram live id=live-title caption="Live ${TAGS}"`, `$$B Title ${TAGS}\n$$ . . . . . . . .\n$$ . X 1 . . O . .`)}
${fence(`sgf live src=${record} id=game caption="The game"`)}
Now [see move 3](#game:3), or [the shape](#shape).

${fence("sgf live id=problem mode=problem crop=none coordinates=false", PROBLEM)}
${fence(`go-diagram id=title caption="Still ${TAGS}"`, `$$B Title ${TAGS}\n$$ . . . . . . . .\n$$ . X 1 . . O . .`)}
${fence("sgf live id=comment", `(;SZ[9]AB[cc]C[${TAGS} ${MARKUP}])`)}
${fence(`sgf src=${record} id=figure moves=1-20`)}`;

/** The block with the misspelt word is on line 3, and the bad one on line 7. */
export const MISTAKES = `# Mistakes\n\n${fence("sgf mvoe=1", "(;B[aa])")}\n${fence("sgf src=lost.sgf")}`;

afterEach(() => assert.deepEqual(complaints.splice(0), []));

/** Where braces cannot be escaped, an unseen character parts them. */
const asSeen = (text) => text.replaceAll("\u2060", "");

async function assertPictures(page) {
  assert.equal(await page.locator("#shape > figcaption").innerText(), "A snapback");
  assert.match(await page.locator("#shape > svg > title").textContent(), /Snapback.* -- it's "simple"\.\.\./);
  assert.match(await page.locator("#figure > svg > desc").textContent(), /\b20 at /);
  assert.equal(asSeen(await page.locator("#title > svg > title").textContent()), `Title ${TAGS}`);
  assert.equal(await page.locator("#title > figcaption").innerText(), `Still ${TAGS}`);
  assert.equal(await page.locator("#live-title + figcaption").innerText(), `Live ${TAGS}`);
  assert.equal(await page.locator("#figure > svg").isVisible(), true);
}

export const reachMove = (page, number) =>
  page.waitForFunction((number) => document.getElementById("game")?.game?.node.moveNumber === number, number);

export async function assertLessonWorks(page) {
  await assertDrawn(page.locator("#live-title"));
  await assertPictures(page);
  const title = await page.locator("#live-title [part=caption]").innerText();
  assert.equal(asSeen(title), `Title ${TAGS}`);

  await assertDrawn(page.locator("#comment"));
  assert.equal(await page.locator("#comment").evaluate(({ game }) => game.node.comment), `${TAGS} ${MARKUP}`);
  await page.locator("#comment [part=comment]").getByText(TAGS).waitFor();
  await assertNoMarkupRan(page);

  await page.getByRole("link", { name: "see move 3" }).click();
  await reachMove(page, 3);
  await assertDrawn(page.locator("#game"));
  await assertSteps(page.locator("#game"));
  await page.getByRole("link", { name: "see move 3" }).click();
  await reachMove(page, 3);

  await assertDrawn(page.locator("#problem"));
  await assertSolvable(page.locator("#problem"));
}

export function testLesson(url) {
  test("pictures, a game, a link to its move and a problem work, and template tags stay text", async () => {
    await assertLessonWorks(await read(url));
  });

  test("an address opens the game at its move", async () => {
    const page = await read(`${url}#game:5`);
    await reachMove(page, 5);
    await assertSteps(page.locator("#game"));
  });

  test("without JavaScript, on a phone, every block is a board that fits the page", async () => {
    const page = await read(url, { javaScriptEnabled: false, viewport: { width: 360, height: 740 } });
    await assertPictures(page);
    for (const id of ["live-title", "game", "problem", "comment"]) {
      assert.equal(await page.locator(`#${id} > [slot=poster] svg`).isVisible(), true, id);
    }
    for (const board of await page.locator(".sgf-figure svg").all()) {
      const { x, width } = await board.boundingBox();
      assert.ok(width > 100 && x + width <= 360, `A board is ${width} px wide, from ${x}.`);
    }
    const box = (selector) => page.locator(selector).boundingBox();
    assert.equal((await box("figure:has(#game)")).width, (await box("div:has(> #problem)")).width);
  });
}

/** For `MISTAKES`. */
export function testMistakes(log, url) {
  test("the build tells of a misspelt word and a missing file, and keeps the page", async () => {
    assert.match(log, /sgf-viewer: .*mistakes\.md: Line 3: .*“mvoe”.*“move”/);
    assert.match(log, /sgf-viewer: .*mistakes\.md: Line 7: src “lost.sgf” was not found/);
    assert.equal(await (await read(url)).locator(".sgf-figure > svg").count(), 1);
  });
}
