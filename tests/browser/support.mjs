// What the browser tests share: a server for their pages, and Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";
import { root } from "../../scripts/run.mjs";
import { serve } from "../../scripts/serve.mjs";
import { ensureBrowser } from "../../scripts/setup.mjs";

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** A capture, a fork with a pass and a setup variation, and a comment with a coordinate. */
export const SMALL_GAME = `(;SZ[9]PB[Ada Pebble]BR[3k]PW[Bo Slate]EV[Spring Cup]KM[6.5]RE[W+2.5]
;B[ba]BL[95];W[aa]BM[2];B[ab]C[Taken. Now E5 is big.]
(;W[ee];B[gg];W[cg]C[End])(;W[gc]N[Aside];B[gd])(;W[])(;AW[ii]))`;

/** What the server gives for a path, beside dist/ and the demo. */
export const replies = new Map();
export const requests = [];
export const server = await serve(
  { "/dist/": join(root, "dist"), "/": join(root, "www", "apps", "demo") },
  {
    intercept(path) {
      requests.push(path);
      return replies.get(path);
    },
  },
);
export const browser = await chromium.launch({
  executablePath: ensureBrowser("chromium"),
});

const uncaught = [];
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(uncaught.splice(0), []);
});
after(async () => {
  await browser.close();
  server.close();
});

export async function newPage(options = {}) {
  const context = await browser.newContext({ viewport: { width: 1000, height: 800 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => uncaught.push(error.message));
  await page.addInitScript(() => {
    window.events = [];
    for (const type of ["sgf-load", "sgf-navigate", "sgf-error", "sgf-verdict", "sgf-update"]) {
      addEventListener(type, ({ detail: { game, error, ...rest } }) =>
        events.push({ type, ...rest, ...(error && { code: error.code }) }),
      );
    }
  });
  return page;
}

export function settled(page) {
  return page.evaluate(async () => {
    await Promise.allSettled(
      [...document.querySelectorAll("sgf-viewer,sgf-diagram,sgf-editor")].map((element) => element.ready),
    );
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  });
}

export function pageOf(body, head = '<script src="/dist/sgf-viewer.js" defer></script>') {
  return `<!doctype html><html lang="en"><title>Test</title><meta name="viewport" content="width=device-width">${head}<main><h1 hidden>Test</h1>${body}</main>`;
}

/** Opens a path, or a page with this body, and waits for its elements. */
export async function open(body, { headers, head, ...options } = {}) {
  const path = body.startsWith("/") ? body : `/page-${replies.size}.html`;
  if (path !== body) replies.set(path, { body: pageOf(body, head), headers });
  const page = await newPage(options);
  await page.goto(server.url + path);
  await settled(page);
  return page;
}

/** The element has the id `v`, and so is a global in the page. */
export function viewer(sgf, attributes = "", id = "v") {
  return `<sgf-viewer id="${id}" ${attributes}><script type="application/x-go-sgf">${sgf}</script></sgf-viewer>`;
}

export const pathOf = (page) => page.evaluate(() => v.game.path);
export const eventsOf = (page, type) => page.evaluate((type) => events.filter((event) => event.type === type), type);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const menuItem = (page, name) => page.locator("[role^=menuitem]", { hasText: name });
export const spoken = (page) => page.locator("#v .unseen").textContent();

/** Where a point is on a board that has coordinates and shows `columns` by `rows` points. Written apart from the product's own sums. */
export async function spot(page, x, y, { columns = 9, rows = columns, id = "v" } = {}) {
  const canvas = page.locator(`#${id} [part=board]`);
  const box = await canvas.boundingBox();
  const step = box.width / (columns + 0.95);
  assert.ok(Math.abs(box.height - step * (rows + 0.95)) < 2, "the board has another shape");
  return { canvas, step, x: box.x + (x + 1.25) * step, y: box.y + (y + 1.25) * step, box };
}

export async function clickPoint(page, x, y, board) {
  const place = await spot(page, x, y, board);
  await page.mouse.click(place.x, place.y);
}

/** "black", "white" or "wood", by the pixels between a point's centre and the rim of its stone. */
export async function seenAt(page, x, y, board) {
  const place = await spot(page, x, y, board);
  const [red, , blue] = await place.canvas.evaluate(
    (canvas, [across, down]) => [
      ...canvas.getContext("2d").getImageData(across * canvas.width, down * canvas.height, 1, 1).data,
    ],
    [
      (place.x - place.box.x + place.step * 0.26) / place.box.width,
      (place.y - place.box.y - place.step * 0.26) / place.box.height,
    ],
  );
  return red < 90 ? "black" : red - blue > 50 ? "wood" : "white";
}

export const pixelsOf = (page, id = "v") =>
  page.locator(`#${id} [part=board]`).evaluate((canvas) => canvas.toDataURL());

export async function downloadFrom(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function axeViolations(page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate(() => axe.run({ rules: { "page-has-heading-one": { enabled: false } } }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
