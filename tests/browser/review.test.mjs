// Reading a review in the viewer. review-loading.test.mjs has how its code arrives.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAT, katrain, REVIEW } from "../support/reviews.mjs";
import {
  axeViolations,
  button,
  clickPoint,
  open,
  PHONE,
  pathOf,
  pixelsOf,
  SMALL_GAME,
  seenAt,
  spoken,
  spot,
  viewer,
} from "./support.mjs";

const graph = (page) => page.locator("[part=graph]");
const chart = (page) => page.locator(".chart");
const comment = (page) => page.locator("[part=comment] > p");

/** Waits for the review's code, even if nothing of it shows. */
async function openReview(attributes = "", options = {}, sgf = REVIEW) {
  const page = await open(viewer(sgf, attributes), options);
  await page.locator(".folded").waitFor({ state: "attached" });
  if (!/hide|mode|panels/.test(attributes) && sgf !== CHAT) await graph(page).waitFor();
  return page;
}

test("the graph has the numbers, for the eye and the ear, and a gap where there are none", async () => {
  const page = await openReview('move="1"');
  await button(page, "Next move").click();
  const text = (await graph(page).innerText()).replace(/\s+/g, " ");
  assert.match(text, /80\.0% 20\.0% Black \+7\.0 .*Big mistake −7\.0 points · −30\.0% Better: G3/);
  const facts = "Big mistake, −7.0 points, −30.0%. Better: G3. Black’s win rate 80.0%, Black leads by 7.0";
  assert.equal(await spoken(page), `White 2, A9. Too low.. ${facts}`);
  assert.equal(await chart(page).getAttribute("aria-valuetext"), `Move 2. ${facts}`);
  assert.equal((await page.locator(".win-rate").getAttribute("d")).match(/M/g).length, 2);
  await page.evaluate(() => v.game.goToMove(6));
  assert.match(await graph(page).innerText(), /Not analysed/);
});

test("a click, a drag or a tap on the graph goes there", async () => {
  const page = await openReview();
  const { x, y, width } = await chart(page).boundingBox();
  await page.mouse.move(x + (width * 3) / 7, y + 20);
  await page.mouse.down();
  assert.equal(await pathOf(page), "3");
  await page.mouse.move(x + width + 5, y + 200);
  await page.mouse.up();
  await page.mouse.move(x, y + 20);
  assert.equal(await pathOf(page), "7");
  assert.ok(Math.abs((await page.locator(".marker").boundingBox()).x - x - width) < 1);

  const phone = await openReview("", PHONE);
  await chart(phone).tap({ position: { x: (await chart(phone).boundingBox()).width * (2 / 7), y: 20 } });
  assert.equal(await pathOf(phone), "2");
  const [box, session] = [await chart(phone).boundingBox(), await phone.context().newCDPSession(phone)];
  for (const [type, share] of [
    ["touchStart", 0.3],
    ["touchMove", 0.5],
    ["touchMove", 0.72],
  ]) {
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: box.x + box.width * share, y: box.y + 20 }],
    });
  }
  await phone.waitForFunction(() => v.game.path === "5");
  assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("mistakes are reached by button, by key and from the summary, for either side", async () => {
  const page = await openReview();
  const visited = [];
  await button(page, "Next mistake").click();
  for (const key of ["m", "m", "Shift+M", "Home"]) {
    visited.push(await pathOf(page));
    await page.keyboard.press(key);
  }
  assert.deepEqual(visited, ["2", "5", "5", "2"]);
  await page.getByLabel("Whose mistakes").selectOption("B");
  await button(page, "Next mistake").click();
  assert.equal(await pathOf(page), "5");

  await button(page, "Summary").click();
  assert.match(await page.getByRole("table").innerText(), /Ada\s+Bo\s+Moves rated\s+3\s+2\s+Mean loss\s+3\.3 points/);
  assert.deepEqual(await axeViolations(page), []);
  await page.getByRole("button", { name: /^White 2, A9/ }).click();
  assert.deepEqual([await pathOf(page), await page.getByRole("dialog").count()], ["2", 0]);
});

test("a win rate of one digit is not written like a rank", async () => {
  const root = { winrate: 0.03, scoreLead: -7 };
  const search = katrain({ root, moves: { E5: { ...root, order: 0, visits: 9, pv: ["E5"] } } });
  const page = await openReview("", {}, `(;SZ[9]${search};B[cc]${katrain({ root, moves: {} })})`);
  await button(page, "Candidates").click();
  assert.equal(await page.locator(".candidate > span").textContent(), "3%−7.0");
});

