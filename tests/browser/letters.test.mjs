// Reading a commented game by its author's letters.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  axeViolations,
  button,
  clickPoint,
  open,
  PHONE,
  pathOf,
  replies,
  settled,
  spoken,
  spot,
  viewer,
} from "./support.mjs";

/** White takes move 3's A next. Move 4 asks a question, and its A is an alternative to that move. */
const LESSON = `(;SZ[9];B[cc];W[gg]
(;B[gc]LB[cg:A]C[Black at **A** is better.]
  (;W[cg]LB[ee:B][eg:C][ce:A]C[**Question** B or C? White could play A.]
    (;B[ee];W[eg];B[ec]C[The end.])(;B[eg]C[Too deep.]))
  (;W[ce]))
(;B[cg];W[gc](;B[ee])(;B[ec];W[ed])))`;

const comment = (page) => page.locator("#v [part=comment] > p");
const hasTried = (page) => button(page, "Discard tried moves").isVisible();

async function walk(page, steps) {
  for (const [index, [act, path]] of steps.entries()) {
    await (typeof act === "string" ? page.keyboard.press(act) : act());
    assert.equal(await pathOf(page), path, `step ${index}`);
  }
}

test("a variation keeps its author's letter a move earlier, and a letter with no line says so", async () => {
  const page = await open(viewer(LESSON, 'move="2"'));
  const choices = await page.locator("#v [part=variations] .contents button").allInnerTexts();
  assert.deepEqual(
    choices.map((text) => text.replace(/\s+/, " ")),
    ["B G7", "A C3"],
  );
  await page.evaluate(() => v.load("(;SZ[9];B[cc];W[gg]LB[ee:A]C[A is better.])"));
  await clickPoint(page, 4, 4);
  assert.match(await spoken(page), /no line for A/);
  await clickPoint(page, 0, 0);
  assert.doesNotMatch(await spoken(page), /no line/);
});

test("a commented game is read by its letters from first move to last, by touch and by keyboard", async () => {
  const phone = await open(viewer(LESSON), { ...PHONE, viewport: { width: 360, height: 640 } });
  const press = (name) => () => button(phone, name).tap();
  const touch = (x, y) => async () => {
    await phone.locator("#v [part=board]").scrollIntoViewIfNeeded();
    const place = await spot(phone, x, y);
    await phone.touchscreen.tap(place.x, place.y);
  };
  const next = press("Next comment or fork");
  const back = press("Back to the game");
  await walk(phone, [
    [next, "2"],
    [next, "3"],
    [touch(2, 6), "2_1_0"],
    [press("Next move"), "2_1_1"],
    [touch(4, 2), "2_1_1_1_0"],
    [back, "3"],
    [press("A C3 instead"), "2_1_0"],
    [back, "3"],
    [next, "4"],
    [touch(4, 6), "4_1_0"],
    [back, "4"],
    [touch(2, 4), "3_1_0"],
    [back, "4"],
    [press("B E5"), "5"],
    [next, "7"],
  ]);
  assert.deepEqual([await comment(phone).textContent(), await hasTried(phone)], ["The end.", false]);

  const desktop = await open(viewer(LESSON));
  await desktop.locator("#v .board").focus();
  await walk(desktop, [
    ["Shift+ArrowRight", "2"],
    ["ArrowRight", "3"],
    [() => button(desktop, "A C3 instead").press("Enter"), "2_1_0"],
    ["End", "2_1_2"],
    ["Escape", "3"],
    ["ArrowRight", "4"],
    ["ArrowDown", "4_1_0"],
    ["Escape", "4"],
  ]);
  assert.equal(await spoken(desktop), "White 4, C3, Variations: 3. Question B or C? White could play A.");
  assert.deepEqual(await axeViolations(desktop), []);
});

test("Back returns to the node that was left, whatever left it", async () => {
  const page = await open(`<a href="#v:2_1_1">line</a>${viewer(LESSON, 'move="6"')}`);
  const back = () => button(page, "Back to the game").click();
  const inTree = async () => {
    await settled(page);
    const canvas = page.locator("[part=tree] canvas");
    const pitch = await canvas.evaluate((tree) => Number(getComputedStyle(tree).getPropertyValue("--pitch")));
    await canvas.click({ position: { x: pitch * 5.5, y: pitch * 1.5 } });
  };
  await walk(page, [
    [
      () =>
        page
          .getByText("line", { exact: true })
          .click()
          .then(() => settled(page)),
      "2_1_1",
    ],
    [back, "6"],
    [inTree, "4_1_0"],
    [() => clickPoint(page, 0, 0), "4_1_1"],
    // A new setting makes the reading anew.
    [() => page.evaluate(() => v.setAttribute("numbers", "")), "4_1_1"],
    ["Escape", "6"],
    [() => page.evaluate((sgf) => v.load(sgf), LESSON.replace("SZ[9]", "SZ[9]ST[1]")).then(() => settled(page)), "6"],
    [() => page.evaluate(() => v.game.goTo("2")), "2"],
    [() => clickPoint(page, 2, 6), "2_1_0"],
    [back, "2"],
    ["ArrowRight", "3"],
    ["ArrowDown", "2_1_0"],
    ["Escape", "3"],
  ]);
  // A reader who arrives in a variation has left nothing.
  await page.goto(`${page.url().split("#")[0]}#v:2_1_1`);
  await page.reload();
  await settled(page);
  await walk(page, [[back, "2"]]);
});

