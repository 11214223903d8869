// <sgf-board>, and what it shares with the other elements: shapes, pointing and `readonly`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import {
  axeViolations,
  button,
  clickPoint,
  menuItem,
  open,
  PHONE,
  pathOf,
  pixelsOf,
  requests,
  SMALL_GAME,
  seenAt,
  settled,
  spoken,
  spot,
  viewer,
} from "./support.mjs";

const EDITOR = '<script src="/dist/sgf-editor.js" defer></script>';
const SMALL_BOARD = `<sgf-board id="v" coordinates style="width: 400px"></sgf-board>
  <script>v.position = { width: 9, height: 9, stones: Array.from({ length: 81 }, (_, at) => [1, 2][at] ?? 0) };</script>`;
const RECORD = '<script type="application/x-go-sgf">(;SZ[9]AB[aa]AW[ba];B[ee];W[ge])</script>';
const ELEMENTS = {
  "sgf-board": SMALL_BOARD,
  "sgf-viewer": `<sgf-viewer id="v">${RECORD}</sgf-viewer>`,
  "sgf-diagram": `<sgf-diagram id="v" coordinates crop="none" move="0">${RECORD}</sgf-diagram>`,
  "sgf-editor": `<sgf-editor id="v">${RECORD}</sgf-editor>`,
};

/** Has the page note the points of these events in `heard`. */
const listen = (page, type) =>
  page.evaluate((type) => {
    window.heard = [];
    addEventListener(type, ({ detail: { point } }) => heard.push(point && `${point.x},${point.y}`));
  }, type);
const heard = (page) => page.evaluate(() => window.heard);

/** Red, green and blue, at an offset from a point's centre in distances between lines. */
async function colorAt(page, x, y, across = 0.3, down = across) {
  const place = await spot(page, x + across, y + down);
  return place.canvas.evaluate(
    (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data],
    [(place.x - place.box.x) / place.box.width, (place.y - place.box.y) / place.box.height],
  );
}

for (const [way, head] of Object.entries({
  "its import": '<script type="module" src="/dist/board.js"></script>',
  "the loader": '<script type="module" src="/dist/auto.js"></script>',
})) {
  test(`through ${way}, a board is under 20 kB in brotli and has no wasm`, async () => {
    requests.length = 0;
    const page = await open(SMALL_BOARD, { head });
    await page.waitForFunction(() => v.pointRect?.({ x: 0, y: 0 }));
    assert.deepEqual([await seenAt(page, 0, 0), await seenAt(page, 1, 0)], ["black", "white"]);
    const files = requests.filter((path) => path.startsWith("/dist/")).map((path) => readFileSync(`.${path}`));
    const bytes = files.reduce((sum, file) => sum + brotliCompressSync(file).length, 0);
    assert.ok(bytes < 20_000, `${bytes} bytes`);
    assert.ok(!requests.some((path) => path.endsWith(".wasm")) && !files.some((file) => file.includes("WebAssembly")));
  });
}

test("a position has the pixels that the core's figure of it has, at every size and crop", async () => {
  const page = await open(
    '<sgf-board id="v" coordinates></sgf-board><sgf-diagram id="d" coordinates>(;)</sgf-diagram>',
    {
      head: `${EDITOR}<style>#v, #d { --sgf-point-size: 12px; position: absolute; top: 0; left: 0 }</style>`,
    },
  );
  const squares = [1, 2, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 19, 26, 52].map((size) => [size, size, "none"]);
  const others = [
    [19, 9, "none"],
    [5, 19, "none"],
    [15, 16, "none"],
    [17, 21, "none"],
    [19, 19, "k10 : A19"],
    [19, 19, "C3:F8"],
    [30, 12, "Y1:AC9"],
  ];
  const different = await page.evaluate(
    async (cases) => {
      const different = [];
      for (const [width, height, crop] of cases) {
        d.crop = v.crop = crop;
        await d.load(`(;SZ[${width === height ? width : `${width}:${height}`}]AB[aa]${width > 3 ? "AW[dc]" : ""})`);
        v.position = { width, height, stones: d.game.position.stones };
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const [ours, theirs] = [v, d].map(({ shadowRoot }) => shadowRoot.querySelector("canvas").toDataURL());
        if (ours !== theirs || ours.length < 100) different.push([width, height, crop]);
      }
      return different;
    },
    [...squares, ...others],
  );
  assert.deepEqual(different, []);
});

