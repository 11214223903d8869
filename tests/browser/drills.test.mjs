// A set of problems: the list, what is remembered, shuffling, turning, and printing.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  axeViolations,
  button,
  clickPoint,
  downloadFrom,
  menuItem,
  open,
  pathOf,
  settled,
  viewer,
} from "./support.mjs";

const BOARD = { columns: 5 };
const lines = (number) => `AW[cb]C[Black to play ${number}](;B[aa]C[RIGHT])(;B[bb]C[Wrong])`;
const many = (count, write) => Array.from({ length: count }, (_, index) => write(index + 1)).join("");
const collection = (count) => many(count, (number) => `(;SZ[5]${lines(number)})`);
const book = (count) => `(;SZ[5]${many(count, (number) => `(;${lines(number)})`)})`;
const solving = (sgf, flags = "") => viewer(sgf, `mode="problem" ${flags}`);

const solve = (page) => clickPoint(page, 0, 0, BOARD);
const miss = (page) => clickPoint(page, 1, 1, BOARD);
const place = async (page) => Number(/\d+/.exec(await page.locator("[part=games] > .wide").innerText())[0]);

async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

async function results(page) {
  await page.locator("[part=games] > .wide").click();
  await page.locator(".problems canvas").first().waitFor();
  const texts = await page.locator(".problems small").allTextContents();
  await press(page, "Close");
  return texts;
}

for (const [kind, write] of Object.entries({ collection, book })) {
  test(`a ${kind}'s list shows how each problem went, and the missed ones come round again`, async () => {
    const page = await open(solving(write(4)));
    await miss(page);
    await press(page, "Retry");
    await solve(page);
    await press(page, "Next problem");
    await solve(page);
    await press(page, "Next problem");
    assert.deepEqual(await results(page), ["Wrong", "Correct", "Not tried", "Not tried"]);
    await press(page, "Show solution");
    await press(page, "Next problem");
    await solve(page);

    await press(page, "The ones I missed (2)");
    assert.equal(await place(page), 1);
    assert.deepEqual(await results(page), ["Wrong", "Wrong"]);
    await press(page, "Problem 1 of 4");
    for (const count of [4, 2]) {
      await page.locator("dialog [aria-pressed]").click();
      assert.equal(await page.locator(".problems button").count(), count);
    }
    await press(page, "Close");
    await solve(page);
    await press(page, "Next problem");
    assert.equal(await place(page), 3);
    await solve(page);
    assert.deepEqual(await results(page), Array(4).fill("Correct"));
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });

  test(`a ${kind} of thousands has pictures only for the problems in view`, async () => {
    const page = await open(solving(write(3000)));
    await press(page, "Problem 1 of 3000");
    await page.locator(".problems canvas").first().waitFor();
    assert.ok((await page.locator(".problems canvas").count()) < 50);
    assert.deepEqual(await axeViolations(page), []);
    await page.getByRole("searchbox").fill("2999");
    await press(page, "2999 Not tried");
    assert.equal(await page.locator("[part=comment] p").innerText(), "Black to play 2999");
  });

  test(`a shuffled ${kind} gives each problem once`, async () => {
    const page = await open(solving(write(12), "shuffle"));
    const order = [await place(page)];
    while (order.length < 12) {
      await press(page, "Next game");
      order.push(await place(page));
    }
    const sorted = order.toSorted((one, other) => one - other);
    assert.deepEqual(sorted, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
    assert.notDeepEqual(order, sorted);
    assert.equal(await button(page, "Next game").getAttribute("aria-disabled"), "true");
  });
}

test("results are remembered for the same file, in version 1's form", async () => {
  const page = await open(solving(collection(3), "remember"));
  await press(page, "Next game");
  await miss(page);
  const [[key, value], ...others] = await page.evaluate(() => Object.entries(localStorage));
  assert.match(key, /^sgf-viewer:results:1:\d+-\d+$/);
  assert.deepEqual([value, others], ["02", []]);

  await page.evaluate((key) => localStorage.setItem(key, "12?"), key);
  await page.reload();
  await settled(page);
  assert.deepEqual(await results(page), ["Correct", "Wrong", "Not tried"]);
  await page.evaluate((sgf) => v.load(sgf), collection(2));
  assert.deepEqual(await results(page), ["Not tried", "Not tried"]);
});

for (const method of ["getItem", "setItem"]) {
  test(`where storage refuses ${method}, results last for the visit`, async () => {
    const refusal = `<script>Storage.prototype.${method} = () => { throw new DOMException("No"); };</script>`;
    const page = await open(refusal + solving(collection(2), "remember"));
    await miss(page);
    await press(page, "Next problem");
    await solve(page);
    assert.deepEqual(await results(page), ["Wrong", "Correct"]);
  });
}

test("a varied problem is turned and recoloured, but is saved and read as it was written", async () => {
  const page = await open(`<script>Math.random = () => 9 / 16;</script>${solving(collection(1), "vary")}`);
  assert.equal(await page.locator("[part=comment] p").innerText(), "White to play 1");
  await clickPoint(page, 4, 0, BOARD);
  await page.locator(".status", { hasText: "Correct" }).waitFor();
  assert.equal(await page.evaluate(() => v.game.node.move.color), "W");

  await press(page, "Retry");
  await press(page, "Show solution");
  await button(page, "More").click();
  const { bytes } = await downloadFrom(page, () => menuItem(page, "Save SGF").click());
  assert.match(String(bytes), /AW\[cb\]C\[Black to play 1\]/);
  await page.evaluate(() => v.removeAttribute("mode"));
  assert.match(await page.evaluate(() => v.game.toSGF()), /AW\[cb\]C\[Black to play 1\]/);
});

test("printing a problem takes it back to its question", async () => {
  const page = await open(solving(collection(1)));
  await press(page, "Show solution");
  assert.equal(await pathOf(page), "1");
  await page.pdf();
  assert.equal(await pathOf(page), "0");
});
