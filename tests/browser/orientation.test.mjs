// `orientation` and `coordinate-style`: the picture changes, and the record's points stay true.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  clickPoint,
  downloadFrom,
  eventsOf,
  menuItem,
  open,
  pixelsOf,
  SMALL_GAME,
  seenAt,
  settled,
  spoken,
  spot,
  viewer,
} from "./support.mjs";

const EDITOR = '<script src="/dist/sgf-editor.js" defer></script>';

/** Where a point of a board 7 wide and 5 high is on the screen. Written apart from the product's own sums. */
const PLACES = {
  0: (x, y) => [x, y],
  90: (x, y) => [4 - y, x],
  180: (x, y) => [6 - x, 4 - y],
  270: (x, y) => [y, 6 - x],
  mirrored: (x, y) => [6 - x, y],
  "90 mirrored": (x, y) => [y, x],
  "180 mirrored": (x, y) => [x, 4 - y],
  "270 mirrored": (x, y) => [4 - y, 6 - x],
};
const shapeOf = (orientation) => (/90|270/.test(orientation) ? { columns: 5, rows: 7 } : { columns: 7, rows: 5 });

/** A record with a little of everything, whose points go through `place`. */
function record(place, { columns, rows }) {
  const at = (x, y) => String.fromCharCode(...place(x, y).map((line) => 97 + line));
  return `(;SZ[${columns}:${rows}]AB[${at(1, 0)}]AW[${at(5, 3)}]TR[${at(5, 3)}]LB[${at(2, 4)}:Ab]AR[${at(0, 4)}:${at(2, 4)}])`;
}
const RECORD = record(PLACES[0], shapeOf("0"));

/** Has the page note each text that a canvas is given. */
const NOTES_TEXTS = `<script>
  window.texts = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
    texts.push({ text, x, y });
    fillText.call(this, text, x, y, room);
  };
</script>${EDITOR}`;

/** The coordinates last drawn, along the top and down the left side. */
async function coordinatesOf(page, { columns, rows }) {
  const texts = (await page.evaluate(() => window.texts)).slice(-columns - rows);
  const top = Math.min(...texts.map(({ y }) => y));
  const line = (isTop, axis) => texts.filter(({ y }) => (y === top) === isTop).sort((a, b) => a[axis] - b[axis]);
  return [line(true, "x"), line(false, "y")].map((names) => names.map(({ text }) => text).join(" "));
}

const set = async (page, properties) => {
  await page.evaluate((properties) => void Object.assign(v, properties), properties);
  await settled(page);
};

test("a turned board has the pixels of a record that was turned, so its edges are true and its text upright", async () => {
  const place = "position: absolute; top: 0; left: 0";
  const page = await open(
    `<sgf-diagram id="v" crop="none" style="${place}">${RECORD}</sgf-diagram><sgf-diagram id="d" crop="none" style="${place}">(;)</sgf-diagram>`,
  );
  for (const [orientation, place] of Object.entries(PLACES)) {
    await page.evaluate((text) => d.load(text), record(place, shapeOf(orientation)));
    await set(page, { orientation });
    assert.ok((await pixelsOf(page)) === (await pixelsOf(page, "d")), orientation);
  }
});

test("clicks, arrow keys, overlays and pointRect agree with the picture, and name the record's points", async () => {
  const page = await open(viewer(RECORD, "readonly"));
  const saved = await page.evaluate(() => {
    for (const type of ["sgf-point", "sgf-hover"]) addEventListener(type, ({ detail }) => (window.last = detail.point));
    return v.game.toSGF();
  });
  for (const [orientation, place] of Object.entries(PLACES)) {
    const shape = shapeOf(orientation);
    await set(page, { orientation });
    assert.equal(await seenAt(page, ...place(1, 0), shape), "black", orientation);
    await clickPoint(page, ...place(1, 3), shape);
    assert.deepEqual(await page.evaluate(() => last), { x: 1, y: 3 }, orientation);
    await page.keyboard.press("Enter");
    for (const key of [...Array(7).fill("ArrowLeft"), ...Array(7).fill("ArrowDown"), "ArrowRight"])
      await page.keyboard.press(key);
    const { x, y } = await page.evaluate(() => last);
    assert.deepEqual(place(x, y), [1, shape.rows - 1], orientation);
    assert.ok((await spoken(page)).startsWith(`${"ABCDEFG"[x]}${5 - y}, `));
    const expected = await spot(page, 1, shape.rows - 1, shape);
    for (const box of [
      await page.locator(".cursor").boundingBox(),
      await page.evaluate(() => v.pointRect(last).toJSON()),
    ])
      assert.ok(Math.hypot(box.x + box.width / 2 - expected.x, box.y + box.height / 2 - expected.y) < 5, orientation);
    await page.keyboard.press("Escape");
  }
  assert.equal(await page.evaluate(() => v.game.toSGF()), saved);
});