test("a board takes clicks, taps and keys, and speaks", async () => {
  const page = await open(SMALL_BOARD, PHONE);
  await listen(page, "sgf-point");
  await page.evaluate(() => {
    const point = { x: 4, y: 3 };
    v.shapes = [
      { type: "triangle", point },
      { type: "label", point, text: "A" },
      { type: "stone", point, stone: "W" },
      { type: "heat", point, value: 0.4 },
    ];
  });
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowUp");
  assert.equal(await spoken(page), "E5, empty");
  await page.keyboard.press("ArrowUp");
  assert.equal(await spoken(page), "E6, empty, triangle, A, faint white stone, heat 40%");
  await page.keyboard.press("Enter");
  const { x, y, box } = await spot(page, 0, 0);
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(box.x + 2, box.y + 2);
  assert.deepEqual(await heard(page), ["4,3", "0,0"]);
  await page.evaluate(() => {
    v.position.stones[80] = 2;
    v.position = { ...v.position };
  });
  assert.deepEqual([await spoken(page), await seenAt(page, 8, 8)], ["J1, White", "white"]);
  assert.ok(box.x + box.width <= 360);
  assert.deepEqual(await axeViolations(page), []);
});

test("a cursor that a smaller board has left behind chooses no point", async () => {
  const page = await open('<sgf-board id="v"></sgf-board>');
  await listen(page, "sgf-point");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await page.evaluate(() => Object.assign(v, { position: { width: 5, height: 5, stones: new Uint8Array(25) } }));
  assert.equal(await page.locator(".cursor").isVisible(), false);
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await heard(page), ["2,2"]);
});

test("a position or a shape that makes no sense throws, names its fault and changes nothing", async () => {
  const page = await open(SMALL_BOARD);
  const before = await pixelsOf(page);
  const point = { x: 1, y: 1 };
  for (const [name, value, expected] of [
    ["position", { width: 53, height: 1, stones: [] }, /^position.width must be a whole number from 1 to 52/],
    ["position", { stones: [0] }, /^position.width/],
    ["position", "(;)", /^position.width/],
    [
      "position",
      {
        width: 2,
        height: 2,
        stones: [
          [0, 0],
          [0, 0],
        ],
      },
      /^position.stones must be 4 numbers/,
    ],
    ["position", { width: 2, height: 1, stones: [1, -1] }, /^position.stones\[1\] must be 0 \(empty\)/],
    ["shapes", { type: "circle", point }, /^shapes must be an array/],
    ["shapes", [null], /^shapes\[0\].type must be one of circle, /],
    [
      "shapes",
      [
        { type: "circle", point },
        { type: "circle", point: [1, 1] },
      ],
      /^shapes\[1\].point must be { x, y }/,
    ],
    ["shapes", [{ type: "arrow", from: point }], /^shapes\[0\].to /],
    ["shapes", [{ type: "label", point }], /^shapes\[0\].text /],
    ["shapes", [{ type: "stone", point, stone: 1 }], /^shapes\[0\].stone /],
    ["shapes", [{ type: "stone", point, stone: "B", opacity: 50 }], /^shapes\[0\].opacity /],
    ["shapes", [{ type: "heat", point, value: Number.NaN }], /^shapes\[0\].value must be from 0 to 1/],
    ["shapes", [{ type: "cross", point, color: "reddish" }], /^shapes\[0\].color must be a CSS colour/],
  ]) {
    const [code, message] = await page.evaluate(
      ([name, value]) => {
        try {
          v[name] = value;
          return [];
        } catch ({ code, message }) {
          return [code, message];
        }
      },
      [name, value],
    );
    assert.equal(code, "bad-option");
    assert.match(message, expected);
  }
  assert.deepEqual(await page.evaluate(() => [v.position.width, v.shapes]), [9, []]);
  assert.equal(await pixelsOf(page), before);
});