test("a candidate's line is previewed by pointer and by key, and the record stays", async () => {
  const page = await openReview('move="1"');
  const [sgf, pixels] = [await page.evaluate(() => v.game.toSGF()), await pixelsOf(page)];
  assert.equal(await page.locator(".candidate").count(), 0);
  await button(page, "Candidates").click();
  assert.deepEqual(await page.locator(".candidate > span").evaluateAll((all) => all.map((one) => one.textContent)), [
    "50+0.0",
    "40−2.0",
  ]);
  const { x, y } = await spot(page, 6, 6);
  await page.mouse.move(x, y);
  assert.deepEqual([await seenAt(page, 2, 6), await seenAt(page, 6, 2)], ["black", "white"]);
  await page.mouse.move(0, 0);
  assert.equal(await pixelsOf(page), pixels);

  await page.getByRole("button", { name: /^E5/ }).press("Enter");
  assert.deepEqual([await seenAt(page, 6, 6), await spoken(page)], ["black", "Expected line: White E5, Black G3"]);
  assert.deepEqual(await axeViolations(page), []);
  await page.keyboard.press("Escape");
  assert.equal(await pixelsOf(page), pixels);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual([await pathOf(page), await page.evaluate(() => v.game.toSGF())], ["3", sgf]);
});

test("a tap holds a line and the next lets it go; the better move is shown in the played one's place", async () => {
  const page = await openReview('move="1"', { ...PHONE, colorScheme: "dark" });
  const tap = async (x, y) => spot(page, x, y).then((place) => page.touchscreen.tap(place.x, place.y));
  await button(page, "Candidates").tap();
  await tap(6, 6);
  assert.equal(await seenAt(page, 2, 6), "black");
  await tap(0, 8);
  assert.deepEqual([await seenAt(page, 2, 6), await pathOf(page)], ["wood", "1"]);
  await button(page, "Next move").tap();
  await button(page, "Better: G3").tap();
  assert.deepEqual([await seenAt(page, 0, 0), await seenAt(page, 6, 6)], ["wood", "white"]);
  await button(page, "Better: G3").tap();
  assert.deepEqual([await seenAt(page, 0, 0), await seenAt(page, 6, 6)], ["white", "wood"]);
  assert.deepEqual(await axeViolations(page), []);
});

test("the graph follows a tried line, and goes with its game", async () => {
  const page = await openReview('move="2"');
  await clickPoint(page, 0, 8);
  assert.equal(await chart(page).getAttribute("aria-valuemax"), "3");
  await page.keyboard.press("Escape");
  assert.equal(await chart(page).getAttribute("aria-valuemax"), "7");
  await page.evaluate((sgf) => v.load(sgf), SMALL_GAME);
  assert.equal(await graph(page).count(), 0);
  await page.evaluate(() => v.load("(;V[-3])"));
  await page.getByText("White +3.0").waitFor();
});

const evaluatedMoves = (page) =>
  page.evaluate(async () => (await v.game.analysis()).map(({ moveNumber }) => moveNumber).join());

test("the review follows tried moves from the nodes that it has, and back", async () => {
  const page = await openReview('move="1"');
  const said = () => chart(page).getAttribute("aria-valuetext");
  const atMoveOne = await said();
  await clickPoint(page, 6, 6);
  await clickPoint(page, 2, 6);
  assert.deepEqual([await said(), await evaluatedMoves(page)], ["Move 3. Not analysed", "0,1"]);
  await page.keyboard.press("Escape");
  assert.equal(await said(), atMoveOne);
  await button(page, "Next move").click();
  assert.match(await said(), /^Move 2\. .*80\.0%/);
});

test("in the editor, the review follows each edit and its undo, and needs no module of its own", async () => {
  const head = `<script>
    window.instances = 0;
    WebAssembly.Instance = class extends WebAssembly.Instance { number = ++window.instances };
  </script><script src="/dist/sgf-editor.js" defer></script>`;
  const page = await open(viewer(REVIEW, 'move="2"').replaceAll("sgf-viewer", "sgf-editor"), { head });
  await graph(page).waitFor();
  const shown = async () => [await chart(page).getAttribute("aria-valuetext"), await chart(page).innerHTML()];
  const before = await shown();
  assert.match(before[0], /80\.0%/);

  await page.evaluate(() => v.game.replaceMove({ x: 1, y: 1 }));
  assert.deepEqual([(await shown())[0], await evaluatedMoves(page)], ["Move 2. Not analysed", "0,1"]);
  await page.evaluate(() => v.game.setProperty("SBKV", ["12.5"]));
  assert.match((await shown())[0], /12\.5%/);

  await page.evaluate(() => [1, 2].map(() => v.sgfDocument.undo()));
  assert.deepEqual(await shown(), before);
  assert.equal(await page.evaluate(() => window.instances), 1);
});

test("a review is found however far into the record it starts", async () => {
  const page = await openReview("", {}, `(;SZ[9]GC[${"Long ago. ".repeat(25_000)}];B[cc];W[gg]SBKV[70])`);
  assert.equal(await evaluatedMoves(page), "2");
});

