// A review on a phone: what is in view together, and that nothing moves under a finger.
import assert from "node:assert/strict";
import { test } from "node:test";
import { languageNames } from "../../scripts/languages.mjs";
import { REVIEW } from "../support/reviews.mjs";
import { button, open, PHONE, pathOf, settled, spoken, viewer } from "./support.mjs";

const UPRIGHT = { ...PHONE, viewport: { width: 360, height: 640 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

/** Moves 2 and 5 are mistakes. The engine's line at move 2 has its values only in its comments. */
const FORKED = `(;SZ[19]PB[Ada]PW[Bo]EV[The Spring Cup of the Upper and Lower Valleys, final]RE[W+R];B[pd]SBKV[50]C[0.500\n90]
(;W[aa]SBKV[80]C[0.800\n2\nToo low.];B[dd]SBKV[80];W[pp]SBKV[80];B[ss]SBKV[30]C[${"Far too slow. ".repeat(60)}];W[jj]SBKV[30])
(;W[dp]TE[1]C[0.500\n900];B[pp]C[0.501\n700]))`;

async function openReview(options, attributes = "", sgf = FORKED) {
  const page = await open(`${viewer(sgf, attributes)}<div style="height:2000px"></div>`, options);
  await page.locator("[part=graph]").waitFor();
  await settled(page);
  return page;
}

async function assertInView(page, ...locators) {
  for (const locator of locators) {
    const { y, height } = await locator.boundingBox();
    assert.ok(y > -1 && y + height < page.viewportSize().height + 1, `${locator} is from ${y} to ${y + height}`);
  }
}

/** A finger's way from a place on an element, in steps of `[across, down]`. */
async function swipe(page, locator, share, [across, down], steps = 6) {
  const box = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= steps; step++) {
    const touchPoints = [{ x: box.x + box.width * share + across * step, y: box.y + box.height / 2 + down * step }];
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    await settled(page);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settled(page);
}

test("a scroll that starts on the slider or the graph goes to no move; a tap or a slide does", async () => {
  const page = await openReview(UPRIGHT);
  const slider = page.locator(".slider input");
  await slider.tap({ position: { x: (await slider.boundingBox()).width / 2, y: 20 } });
  assert.equal(await pathOf(page), "3");
  await swipe(page, slider, 0.5, [-20, 1]);
  assert.equal(await pathOf(page), "0");
  await page.evaluate(() => events.splice(0));
  for (const [locator, way] of [
    [slider, [0, -20]],
    [slider, [-10, -20]],
    [page.locator(".chart"), [-10, -20]],
  ]) {
    await locator.evaluate((target) => target.scrollIntoView({ block: "center" }));
    const before = await page.evaluate(() => scrollY);
    await swipe(page, locator, 0.8, way);
    assert.ok((await page.evaluate(() => scrollY)) > before);
    assert.deepEqual([await page.evaluate(() => events), await slider.inputValue()], [[], "0"]);
  }
  // As a screen reader sets it, with no pointer.
  await slider.fill("4");
  assert.equal(await pathOf(page), "4");
});

test("upright or sideways, the board, the comment and Next mistake are in view, and a second tap hits it again", async () => {
  for (const phone of [UPRIGHT, SIDEWAYS]) {
    const page = await openReview(phone);
    const board = page.locator("[part=board]");
    const next = button(page, "Next mistake");
    await board.evaluate((canvas) => canvas.scrollIntoView());
    if (phone === SIDEWAYS) await page.locator(".side").evaluate((side) => side.scrollTo(0, 3));
    const box = await next.boundingBox();
    for (const path of ["2", "5"]) {
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await settled(page);
      assert.deepEqual([await pathOf(page), await next.boundingBox()], [path, box]);
      await assertInView(page, board, page.locator("[part=comment]"), next);
    }
  }
});

test("sideways, long names leave a comment four lines, and a new comment does not scroll the column", async () => {
  const names =
    "PB[Ada Pebble of the Upper Valley]PW[Bo Slate]EV[The Spring Cup of the Upper and Lower Valleys]RE[W+R]";
  const page = await open(viewer(`(;${names}C[One\nTwo\nThree];B[aa]C[More];W[bb](;B[cc])(;B[dd]))`), SIDEWAYS);
  assert.ok(await page.locator("[part=comment]").evaluate((box) => box.scrollHeight <= box.clientHeight));
  const side = page.locator(".side");
  await side.evaluate((side) => side.scrollTo(0, 20));
  await settled(page);
  await button(page, "Next move").tap();
  assert.deepEqual([await pathOf(page), await side.evaluate((side) => side.scrollTop)], ["1", 20]);
});

test("in a variation, Summary is about the game, and a worst move is shown on the board", async () => {
  const page = await openReview(UPRIGHT, 'path="1_1_1"');
  await button(page, "Candidates").tap();
  await button(page, "Summary").evaluate((summary) => summary.scrollIntoView());
  await button(page, "Summary").tap();
  assert.match(await page.getByRole("table").innerText(), /Moves rated\s+2\s+3/);
  await page.getByRole("button", { name: /^White 2, A19.*Better: D4/ }).tap();
  await settled(page);
  assert.equal(await pathOf(page), "2");
  await assertInView(page, page.locator("[part=board]"), page.locator("[part=comment]"), button(page, "Better: D4"));
});

test("the choice of whose mistakes and the numbers are never clipped", async () => {
  const page = await openReview({}, 'move="2"', REVIEW);
  for (const lang of ["en", ...languageNames()]) {
    await page.evaluate((lang) => v.setAttribute("lang", lang), lang);
    for (const [width, height] of [
      [320, 640],
      [360, 640],
      [640, 360],
      [780, 800],
      [900, 800],
      [1400, 900],
    ]) {
      await page.setViewportSize({ width, height });
      const spare = await page.locator(".mistakes select").evaluate((select) => {
        const { width } = select.getBoundingClientRect();
        select.style.flex = "none";
        const needed = select.getBoundingClientRect().width;
        select.style.flex = "";
        return width - needed;
      });
      assert.ok(spare > -0.5, `${lang} at ${width} lacks ${-spare}`);
      if (width === 360) {
        const { height } = await page.locator(".tools:has(.mistakes)").boundingBox();
        assert.ok(height < 60, `${lang} has a button on a row of its own`);
      }
      const clipped = await page
        .locator(".values, .verdict")
        .evaluateAll((rows) =>
          rows
            .filter((row) => row.scrollWidth > row.clientWidth || row.scrollHeight > row.clientHeight)
            .map((row) => row.textContent),
        );
      assert.deepEqual(clipped, [], `${lang} at ${width}`);
    }
  }
});

test("a screen reader is told what a preview shows, point by point too, and when it ends", async () => {
  const page = await openReview({}, 'move="2"', REVIEW);
  await page.locator(".chart").focus();
  await page.keyboard.press("Tab");
  const line = "In place of White 2, A9. Expected line: White G3, Black C3, White G7";
  assert.equal(await spoken(page), line);
  await page.keyboard.press("Enter");
  await page.getByRole("application").press("Enter");
  assert.equal(await spoken(page), "A9, empty");
  for (const key of ["ArrowRight", "ArrowDown"]) for (let count = 0; count < 6; count++) await page.keyboard.press(key);
  assert.equal(await spoken(page), "G3, White, move 1 of the expected line");
  await page.keyboard.press("Escape");
  assert.equal(await spoken(page), "The board shows the game again");
});