test("an attribute that makes no sense is shown and reported once, until it is put right", async () => {
  const page = await open(SMALL_BOARD);
  for (const [name, value] of [
    ["crop", "A19:K10"],
    ["crop", "auto"],
    ["orientation", "45"],
    ["coordinate-style", "roman"],
  ]) {
    await page.evaluate(([name, value]) => v.setAttribute(name, value), [name, value]);
    await page.evaluate(() => Object.assign(v, { shapes: [] }));
    assert.match(await page.getByRole("alert").innerText(), new RegExp(`^${name} cannot be “${value}”: use `));
    assert.deepEqual(await page.evaluate(() => [events.splice(0), v.pointRect({ x: 0, y: 0 })]), [
      [{ type: "sgf-error", code: "bad-option" }],
      null,
    ]);
    await page.evaluate((name) => v.removeAttribute(name), name);
    assert.equal(await seenAt(page, 0, 0), "black");
  }
  // A crop and the position that it needs may come in either order.
  await page.evaluate(() => Object.assign(v, { crop: "A19:K10", position: null }));
  assert.deepEqual(await page.evaluate(() => events), []);
});

for (const [tag, body] of Object.entries(ELEMENTS)) {
  test(`<${tag}> draws shapes, places its points and reports the pointer`, async () => {
    const page = await open(body, { head: `${EDITOR}<style>:root { --brand: #00f }</style>` });
    const plain = await pixelsOf(page);
    const show = (shapes) => page.evaluate((shapes) => void Object.assign(v, { shapes }), shapes);
    const point = { x: 2, y: 6 };
    const marks = ["circle", "square", "triangle", "cross", "selected", "blackTerritory", "whiteTerritory"];
    const pictures = new Set([plain]);
    const each = [
      ...marks.map((type) => ({ type, point })),
      { type: "label", point, text: "<b>" },
      { type: "line", from: point, to: { x: 5, y: 5 } },
      { type: "arrow", from: point, to: { x: 5, y: 5 } },
      { type: "stone", point, stone: "B" },
      { type: "heat", point, value: 0.5 },
      { type: "heat", point: { x: 0, y: 0 }, value: 0.5 },
    ].flatMap((shape) => [shape, { ...shape, color: "green" }]);
    for (const shape of each) {
      await show([shape]);
      pictures.add(await pixelsOf(page));
    }
    // In a colour of their own, the two territories differ in nothing.
    assert.equal(pictures.size, each.length);
    await show([
      { type: "circle", point: { x: 9, y: 0 } },
      { type: "circle", point: { x: -1, y: 3 } },
    ]);
    assert.equal(await pixelsOf(page), plain);

    await show([{ type: "heat", point, value: 1, color: "var(--brand)" }]);
    await page.evaluate(() => v.game?.next());
    const [red, , blue] = await colorAt(page, 2, 6);
    assert.ok(red < 60 && blue > 200, `${red} ${blue}`);
    if (tag !== "sgf-board") assert.doesNotMatch(await page.evaluate(() => v.game.toSGF()), /cg/);

    const { x, y, step } = await spot(page, 2, 6);
    const rect = await page.evaluate((point) => v.pointRect(point).toJSON(), point);
    const misses = [rect.x + rect.width / 2 - x, rect.y + rect.height / 2 - y, rect.width - step, rect.height - step];
    assert.ok(
      misses.every((miss) => Math.abs(miss) < 3),
      String(misses),
    );
    assert.equal(await page.evaluate(() => v.pointRect({ x: 9, y: 0 })), null);

    await listen(page, "sgf-hover");
    for (const across of [0, 2, step, -4 * step]) await page.mouse.move(x + across, y);
    assert.deepEqual(await heard(page), ["2,6", "3,6", null]);
  });
}

