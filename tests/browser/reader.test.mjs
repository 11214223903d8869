// A reader keeps their place: among variations, on a phone, and in the menu.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  clickPoint,
  downloadFrom,
  menuItem,
  open,
  PHONE,
  pathOf,
  SMALL_GAME,
  settled,
  spoken,
  viewer,
} from "./support.mjs";

const focused = (page) =>
  page.evaluate(() => v.shadowRoot.activeElement.ariaLabel ?? v.shadowRoot.activeElement.textContent);

test("back on the main line, forward is the game as played; the API's next is not", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="3"'));
  for (const leave of [() => clickPoint(page, 6, 2), () => clickPoint(page, 8, 0)]) {
    await leave();
    await page.keyboard.press("ArrowLeft");
    assert.equal(await page.getByRole("slider").getAttribute("max"), "6");
    await page.keyboard.press("End");
    assert.equal(await pathOf(page), "6");
    await page.evaluate(() => v.game.goTo("3"));
  }
  assert.equal(
    await page.evaluate(() => v.game.enterVariation(1) && v.game.prev() && v.game.next() && v.game.path),
    "3_1_0",
  );
});

test("moves tried after the last are not the game's, and Save says so", async () => {
  const page = await open(viewer(`${SMALL_GAME} a remark`, 'move="last"'));
  await clickPoint(page, 8, 0);
  await page.keyboard.press("Home");
  await page.keyboard.press("End");
  assert.deepEqual([await pathOf(page), await button(page, "Next move").isDisabled()], ["6", true]);
  await button(page, "More").click();
  const { bytes } = await downloadFrom(page, () => menuItem(page, "Save SGF").click());
  assert.match(bytes.toString(), /C\[End\];B\[ia\]C\[The record ends before this move/);
  assert.match(bytes.toString(), /\)\na remark\n$/);
  assert.match(await page.evaluate(() => v.game.toSGF()), /C\[End\];B\[ia\]\)/);
});

test("the buttons carry the author's letters, and a refused move is seen", async () => {
  const page = await open(viewer("(;SZ[9]AW[ba][ab]LB[ee:B][ii:A](;B[ee])(;B[cc]))"));
  assert.deepEqual(await page.locator("[part=variations] button:visible").allInnerTexts(), ["B E5", "C C7"]);
  await clickPoint(page, 0, 0);
  assert.match(await page.locator(".toast").innerText(), /not allowed.*no liberty/);
  await button(page, "Next move").click();
  assert.equal(await page.locator(".toast").count(), 0);
});

test("a page can take a point for itself, from a click or from Enter", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="1"'));
  await page.evaluate(() => {
    window.points = [];
    v.addEventListener("sgf-point", (event) => points.push(event.detail.point) < 4 && event.preventDefault());
  });
  await clickPoint(page, 4, 4);
  await clickPoint(page, 1, 0);
  for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => [v.game.path, points]), [
    "1",
    [
      { x: 4, y: 4 },
      { x: 1, y: 0 },
      { x: 1, y: 1 },
    ],
  ]);
  await page.keyboard.press("Enter");
  assert.equal(await pathOf(page), "1_1_0");
});

test("web addresses in a comment are links, and a tap lights a coordinate", async () => {
  const comment = "See https://example.org/a5?b=1. (http://example.org/Go_(game)) javascript:alert(1) https://。E5は";
  const page = await open(viewer(`(;SZ[9]C[${comment}])`), PHONE);
  assert.deepEqual(await page.getByRole("link").evaluateAll((links) => links.map(({ href }) => href)), [
    "https://example.org/a5?b=1",
    "http://example.org/Go_(game)",
  ]);
  assert.equal(await page.locator("[part=comment] p").textContent(), comment);
  await page.locator(".coordinate").tap();
  await settled(page);
  assert.equal(await page.locator(".highlight").count(), 1);
});