test("a crop names the record's corners, and the coordinates follow the turn and the style", async () => {
  const page = await open(viewer("(;SZ[19])", 'crop="Q10:T8"'), { head: NOTES_TEXTS });
  for (const [orientation, coordinateStyle, expected] of [
    ["0", "letters", ["Q R S T", "10 9 8"]],
    ["180", "letters", ["T S R Q", "8 9 10"]],
    ["90", "letters", ["8 9 10", "Q R S T"]],
    ["270 mirrored", "letters", ["8 9 10", "T S R Q"]],
    ["0", "numbers", ["16 17 18 19", "10 11 12"]],
    ["0", "japanese", ["16 17 18 19", "十 十一 十二"]],
    ["270", "sgf", ["j k l", "s r q p"]],
  ]) {
    await set(page, { orientation, coordinateStyle });
    assert.deepEqual(await coordinatesOf(page, { columns: 4, rows: 3 }), expected);
  }
  assert.equal(await page.evaluate(() => v.pointRect({ x: 0, y: 0 })), null);
});

test("moves, buttons and the cursor name points in the board's style", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="2" coordinate-style="japanese"'));
  await button(page, "Next move").click();
  assert.match(await spoken(page), /^Black 3, 1-二, takes 1/);
  assert.match(await page.locator("[part=variations]").innerText(), /5-五.*7-三/s);
  await set(page, { coordinateStyle: "sgf" });
  await page.getByRole("application").press("Enter");
  assert.equal(await spoken(page), "ab, Black");
});

test("the reader's turns go clockwise, and give way to the page's next orientation", async () => {
  const page = await open(viewer(RECORD, 'orientation="mirrored"'));
  const turn = async () => {
    await button(page, "More").click();
    await menuItem(page, "Turn the board").click();
    await settled(page);
  };
  await turn();
  assert.equal(await seenAt(page, 4, 5, shapeOf("90")), "black");
  await set(page, { orientation: 180 });
  assert.equal(await seenAt(page, 5, 4, shapeOf("180")), "black");
  await turn();
  await button(page, "More").click();
  const { bytes } = await downloadFrom(page, () => menuItem(page, "Save PNG").click());
  assert.deepEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [381, 509]);
  await button(page, "More").click();
  const svg = await downloadFrom(page, () => menuItem(page, "Save SVG").click());
  assert.match(String(svg.bytes), /viewBox="0 0 238 318"/);
});

test("a review's candidates and a diagram's links lie on their points", async () => {
  const page = await open(
    `<sgf-viewer id="v" src="review.sgf" move="10" orientation="90"></sgf-viewer>
    <sgf-diagram id="d" orientation="270">$$\n$$ +------\n$$ | . . a .\n$$ | . X . .\n$$ [a|https://example.com/]</sgf-diagram>`,
  );
  const assertOver = async (overlay, rect) => {
    const box = await overlay.boundingBox();
    assert.ok(Math.hypot(box.x - rect.x, box.y - rect.y, box.width - rect.width) < 1);
  };
  await assertOver(page.locator("#d .board a"), await page.evaluate(() => d.pointRect({ x: 2, y: 0 }).toJSON()));
  await button(page, "Candidates").click();
  const best = await page.evaluate(async () => {
    const { candidates } = (await v.game.analysis()).find(({ moveNumber }) => moveNumber === 10);
    return v.pointRect(candidates[0].move.point).toJSON();
  });
  await assertOver(page.locator(".candidate.first"), best);
});

test("the editor's drags and flips act on what is seen", async () => {
  const page = await open('<sgf-editor id="v" orientation="90">(;SZ[7:5])</sgf-editor>', { head: EDITOR });
  const shape = shapeOf("90");
  await page.getByRole("application").press("Control+e");
  const { x, y, step } = await spot(page, 0, 1, shape);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + step, y, { steps: 3 });
  await page.mouse.up();
  const black = () =>
    page.evaluate(() => [...v.game.position.stones.keys()].filter((at) => v.game.position.stones[at]));
  assert.deepEqual(await black(), [3 * 7 + 1, 4 * 7 + 1]);
  await button(page, "Game").click();
  await menuItem(page, "Flip left and right").click();
  await settled(page);
  assert.deepEqual([await seenAt(page, 4, 1, shape), await seenAt(page, 0, 1, shape)], ["black", "wood"]);
});

test("an orientation or a style that makes no sense is an error", async () => {
  const page = await open(
    `${viewer(RECORD, 'orientation="white"')}<sgf-diagram coordinate-style="x">(;)</sgf-diagram>`,
  );
  const [first, second] = await page.getByRole("alert").allInnerTexts();
  assert.match(first, /orientation cannot be “white”: use 0, 90, 180 or 270/);
  assert.match(second, /coordinate-?style cannot be “x”: use letters/i);
  assert.equal((await eventsOf(page, "sgf-error")).length, 2);
  await set(page, { orientation: 180 });
  assert.equal(await seenAt(page, 5, 4, shapeOf("180")), "black");
});