test("a whole heat map, which is drawn afresh, leaves nothing behind", async () => {
  const page = await open(viewer("(;SZ[19]AB[aa][dd]AW[ee]TR[dd]LB[gg:A])"));
  const show = (from, to, step) =>
    page.evaluate(
      ([from, to, step]) => {
        const heat = (_, at) => ({ type: "heat", point: { x: at % 19, y: Math.floor(at / 19) }, value: at / 361 });
        for (let count = from; count <= to; count += step) v.shapes = Array.from({ length: count }, heat);
      },
      [from, to, step],
    );
  const plain = await pixelsOf(page);
  await show(19, 95, 19);
  const byRows = await pixelsOf(page);
  await show(361, 361, 1);
  assert.ok((await pixelsOf(page)) !== byRows);
  await show(95, 95, 1);
  assert.ok((await pixelsOf(page)) === byRows);
  await show(0, 0, 1);
  assert.ok((await pixelsOf(page)) === plain);
});

test("shapes that were set before the script came are drawn, and outlast the record", async () => {
  const early = '<script>v.shapes = [{ type: "stone", point: { x: 7, y: 7 }, stone: "B", opacity: 1 }]</script>';
  const page = await open(viewer(SMALL_GAME) + early);
  assert.equal(await seenAt(page, 7, 7), "black");
  await page.evaluate(() => v.load("(;SZ[9])"));
  assert.equal(await seenAt(page, 7, 7), "black");
  await page.evaluate(() => void Object.assign(v, { shapes: null }));
  assert.equal(await seenAt(page, 7, 7), "wood");
});

test("the keyboard's cursor hovers, and speaks of shapes in a viewer", async () => {
  const page = await open(viewer(SMALL_GAME));
  await listen(page, "sgf-hover");
  await page.evaluate(() => void Object.assign(v, { shapes: [{ type: "cross", point: { x: 5, y: 4 } }] }));
  await page.getByRole("application").focus();
  for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await spoken(page), "F5, empty, cross");
  await page.keyboard.press("Escape");
  assert.deepEqual(await heard(page), ["4,4", "5,4", null]);
});

test("a readonly viewer tries no move, but reports the point and follows the record", async () => {
  const page = await open(viewer(SMALL_GAME, 'readonly move="3"'));
  await listen(page, "sgf-point");
  await clickPoint(page, 7, 7);
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  assert.deepEqual([await pathOf(page), await heard(page)], ["3", ["7,7", "0,2"]]);
  assert.equal(await page.locator(".preview,.toast").count(), 0);
  await clickPoint(page, 6, 2);
  assert.equal(await page.evaluate(() => v.game.node.name), "Aside");
  await button(page, "More").click();
  assert.equal(await menuItem(page, "Pass").count(), 0);
  await page.keyboard.press("Escape");
  await page.evaluate(() => void Object.assign(v, { readonly: false }));
  await clickPoint(page, 7, 7);
  assert.equal(await page.evaluate(() => v.game.node.tried), true);
});

test("a readonly problem takes no answer, and a readonly editor no click or drag", async () => {
  const problem = viewer("(;SZ[9]AW[bb];B[cc]C[RIGHT])", 'readonly mode="problem" crop="none"', "p");
  const page = await open(`<sgf-editor id="v" readonly>${RECORD}</sgf-editor>${problem}`, { head: EDITOR });
  const before = await page.evaluate(() => v.value);
  await clickPoint(page, 7, 7);
  await page.keyboard.press("Control+e");
  const { x, y, step } = await spot(page, 2, 2);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 2 * step, y, { steps: 3 });
  await page.mouse.up();
  assert.equal(await page.evaluate(() => v.value), before);
  await page.locator("#p [part=board]").scrollIntoViewIfNeeded();
  await settled(page);
  await clickPoint(page, 2, 2, { id: "p" });
  assert.equal(await page.evaluate(() => p.game.path), "0");
});
