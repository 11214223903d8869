// Still pictures beside the canvas, judged by screenshots, under the custom properties.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import MarkdownIt from "markdown-it";
import plugin from "sgf-viewer/markdown-it";
import { readPng } from "../support/pictures.mjs";
import { button, downloadFrom, menuItem, open, replies, settled, viewer } from "./support.mjs";

const RECORD = `(;SZ[7:6]AB[aa][ba][ca][fe]AW[ab][bb][cb][ff];B[dd];W[ed]
LB[ba:8][bb:8][ac:a]TR[ca][cb][bc]TB[ff][gf]AR[ae:cf]DD[ga:gb])`;
const COLORS = "--sgf-board:#206040;--sgf-line:#fff;--sgf-black:#ffd800;--sgf-white:#102080";
const square = (color) =>
  `url("data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z" fill="${color}"/></svg>`)}")`;
const IMAGES = `--sgf-board-image:${square("#00f")};--sgf-black-image:${square("#800")};--sgf-white-image:${square("#0ff")}`;
const SCRIPT = '<script src="/dist/sgf-viewer.js" defer></script>';

const fence = (words, text = RECORD) => new MarkdownIt().use(plugin).render(`~~~sgf ${words}\n${text}\n~~~`);
const pair = (words = "") => fence(`id=still move=2 ${words}`) + fence(`id=v live move=2 moves=none ${words}`);

/** The same picture comes first, hidden, and then in other colours. Neither may affect the one under test. */
function openPair(style, words, options) {
  const others = `<div hidden>${fence("move=2")}</div><div style="--sgf-black:red;height:8px;overflow:hidden">${fence("move=2")}</div>`;
  const head = `${SCRIPT}<style>#site{${style}} svg{display:block} #still{height:220px}</style>`;
  return open(`${others}<div id="site">${pair(words)}</div>`, { head, deviceScaleFactor: 2, ...options });
}

const shot = async (page, selector) => readPng(await page.locator(selector).screenshot());
const both = async (page) => [await shot(page, "#still svg"), await shot(page, "#v [part=board]")];
/** At 56 pixels between lines. */
const colorAt = (picture, x, y) => picture.rgb(Math.round((x + 0.7) * 56), Math.round((y + 0.7) * 56));
const distance = (a, b) => Math.max(...a.map((value, channel) => Math.abs(value - b[channel])));

function assertNear(color, expected, tolerance = 30) {
  assert.ok(distance(color, expected) <= tolerance, `${color} is not near ${expected}`);
}

/** The greatest difference in the mean colour of any block of 28 pixels, which lets edges be smoothed differently. */
function unlikeness(a, b) {
  assert.ok(Math.abs(a.width - b.width) <= 2 && Math.abs(a.height - b.height) <= 2, "the sizes differ");
  const mean = (picture, left, top) => {
    const pixels = Array.from({ length: 28 * 28 }, (_, at) => picture.rgb(left + (at % 28), top + Math.floor(at / 28)));
    return [0, 1, 2].map((channel) => pixels.reduce((sum, pixel) => sum + pixel[channel], 0) / pixels.length);
  };
  let worst = 0;
  for (let top = 4; top + 32 < a.height; top += 28) {
    for (let left = 4; left + 32 < a.width; left += 28)
      worst = Math.max(worst, distance(mean(a, left, top), mean(b, left, top)));
  }
  return worst;
}

for (const [name, style, words, options] of [
  ["by default", "", "coordinates"],
  ["on a dark system", "", "", { colorScheme: "dark" }],
  ["in the wood theme on a dark system", "", "theme=wood", { colorScheme: "dark" }],
  ["in the print theme", IMAGES, "theme=print"],
  ["in a site's colours", COLORS],
  ["with images", IMAGES],
  ["turned", IMAGES, 'orientation="90 mirrored" coordinates coordinate-style=numbers crop=A6:F1'],
]) {
  test(`a still picture and the canvas look alike ${name}`, async () => {
    const difference = unlikeness(...(await both(await openPair(style, words, options))));
    assert.ok(difference < 22, `${difference}`);
  });
}

