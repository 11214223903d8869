// A press on a poster, while the files that it waits for are held back.
import assert from "node:assert/strict";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import plugin from "sgf-viewer/markdown-it";
import {
  axeViolations,
  button,
  eventsOf,
  newPage,
  PHONE,
  pageOf,
  pathOf,
  replies,
  SMALL_GAME,
  server,
} from "./support.mjs";

const LOADER = '<script type="module" src="/dist/auto.js"></script>';
const SCRIPT = '<script src="/dist/sgf-viewer.js" defer></script>';
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'unsafe-inline'";

const fence = (words = "", sgf = SMALL_GAME) =>
  new MarkdownIt().use(plugin, { live: true }).render(`~~~sgf id=v ${words}\n${sgf}\n~~~`);

/** Resolves once a file that matches `held` has been asked for. `release` lets them come, and waits for the board. */
async function openHolding(held, head, body, options) {
  const page = await newPage(options);
  let letGo;
  const released = new Promise((resolve) => (letGo = resolve));
  await page.route(held, (route) => released.then(() => route.continue()));
  replies.set("/poster.html", { body: pageOf(body, head), headers: { "content-security-policy": POLICY } });
  await Promise.all([page.waitForRequest(held), page.goto(`${server.url}/poster.html`, { waitUntil: "commit" })]);
  await page.locator("[slot=poster] svg").waitFor();
  const release = async () => {
    letGo();
    await page.evaluate(() => customElements.whenDefined("sgf-viewer").then(() => v.ready));
  };
  return { page, release };
}

async function press(page, ...names) {
  for (const name of names) await page.locator(`[data-control=${name}]`).click();
}

for (const [what, held, head, body = fence()] of [
  ["the loader", /auto\.js/, LOADER],
  ["the loader's parts", /auto\/sgf-viewer\.js/, LOADER],
  ["the wasm", /\.wasm$/, LOADER],
  ["the deferred script", /sgf-viewer\.js/, SCRIPT],
  ["the record", /held\.sgf/, SCRIPT, fence().replace(/source="[^"]*"/, 'src="/held.sgf"')],
]) {
  test(`presses count during the wait for ${what}`, async () => {
    replies.set("/held.sgf", { body: SMALL_GAME });
    const { page, release } = await openHolding(held, head, body);
    await press(page, "next", "next", "next", "previous");
    await release();
    assert.equal(await pathOf(page), "2");
    await page.evaluate(() => v.load("(;;B[aa];W[bb])"));
    assert.equal(await pathOf(page), "0");
  });
}

test("before any script, a tap is where the real button will be, and a sixth undoes nothing", async () => {
  const { page, release } = await openHolding(/sgf-viewer\.js/, SCRIPT, fence(), PHONE);
  const { x, y, width, height } = await page.locator("[data-control=next]").boundingBox();
  for (let count = 0; count < 6; count++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await release();
  assert.equal(await pathOf(page), "5");
  const real = await button(page, "Next move").boundingBox();
  assert.ok(Math.abs(real.x - x) < 4 && Math.abs(real.y - y) < height / 2, JSON.stringify([real, x, y]));
});

test("the keyboard presses too, and its focus passes to the real button", async () => {
  const { page, release } = await openHolding(/sgf-viewer\.js/, SCRIPT, fence("move=2"));
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await release();
  await page.keyboard.press("Enter");
  assert.equal(await pathOf(page), "4");
});

test("a poster has a comment's words without their Markdown", () => {
  assert.match(fence("", "(;SZ[9]C[Play **here** now.])"), />Play here now\.</);
});

test("a poster passes axe, and one that was not pressed changes nothing", async () => {
  const { page, release } = await openHolding(/auto\/sgf-viewer\.js/, LOADER, fence("move=2"));
  assert.deepEqual(await axeViolations(page), []);
  await page.keyboard.press("Tab");
  await release();
  assert.deepEqual([await pathOf(page), await eventsOf(page, "sgf-navigate")], ["2", []]);
});

test("a press on a problem's point is its answer, unless the problem may be turned", async () => {
  for (const [words, verdicts] of [
    ["", [true]],
    ["vary", []],
  ]) {
    const problem = fence(`mode=problem crop=none ${words}`, "(;SZ[9]AW[bb](;B[hg]C[RIGHT])(;B[aa]))");
    const { page, release } = await openHolding(/auto\/sgf-viewer\.js/, LOADER, problem);
    const { x, y, width } = await page.locator("[slot=poster] svg").boundingBox();
    await page.mouse.click(x + width * 0.835, y + width * 0.735);
    await release();
    assert.deepEqual(
      (await eventsOf(page, "sgf-verdict")).map(({ correct }) => correct),
      verdicts,
    );
  }
});