test("forward from a stray stone goes on with the game, and only a focusing click's stone is dropped", async () => {
  const page = await open(viewer(LESSON, 'move="1"'));
  await walk(page, [
    [() => clickPoint(page, 0, 0), "1_1_0"],
    ["ArrowRight", "2"],
  ]);
  assert.equal(await hasTried(page), false);
  await walk(page, [
    [() => clickPoint(page, 0, 0), "2_2_0"],
    [() => button(page, "Next move").click(), "3"],
    [() => clickPoint(page, 0, 0), "3_2_0"],
    ["End", "7"],
    ["ArrowLeft", "6"],
    [() => clickPoint(page, 0, 0), "6_1_0"],
    [() => clickPoint(page, 1, 0), "6_1_1"],
    ["ArrowRight", "6_1_1"],
  ]);
  assert.equal((await page.evaluate(() => v.game.toSGF())).match(/\[aa\]/g).length, 3);
});

test("the jump buttons and the ticks pass over an engine's text and lines, and hidden chat", async () => {
  const engine = (move) => `\u3164\u3164\nMove ${move}: B A9\nScore: B+7.0\nWin rate: B 80.0%\n\u3164\u200b`;
  const page = await open(
    viewer(`(;SZ[9]PB[ada]PW[bo];B[aa]C[${engine(1)}]
(;W[bb]C[cy [1d\\]: wow];B[cc]C[Mine.\n${engine(3)}];W[dd]C[${engine(4)}]
  (;B[ee]C[${engine(5)}];W[ff];B[gg])(;B[ii]C[${engine(5)}];W[hh]C[My line.]))
(;W[ia]C[${engine(2)}]))`),
  );
  const ticks = () =>
    page
      .locator(".ticks path")
      .evaluateAll((paths) => paths.map((path) => path.getAttribute("d").split("M").length - 1));
  const next = () => button(page, "Next comment or fork").click();
  await button(page, "Chat").waitFor();
  assert.deepEqual(await ticks(), [2, 1]);
  await walk(page, [
    [next, "2"],
    [next, "3"],
    [next, "4"],
    [next, "7"],
    ["Shift+ArrowLeft", "4"],
    ["Home", "0"],
  ]);
  await button(page, "Chat").click();
  await page.locator("input[value=none]").check();
  await page.keyboard.press("Escape");
  assert.deepEqual(await ticks(), [1, 1]);
  await walk(page, [[next, "3"]]);
});

test("a screen reader is told why a move is refused", async () => {
  const page = await open(viewer("(;SZ[9]AB[ba][ab]PL[W])", 'move="last"'));
  await clickPoint(page, 0, 0);
  assert.equal(await spoken(page), "That move is not allowed. The stone would have no liberty");
  await page.evaluate(() => v.load("(;SZ[9]AB[ba][ab]AW[ca][bb];B[ee];W[ff];B[gg];W[aa])"));
  await clickPoint(page, 1, 0);
  assert.equal(await spoken(page), "That move is not allowed. Ko: play elsewhere first");
  // The keyboard's cursor starts on the last move.
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  assert.equal(await spoken(page), "That move is not allowed. There is a stone there already");
});

test("Markdown shows in the viewer and in printed figures, and coordinates in it still work", async () => {
  const sgf = "(;SZ[9];B[cc]C[**Play E5**, see [this\\](https://a.test/x) and *<i>2*3</i> [no\\](javascript:go)])";
  replies.set("/marked.sgf", { body: sgf });
  const page = await open(`${viewer(sgf, 'move="1"')}<sgf-diagram id="d" figures src="/marked.sgf"></sgf-diagram>`);
  for (const text of [comment(page), page.locator("#d [part=comment] p")]) {
    assert.match(await text.textContent(), /^(1 )?Play E5, see this and \*<i>2\*3<\/i> \[no\]\(javascript:go\)$/);
    assert.equal(await text.locator("strong").textContent(), "Play E5");
    assert.equal(await text.locator("a").getAttribute("href"), "https://a.test/x");
  }
  await comment(page).locator("strong .coordinate").hover();
  assert.ok(await page.locator("#v .highlight").isVisible());
});