test("a site's colours reach the stones, leave no grain, and keep numbers readable", async () => {
  for (const picture of await both(await openPair(COLORS))) {
    const margin = Array.from({ length: 300 }, (_, x) => String(picture.rgb(20 + x, 4)));
    assert.deepEqual([...new Set(margin)], ["32,96,64"]);
    assertNear(colorAt(picture, 0.15, 0.15), [255, 216, 0]);
    assertNear(colorAt(picture, 0, 1), [16, 32, 128]);
    const across = (y) => Array.from({ length: 21 }, (_, at) => colorAt(picture, 1, y + (at - 10) / 50));
    assert.ok(across(0).some((color) => distance(color, [0, 0, 0]) < 40));
    assert.ok(across(1).some((color) => distance(color, [255, 255, 255]) < 40));
  }
});

test("wood has grain and shaded stones, and print has neither", async () => {
  for (const theme of ["wood", "print"]) {
    for (const picture of await both(await openPair("", `theme=${theme}`))) {
      const shades = new Set(Array.from({ length: 300 }, (_, x) => String(picture.rgb(20 + x, 4))));
      const gloss = distance(colorAt(picture, -0.17, -0.17), colorAt(picture, 0.25, 0.25));
      assert.deepEqual([shades.size > 1, gloss > 30], [theme === "wood", theme === "wood"]);
    }
  }
});

test("each property is followed when it changes, and an image that fails leaves the colour", async () => {
  const page = await openPair("");
  for (const [property, value, [x, y], expected] of [
    ["black", "#f00", [0.15, 0.15], [255, 0, 0]],
    ["white", "#0f0", [0, 1], [0, 255, 0]],
    ["black-image", square("#00f"), [0, 0], [0, 0, 255]],
    ["white-image", square("#f0f"), [0, 1], [255, 0, 255]],
    ["board-image", "linear-gradient(#0ff, #0ff)", [4.5, 0.5], [0, 255, 255]],
    ["black-image", "url(/absent.png)", [0.15, 0.15], [255, 0, 0]],
  ]) {
    const before = await page.locator("#v canvas").evaluateHandle((canvas) => canvas);
    await page.evaluate(
      ([canvas, property, value]) =>
        new Promise((done) => {
          canvas.addEventListener("transitionend", done, { once: true });
          site.style.setProperty(`--sgf-${property}`, value);
        }),
      [before, property, value],
    );
    await settled(page);
    for (const picture of await both(page)) assertNear(colorAt(picture, x, y), expected);
  }
});

test("under forced colours the canvas is flat, black on white, whatever the site says", async () => {
  const page = await openPair(`${COLORS};${IMAGES}`, "", { forcedColors: "active" });
  const picture = await shot(page, "#v [part=board]");
  assert.deepEqual(
    [colorAt(picture, -0.17, -0.17), colorAt(picture, 0.2, 1.2), colorAt(picture, 4.5, 0.5)].map(String),
    ["0,0,0", "255,255,255", "255,255,255"],
  );
});

test("a still picture takes the colours under a policy that forbids inline styles", async () => {
  replies.set("/site.css", { body: `main{${COLORS}}`, headers: { "content-type": "text/css" } });
  const headers = { "content-security-policy": "default-src 'self'" };
  const head = '<link rel="stylesheet" href="/site.css">';
  const picture = await shot(await open(fence("move=2"), { head, headers, deviceScaleFactor: 2 }), "svg");
  assertNear(colorAt(picture, 4.5, 0.5), [32, 96, 64], 0);
  assertNear(colorAt(picture, 0.15, 0.15), [255, 216, 0]);
});

test("saved pictures stand alone: the SVG has plain colours, and the PNG no image", async () => {
  const page = await open(viewer(RECORD), { head: `${SCRIPT}<style>main{${COLORS};${IMAGES}}</style>` });
  const save = async (format) => {
    await button(page, "More").click();
    return (await downloadFrom(page, () => menuItem(page, `Save ${format}`).click())).bytes;
  };
  assert.doesNotMatch(String(await save("SVG")), /var\(|url\(|style|foreignObject| id=/);
  assertNear(readPng(await save("PNG")).rgb(2, 2), [32, 96, 64], 0);
});

test("a picture of a whole game is small", () => {
  const html = fence("move=last coordinates", readFileSync("www/apps/demo/game.sgf", "utf8"));
  assert.ok(html.length < 25_000 && gzipSync(html).length < 3000, `${html.length}, ${gzipSync(html).length}`);
});
