// Reading a host's pages in Chromium, and the records that every host is given.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";
import { root } from "../../scripts/run.mjs";
import { ensureBrowser } from "../../scripts/setup.mjs";

export const MARKUP = `<script>window.ran=1</script><img src=x onerror="window.ran=1">`;
export const DIAGRAM = `$$B A [Snapback] -- it's "simple"...
$$ +------------
$$ | 1 2 O X . .
$$ | O O O X a .
$$ | X X X X . .
$$ [a|Throw in]`;
export const GAME = readFileSync(join(root, "www", "apps", "demo", "game.sgf"));
export const SHIFT_JIS_GAME = Buffer.from("(;CA[Shift_JIS]SZ[9]C[\x88\xcd\x8c\xe9];B[ee])", "latin1");
/** The answer is the centre of the board. */
export const PROBLEM = "(;SZ[9]AW[cb]AB[cc]C[Black to play](;B[aa];W[ba])(;B[ee]C[RIGHT Well done]))";

const browser = await chromium.launch({ executablePath: ensureBrowser("chromium") });
const readers = [];
/** The errors and warnings of every page that was read. */
export const complaints = [];
afterEach(() => Promise.all(readers.splice(0).map((page) => page.context().close())));
after(() => browser.close());

/** A visitor with cookies of their own, who asks no other site for avatars or emoji. */
export async function newVisitor(options = {}) {
  const context = await browser.newContext({ viewport: { width: 1100, height: 900 }, ...options });
  context.setDefaultTimeout(30_000);
  await context.route(
    (url) => url.hostname !== "127.0.0.1",
    (route) => route.abort(),
  );
  return context.newPage();
}

/** Opens a page without logging in, and waits for its boards. */
export async function read(url, options = {}) {
  const page = await newVisitor(options);
  readers.push(page);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    const isComplaint = /warning|error/.test(message.type()) && !message.location().url.endsWith("/favicon.ico");
    // Reading the canvas is the tests' own doing.
    if (isComplaint && !message.text().includes("willReadFrequently")) complaints.push(message.text());
  });
  await page.goto(url);
  if (options.javaScriptEnabled === false) return page;
  // The loader defines an element only once one is near.
  for (const board of await page.locator("sgf-viewer,sgf-diagram").elementHandles()) {
    await board.evaluate((board) => {
      board.scrollIntoView();
      return customElements.whenDefined(board.localName).then(() => {});
    });
  }
  await page.evaluate(() =>
    Promise.allSettled([...document.querySelectorAll("sgf-viewer,sgf-diagram")].map((element) => element.ready)),
  );
  return page;
}

export const sourcesOf = (page) =>
  page.locator("[source]").evaluateAll((elements) => elements.map((element) => element.getAttribute("source")));
export const attributeNames = (element) => element.evaluate((element) => element.getAttributeNames().sort());

/** Waits until the element's first board has pixels as dark as a black stone. */
export async function assertDrawn(element) {
  const board = element.locator("[part=board]").first();
  await board.scrollIntoViewIfNeeded();
  const hasBlackStone = (canvas) =>
    canvas.width * canvas.height > 0 &&
    new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer).some(
      (pixel) => pixel >>> 24 === 255 && (pixel & 255) < 40,
    );
  await element.page().waitForFunction(hasBlackStone, await board.elementHandle());
}

export async function assertSteps(viewer) {
  const moveNumber = () => viewer.evaluate(({ game }) => game.node.moveNumber);
  const before = await moveNumber();
  await viewer.getByRole("button", { name: "Next move", exact: true }).click();
  assert.equal(await moveNumber(), before + 1);
}

/** For `PROBLEM`, with neither crop nor coordinates. */
export async function assertSolvable(viewer) {
  await viewer.evaluate((viewer) =>
    viewer.addEventListener("sgf-verdict", ({ detail }) => viewer.setAttribute("data-correct", detail.correct)),
  );
  await viewer.locator("[part=board]").click();
  await viewer.and(viewer.page().locator("[data-correct=true]")).getByText("Well done").first().waitFor();
}

export async function assertNoMarkupRan(page) {
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.equal(await page.locator("img[src=x], [onclick*=ran]").count(), 0);
}

/** What was fetched of the plugin's files, but for chunks, once the page has stopped asking. A version is shown as V. */
export async function assetsFetched(page) {
  await page.waitForLoadState("networkidle");
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = urls.flatMap((url) => /viewer\/assets\/(?!chunks)(.*)/i.exec(url)?.[1] ?? []);
  return files.map((file) => file.replace(/\?(ver=)?[\da-f]{8}$/, "?V")).sort();
}