test("an engine's text is folded away, and can be opened", async () => {
  const page = await openReview('move="2" panels="comment"');
  assert.deepEqual([await comment(page).innerText(), await graph(page).isVisible()], ["Too low.", false]);
  await button(page, "Engine’s text").click();
  assert.equal(await page.locator(".machine").innerText(), "Move 2: W A9\nScore: B+7.0\nWin rate: B 80.0%");
});

test("chat is shown, hidden, or kept to the players and chosen names", async () => {
  const page = await openReview("", {}, CHAT);
  const heard = async () => (await comment(page).textContent()).replace(/ .*/g, "").split("\n");
  assert.deepEqual([await heard(), await graph(page).isVisible()], [["ada", "cy", "di", "A"], false]);
  await button(page, "Chat").click();
  assert.deepEqual(await axeViolations(page), []);
  for (const [label, expected] of [
    ["Hide all", ["A"]],
    ["Only the players", ["ada", "A"]],
    [/^di/, ["ada", "di", "A"]],
  ]) {
    await page.getByLabel(label).check();
    assert.deepEqual(await heard(), expected);
  }
});

test("hide-result keeps the review back until the end; guessing and problems keep it back", async () => {
  for (const attributes of ["hide-result", 'mode="guess"', 'mode="problem"']) {
    const page = await openReview(`${attributes} move="2"`);
    await page.locator("[part=board]").locator("..").press("m");
    const all = await page.evaluate(() => v.shadowRoot.textContent);
    assert.doesNotMatch(all, /%|7\.0|Better/, attributes);
    assert.deepEqual([await pathOf(page), await page.locator(".plot").count()], ["2", 0]);
    await page.evaluate(() => v.game.last());
    if (attributes === "hide-result") await graph(page).waitFor();
    else assert.equal(await graph(page).isVisible(), false);
  }
});

test("a guess is rated, if the file has it", async () => {
  const page = await openReview('mode="guess" move="1"');
  const task = () => page.locator("[part=task]").innerText();
  await clickPoint(page, 4, 4);
  assert.match(await task(), /Engine on your move: Inaccuracy, −2\.0 points, −10\.0%/);
  assert.match(await spoken(page), /Engine on your move: Inaccuracy/);
  await clickPoint(page, 1, 7);
  assert.doesNotMatch(await task(), /Engine on your move/);
});

test("the messages follow the language, and a page's own", async () => {
  const page = await openReview('move="2"');
  for (const [lang, name] of Object.entries({
    ja: "次の悪手",
    ko: "다음 실수",
    zh: "下一个失误",
    "zh-TW": "下一個失誤",
  })) {
    await page.evaluate((lang) => v.setAttribute("lang", lang), lang);
    await button(page, name).waitFor();
  }
  await page.evaluate(() => {
    SgfViewer.registerLanguage("it", { reviewBetter: "Meglio: $1" });
    v.lang = "it";
  });
  await button(page, "Meglio: G3").waitFor();
});

test("printed figures end with the graph and the summary, and lose the engine's text", async () => {
  const page = await open(`<sgf-diagram figures><script type="application/x-go-sgf">${REVIEW}</script></sgf-diagram>`);
  await page.getByRole("img", { name: /^Win rate and lead\. After move 7: Black’s win rate 10\.0%/ }).waitFor();
  assert.match(await graph(page).innerText(), /Black 5, J1 Big mistake/);
  assert.deepEqual(await comment(page).allInnerTexts(), ["2 Too low."]);
  assert.deepEqual(await axeViolations(page), []);
});

test("a variation with nothing but an engine's text is not a commented one", async () => {
  const sgf = "(;SZ[9];B[ee](;W[cc])(;W[gg]C[jueyi白55.0%])(;W[gc]C[jueyi白45.0%\nMy idea]))";
  const page = await open(
    `<sgf-diagram figures variations="commented"><script type="application/x-go-sgf">${sgf}</script></sgf-diagram>`,
  );
  await graph(page).waitFor();
  assert.deepEqual([await page.locator(".variation").count(), await comment(page).allInnerTexts()], [1, ["1 My idea"]]);
});

test("a program's annotations give way to the grade, and an estimate does not give the result away", async () => {
  const sgf = "(;SZ[9]RE[B+R];B[ee]TE[1]C[* Win rate: B 60.00%];W[cc]BM[1]V[9];B[gg])";
  const tags = (page) => page.locator(".tags > *").allInnerTexts();
  assert.deepEqual(await tags(await openReview('move="1"', {}, sgf)), []);
  assert.equal((await tags(await openReview('move="2"', {}, sgf))).length, 2);
  assert.deepEqual(await tags(await openReview('hide-result move="2"', {}, sgf)), ["Bad move"]);
});
