// The offline page's “Picture…” dialog, judged by the pixels that it saves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CAPTURE, differences, hasInk, readGif, readPng, stoneAt } from "../support/pictures.mjs";
import { axeViolations, button, downloadFrom, newPage, PHONE } from "./support.mjs";
import { command, inBar } from "./workbench-support.mjs";

const OFFLINE = new URL("../../dist/offline.html", import.meta.url).href;
const BOARD = { coordinates: true };

async function openRecord(sgf, options) {
  const page = await newPage(options);
  await page.goto(OFFLINE);
  await page.locator("#picker").setInputFiles({ name: "game.sgf", mimeType: "text/plain", buffer: Buffer.from(sgf) });
  await page.locator("sgf-viewer").waitFor();
  return page;
}

const field = (page, name) => page.getByRole("spinbutton", { name });
const save = (page, format) => downloadFrom(page, () => button(page, `Save ${format}`).click());

test("a PNG and a GIF by keyboard, with no request, and the viewer stays where it is", async () => {
  const page = await openRecord(CAPTURE);
  const asked = [];
  page.on("request", (request) => request.url().startsWith("data:") || asked.push(request.url()));
  await page.keyboard.press("End");
  await page.evaluate(() => events.splice(0));
  await (await inBar(page, "Picture…")).press("Enter");
  const still = await downloadFrom(page, () => page.keyboard.press("Enter"));
  const picture = readPng(still.bytes);
  assert.deepEqual([still.name, picture.width, picture.height], ["game-5.png", 1200, 1200]);
  assert.deepEqual([stoneAt(picture, 0, 0, BOARD), stoneAt(picture, 4, 4, BOARD)], ["wood", "white"]);

  assert.equal(await page.evaluate(() => document.activeElement.textContent.trim()), "Share");
  await (await inBar(page, "Picture…")).press("Enter");
  for (const key of ["ArrowRight", "Tab", "2"]) await page.keyboard.press(key);
  assert.deepEqual(await axeViolations(page), []);
  const moving = await downloadFrom(page, () => page.keyboard.press("Enter"));
  const { width, loops, frames } = readGif(moving.bytes);
  assert.deepEqual([moving.name, width, loops], ["game-2-5.gif", 600, true]);
  assert.equal(frames.map((frame) => stoneAt(frame, 0, 0, BOARD)).join(" "), "wood white wood wood wood");
  assert.deepEqual([hasInk(frames[3], 4, 4, BOARD), hasInk(frames[4], 4, 4, BOARD)], [true, false]);
  assert.deepEqual([asked, await page.evaluate(() => events)], [[], []]);
});

test("a GIF is turned as the reader has turned the board", async () => {
  const page = await openRecord("(;SZ[9];B[ba];W[gc]CR[gc])");
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Turn the board" }).click();
  await command(page, "Picture…");
  await page.getByText("A run of moves").click();
  const last = readGif((await save(page, "GIF")).bytes).frames.at(-1);
  const stones = [stoneAt(last, 8, 1, BOARD), stoneAt(last, 6, 6, BOARD), stoneAt(last, 6, 2, BOARD)];
  assert.deepEqual(stones, ["black", "white", "wood"]);
});

test("on a phone, a GIF of tried moves ends as the PNG looks", async () => {
  const page = await openRecord(CAPTURE, PHONE);
  await page.evaluate(() => {
    const { game } = document.querySelector("sgf-viewer");
    game.goToMove(3);
    game.play({ x: 2, y: 6 });
  });
  await command(page, "Picture…");
  await field(page, "Width").fill("450");
  const still = readPng((await save(page, "PNG")).bytes);
  await command(page, "Picture…");
  await page.getByText("A run of moves").tap();
  await field(page, "Width").fill("450");
  await page.getByLabel("Speed").selectOption("300");
  const { x, width } = await page.getByRole("dialog").boundingBox();
  assert.ok(x >= 0 && x + width <= 360);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const { frames } = readGif((await save(page, "GIF")).bytes);
  assert.deepEqual([frames.length, frames[0].delay, stoneAt(frames[4], 2, 6, BOARD)], [5, 300, "white"]);
  assert.ok(differences(still, frames[4]) < 20);
});

test("a failure is told in the dialog, and cancelling saves nothing", async () => {
  const page = await openRecord(`(;SZ[9]${";B[aa];W[bb]".repeat(1100)})`);
  const saved = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  await command(page, "Picture…");
  await page.getByText("A run of moves").click();
  await button(page, "Save GIF").click();
  await page.getByRole("alert").getByText("at most 2000 frames").waitFor();
  for (const cancel of [() => button(page, "Cancel").click(), () => page.keyboard.press("Escape")]) {
    await field(page, "To move").fill("1999");
    await button(page, "Save GIF").click();
    await page.waitForFunction(() => document.querySelector("dialog progress").value > 0);
    await cancel();
    await command(page, "Picture…");
  }
  await field(page, "To move").fill("2");
  await save(page, "GIF");
  assert.deepEqual(saved, ["game-1-2.gif"]);
});

test("a record with no moves offers only the PNG", async () => {
  const page = await openRecord("(;SZ[9]AB[cc]LB[dd:碁])");
  await command(page, "Picture…");
  assert.ok(await page.getByRole("radio", { name: "GIF" }).isDisabled());
  assert.equal(stoneAt(readPng((await save(page, "PNG")).bytes), 2, 2, BOARD), "black");
});