test("on a phone scrolled to its end, Next stays under the thumb, and nothing is cut off", async () => {
  const sgf = `(;PB[Anastasia Pebblestone-Slate]BR[3k]PW[Bo]EV[The Open Championship of the Northern Valleys]DT[2021-04-09]RE[B+R]
    ;B[aa]BL[35999]OB[25]C[${"Long. ".repeat(200)}];W[bb](;B[cc]C[Short];W[dd])(;B[ee]))`;
  const page = await open(viewer(sgf, 'move="1" hide-result'), PHONE);
  await page.evaluate(() => scrollTo(0, 1e4));
  const before = await button(page, "Next move").boundingBox();
  for (let step = 0; step < 3; step++) {
    await page.touchscreen.tap(before.x + 20, before.y + 20);
    await settled(page);
    assert.deepEqual(await button(page, "Next move").boundingBox(), before);
  }
  assert.equal(await pathOf(page), "4");
  const isCut = (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
  for (const part of await page.locator(".player > :is(b,small), .summary > *").all())
    assert.ok(!(await part.evaluate(isCut)));
});

test("held sideways the buttons are beside a large board; in a blog's column the comment is under it", async () => {
  const boxes = async (width, height, options) => {
    const page = await open('<sgf-viewer src="game.sgf"></sgf-viewer>', { ...options, viewport: { width, height } });
    return Promise.all(["board", "controls", "comment"].map((part) => page.locator(`[part=${part}]`).boundingBox()));
  };
  const [board, controls] = await boxes(740, 360, PHONE);
  assert.ok(board.width > 300 && board.y + board.height <= 360, JSON.stringify(board));
  assert.ok(controls.x >= board.x + board.width && controls.y + controls.height <= 360, JSON.stringify(controls));
  const [wide, , comment] = await boxes(676, 800);
  assert.ok(wide.width > 420 && comment.width > 600 && comment.y + 60 < 800, JSON.stringify([wide, comment]));
});

test("the menu takes the focus and the keys, gives them back, and follows its button", async () => {
  const page = await open(`${viewer(SMALL_GAME, 'path="3_1_0"')}<div style="height:2000px"></div>`);
  await button(page, "More").focus();
  for (const [key, name] of [
    ["Enter", "Move numbers"],
    ["ArrowUp", "Copy $$ diagram"],
    ["ArrowDown", "Move numbers"],
    ["p", "Pass"],
    ["End", "Copy $$ diagram"],
    ["Escape", "More"],
    ["ArrowUp", "Copy $$ diagram"],
    ["Tab", "Comment"],
  ]) {
    await page.keyboard.press(key);
    assert.deepEqual([await focused(page), await pathOf(page)], [name, "3_1_0"], key);
  }
  assert.equal(await page.getByRole("menu").count(), 0);
  await button(page, "More").click();
  const gap = async () => (await page.getByRole("menu").boundingBox()).y - (await button(page, "More").boundingBox()).y;
  const before = await gap();
  await page.evaluate(() => scrollBy(0, 40));
  await settled(page);
  assert.ok(Math.abs((await gap()) - before) < 1);
  await menuItem(page, "Pass").click();
  assert.deepEqual([await focused(page), await spoken(page)], ["More", "Black 5, Pass, Tried"]);
});

test("a click on the board that closes the menu plays nothing", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="1"'));
  await button(page, "More").click();
  await clickPoint(page, 0, 3);
  assert.equal(await pathOf(page), "1");
  await clickPoint(page, 0, 3);
  assert.equal(await pathOf(page), "1_1_0");
});

test("the slider keeps its scale while it is dragged out of a variation", async () => {
  const page = await open(viewer(`(${";C[]".repeat(16)}(${";C[]".repeat(80)})(${";C[]".repeat(5)}))`, 'path="15_1_4"'));
  const slider = page.getByRole("slider");
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width - 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 8 });
  await page.mouse.up();
  assert.deepEqual(
    [await pathOf(page), await slider.getAttribute("max"), await slider.inputValue()],
    ["10", "95", "10"],
  );
});

test("held sideways, each comment starts at its top and the variations are in view", async () => {
  const long = "words ".repeat(300);
  const sideways = { ...PHONE, viewport: { width: 740, height: 360 } };
  const page = await open(viewer(`(;C[${long}](;B[aa]C[More ${long}])(;B[bb]))`), sideways);
  const { y, height } = await button(page, "B B18").boundingBox();
  assert.ok(y + height < 360);
  await page.locator("[part=comment]").evaluate((comment) => comment.scrollTo(0, 200));
  await settled(page);
  await button(page, "Next move").tap();
  assert.equal(await page.locator("[part=comment]").evaluate((comment) => comment.scrollTop), 0);
});
