// A student's way through a set of problems: double taps, many files, the end, and work that must not be lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { strToU8, zipSync } from "fflate";
import {
  axeViolations,
  button,
  downloadFrom,
  eventsOf,
  open,
  PHONE,
  pathOf,
  pixelsOf,
  replies,
  settled,
  spoken,
  spot,
  viewer,
} from "./support.mjs";
import { command, GAMES, listed, play, rows, stored, upload, waitForGame, workbench } from "./workbench-support.mjs";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
after(() => rmSync(folder, { recursive: true }));

/** The odd ones are a strip of the board, so that the even ones' boards come under the buttons of those. */
const problem = (number) =>
  `(;SZ[9]VW[aa:i${number % 2 ? "d" : "i"}]AW[cb]C[Task ${number}]` +
  "(;B[aa]C[Sharp.];W[ba]C[Forced.];B[ca]C[RIGHT Dead.])(;B[bb];W[aa]C[Wrong]))";
const files = (numbers) => Object.fromEntries(numbers.map((number) => [`p${number}.sgf`, problem(number)]));
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const status = (page, text) => page.locator(".status", { hasText: text }).waitFor();
const task = (page, number) => page.locator("[part=comment]").getByText(`Task ${number}`, { exact: true }).waitFor();
const setMode = (page, mode) => page.getByLabel("Mode").selectOption(mode);
const wouldAsk = (page) => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
const pageFor = (...words) =>
  execFileSync(process.execPath, ["dist/node/cli.js", "html", ...words], { maxBuffer: 1e7 });

/** Taps carry their own times, so a slow machine cannot turn a double tap into two. */
async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  let time = 0;
  async function tapAt({ x, y }, pause) {
    time = pause ? time + pause : Math.max(time + 0.6, Date.now() / 1000);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp: time });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: time + 0.03 });
    await settled(page);
  }
  async function centreOf(target) {
    if (!target.boundingBox) return target;
    const { x, y, width, height } = await target.boundingBox();
    assert.ok(y + height <= page.viewportSize().height, `${target} is below the fold`);
    return { x: x + width / 2, y: y + height / 2 };
  }
  return {
    tap: async (target, pause) => tapAt(await centreOf(target), pause),
    async doubleTap(target) {
      const { x, y } = await centreOf(target);
      await tapAt({ x, y });
      await tapAt({ x: x + 3, y: y + 2 }, 0.2);
    },
  };
}

async function printed(page) {
  await page.evaluate(() => Object.assign(window, { print() {} }) && null);
  await command(page, "Print");
  await page.locator(".worksheet").nth(1).waitFor({ state: "attached" });
  return page.$$eval(".worksheet", (all) =>
    all.map((section) => [...section.querySelectorAll("h2,p")].map((part) => part.textContent)),
  );
}

test("on a phone, a student solves ten files, with wrong turns and double taps", async () => {
  const page = await workbench(files([1, 10, 2, 3, 4, 5, 6, 7, 8, 9]), SMALL_PHONE);
  const { tap, doubleTap } = await fingerOn(page);
  const point = (number, x, y) => spot(page, x, y, { id: "records", rows: number % 2 ? 4 : 9 });
  async function solve(number, pause) {
    await task(page, number);
    await tap(await point(number, 0, 0), pause);
    await tap(await point(number, 2, 0), 0.15);
    await status(page, "Correct");
  }
  await listed(page, "10 games");
  await rows(page).first().tap();
  await setMode(page, "problem");
  await button(page, "Problem 1 of 10").waitFor();

  for (const number of upTo(10)) {
    await task(page, number);
    await status(page, "Black to play");
    if (number === 3) {
      await tap(await point(number, 1, 1));
      await status(page, "Wrong");
      await doubleTap(button(page, "Retry"));
      await status(page, "Black to play");
    }
    if (number === 6) {
      await doubleTap(button(page, "Show solution"));
      await waitForGame(page, "game.path === '1'");
    } else {
      // At once, after the double tap that brought it up.
      await solve(number, 0.1);
    }
    if (number < 10) await doubleTap(button(page, "Next problem"));
  }
  await page.getByText("Solved: 8 of 10", { exact: true }).waitFor();
  const verdicts = (await eventsOf(page, "sgf-verdict")).map(({ correct }) => Number(correct));
  assert.equal(verdicts.join(""), "1101111111");

  await page.reload();
  await button(page, "Problem 10 of 10").waitFor();
  await doubleTap(button(page, "Problem 10 of 10"));
  await doubleTap(button(page, "The ones I missed (2)"));
  assert.deepEqual(await page.locator(".problems button").allTextContents(), ["3. p3 Wrong", "6. p6 Wrong"]);
  await doubleTap(button(page, "6. p6 Wrong"));
  await status(page, "Black to play");
  await solve(6);
  await doubleTap(button(page, "Next problem"));
  await solve(3);
  await page.getByText("No missed problems are left · Solved: 10 of 10", { exact: true }).waitFor();
  assert.match(await page.locator("#records .unseen").textContent(), /No missed problems are left/);
  assert.equal(await button(page, "Next problem").isVisible(), false);
  assert.deepEqual(await axeViolations(page), []);
});

test("a guess on a stone, a suicide or a double tap gives nothing away", async () => {
  const page = await open(viewer("(;SZ[9]AW[ee][ab][ba];B[cc];W[gg];B[gc];W[cg])", 'mode="guess"'), SMALL_PHONE);
  const { tap, doubleTap } = await fingerOn(page);
  await page.getByRole("application").focus();
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
  assert.match(await spoken(page), /not allowed/);
  await tap(await spot(page, 0, 0));
  assert.deepEqual([await pathOf(page), await eventsOf(page, "sgf-verdict")], ["0", []]);
  await doubleTap(await spot(page, 5, 5));
  await doubleTap(button(page, "Skip"));
  assert.deepEqual([await pathOf(page), (await eventsOf(page, "sgf-verdict")).length], ["2", 1]);
});

test("a double click on Next problem goes on by one, and the list's search starts at the top", async () => {
  const page = await open(viewer("(;SZ[9]AB[ee])".repeat(300), 'mode="problem" game-index="200"'));
  await button(page, "Next problem").dblclick();
  await button(page, "Problem 202 of 300").click();
  const list = page.locator(".problems");
  await button(page, "202 Not tried").waitFor();
  assert.ok(await list.evaluate(({ scrollTop }) => scrollTop));
  await page.getByRole("searchbox").fill("1");
  await settled(page);
  assert.equal(await list.evaluate(({ scrollTop }) => scrollTop), 0);
});

test("a zip in the offline page is one set, and so are files picked in an exported page", async () => {
  const entries = Object.entries({ ...files(upTo(120).reverse()), "whole book.sgf": "(;(;AB[aa])(;AB[bb]))" });
  const zip = zipSync(Object.fromEntries(entries.map(([name, text]) => [name, strToU8(text)])));
  for (const [page, picked, title] of [
    [await workbench(), { "Easy.zip": zip }, "Easy"],
    [await open("/dist/page.html"), Object.fromEntries(entries), "120 problems"],
  ]) {
    await upload(page, picked);
    await waitForGame(page, "true");
    await setMode(page, "problem");
    await button(page, "Problem 1 of 120").waitFor();
    await task(page, 1);
    const [questions, answers] = await printed(page);
    assert.deepEqual(questions, [title, ...upTo(120).map((number) => `Task ${number}`)]);
    assert.equal(answers[120], "1: Sharp.\n2: Forced.\n3: Dead.");
    await button(page, "Next game").click();
    await task(page, 2);
    await setMode(page, "");
    await button(page, "Next move").waitFor();
    const saved = await downloadFrom(page, () => button(page, "Save SGF").click());
    assert.equal(saved.name, "p2.sgf");
    await page.close();
  }
});

test("a set follows the library, takes in a file that was open, and closes as one", async () => {
  const page = await workbench(files([2]));
  await upload(page, files([1, 2, 3]));
  await listed(page, "3 games");
  await upload(page, files([4]));
  await task(page, 4);
  await rows(page).filter({ hasText: "p3" }).click();
  await task(page, 3);
  await setMode(page, "problem");
  await button(page, "Problem 3 of 3").waitFor();
  await rows(page).filter({ hasText: "p2" }).click();
  await button(page, "Problem 2 of 3").waitFor();
  await setMode(page, "edit");
  await page.getByRole("textbox", { name: "Comment" }).fill("Task 22");
  await setMode(page, "problem");
  await button(page, "Problem 2 of 3").waitFor();
  await task(page, 22);
  await command(page, "Close these 3 files");
  assert.match(await page.getByRole("alertdialog").innerText(), /Changes to p2.sgf are not saved/);
  await page.getByRole("alertdialog").getByRole("button", { name: "Close" }).click();
  await listed(page, "1 game");
});

test("the html command makes one set of a folder, or of several files", async () => {
  mkdirSync(join(folder, "Week 2"));
  const paths = Object.entries(files([10, 2, 1])).map(([name, text]) => {
    writeFileSync(join(folder, "Week 2", name), text);
    return join(folder, "Week 2", name);
  });
  for (const [title, names] of Object.entries({ "Week 2": [join(folder, "Week 2")], "3 problems": paths })) {
    replies.set("/set.html", { body: pageFor(...names, "--mode", "problem") });
    const page = await open("/set.html");
    await button(page, "Problem 1 of 3").waitFor();
    assert.deepEqual((await printed(page))[0], [title, "Task 1", "Task 2", "Task 10"]);
  }
});

test("moves tried on a bare position outlast solving it again, alone or in a set", async () => {
  const bare = "(;SZ[9]AB[ee]VW[aa:ii])";
  for (const others of [{}, files([1])]) {
    const page = await workbench({ "bare.sgf": bare, ...others });
    await setMode(page, "problem");
    await status(page, "to play");
    await play(page, 0, 0);
    for (const isReloaded of [false, true]) {
      await setMode(page, "");
      await button(page, "Discard tried moves").waitFor();
      await setMode(page, "problem");
      await status(page, "to play");
      if (isReloaded) await stored(page, "memories", /"problem"/).then(() => page.reload());
      await status(page, "to play");
      assert.equal(await button(page, "Hint").isVisible(), false);
      await play(page, 8, 8);
      await button(page, "Retry").click();
      await waitForGame(page, "game.path === '0' && game.toSGF().includes('[aa]')");
    }
    await page.close();
  }
});

test("an exported page keeps the moves tried in its record, and asks about any others", async () => {
  writeFileSync(join(folder, "own.sgf"), GAMES["a.sgf"]);
  replies.set("/own.html", { body: pageFor(join(folder, "own.sgf")) });
  const page = await open("/own.html");
  await waitForGame(page, "true");
  await play(page, 0, 0);
  assert.equal(await wouldAsk(page), false);
  await page.reload();
  await waitForGame(page, "game.toSGF().includes('B[aa]')");
  const [[key, value]] = await page.evaluate(() => Object.entries(localStorage));
  assert.match(key, /^sgf-viewer:tried:1:\d+-\d+$/);
  assert.equal(value, '{"games":{"0":{"tried":[{"path":"0_1_0","point":{"x":0,"y":0}}]}}}');

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("No");
    };
  });
  await play(page, 1, 0);
  assert.equal(await wouldAsk(page), true);
  await downloadFrom(page, () => button(page, "Save SGF").click());
  await upload(page, { "c.sgf": GAMES["c.sgf"] });
  await waitForGame(page, "game.info.blackName === 'Dee'");
  assert.equal(await wouldAsk(page), false);
  await play(page, 0, 0);
  assert.equal(await wouldAsk(page), true);
});

test("files whose closing is undone are listed only once they are stored", async () => {
  const page = await workbench(GAMES);
  await listed(page, "3 games");
  await command(page, "Close all");
  await page.getByRole("alertdialog").getByRole("button", { name: "Close" }).click();
  await button(page, "Undo").waitFor();
  // A transaction that stays open makes the store slow.
  await page.evaluate(async () => {
    const request = indexedDB.open("sgf-viewer-workbench");
    await new Promise((done) => request.addEventListener("success", done));
    const table = request.result.transaction("files", "readwrite").objectStore("files");
    const hold = () => window.isReleased || table.count().addEventListener("success", hold);
    hold();
  });
  await button(page, "Undo").click();
  await settled(page);
  assert.deepEqual([await page.getByRole("listbox").isVisible(), await wouldAsk(page)], [false, true]);
  await page.evaluate("window.isReleased = true");
  await listed(page, "3 games");
  await page.reload();
  await listed(page, "3 games");
});

test("lines and arrows leave numbers and labels as they are, on the canvas and in SVG", async () => {
  const record = (lines) => `(;SZ[9];B[ba];W[da];B[ea]LB[ca:A][ce:Mm]${lines})`;
  const boards = ["", "AR[ba:ea][ca:ce]LN[aa:ia]"].map((lines, index) =>
    viewer(record(lines), 'move="3" numbers coordinates style="width: 480px"', `v${index}`),
  );
  const page = await open(boards.join(""), { viewport: { width: 1000, height: 1800 } });
  const patches = (id, places) =>
    page.locator(id).evaluate(async ({ game, shadowRoot }, places) => {
      const image = new Image(376, 376);
      image.src = `data:image/svg+xml,${encodeURIComponent(game.toSVG({ numbers: true }))}`;
      await image.decode();
      const drawn = new OffscreenCanvas(376, 376).getContext("2d");
      drawn.drawImage(image, 0, 0, 376, 376);
      const live = shadowRoot.querySelector("[part=board]");
      const step = live.width / 9.95;
      return places.flatMap(([x, y]) =>
        [
          drawn.getImageData(20 + x * 40, 20 + y * 40, 16, 16),
          live.getContext("2d").getImageData((x + 1.1) * step, (y + 1.1) * step, step * 0.3, step * 0.3),
        ].map(({ data }) => data.join()),
      );
    }, places);
  const labelled = [...[1, 2, 3, 4].map((x) => [x, 0]), [2, 4]];
  assert.deepEqual(await patches("#v1", labelled), await patches("#v0", labelled));
  const [bare, crossed] = [await patches("#v0", [[2, 2]]), await patches("#v1", [[2, 2]])];
  assert.ok(bare.every((patch, index) => patch !== crossed[index]));
});

test("a move that only the caption tells of draws no letter", async () => {
  const rows = "\n$$ +---------\n$$ | . X O . .\n$$ | X O 1 O .\n$$ | . X O . .\n$$ | 2 3 . . .";
  const diagram = (caption, id) => `<sgf-diagram id="${id}" style="width: 200px">$$B ${caption}${rows}</sgf-diagram>`;
  const page = await open(diagram("4 takes ko", "noted") + diagram("A ko", "plain"));
  assert.match(await page.evaluate(() => noted.game.toSGF()), /;W\[bb\]/);
  assert.equal(await pixelsOf(page, "noted"), await pixelsOf(page, "plain"));
});

test("a comment that only says whose turn it is does not repeat the task", async () => {
  const shown = { "Black to play.": false, "Black to play and kill": true, "White to play": true };
  for (const [comment, isShown] of Object.entries(shown)) {
    const page = await open(viewer(`(;SZ[9]AW[cb]C[${comment}];B[aa]C[RIGHT])`, 'mode="problem"'));
    await status(page, "Black to play");
    assert.equal(await page.locator("[part=comment]").isVisible(), isShown, comment);
  }
});

test("opening problems offers to solve them, clear of the list's buttons, and opening games does not", async () => {
  const page = await workbench(GAMES, SMALL_PHONE);
  const notice = page.locator("#notices > div");
  await notice.getByText("Opened 3 games").waitFor();
  assert.equal(await button(page, "Solve").count(), 0);
  await upload(page, files([2, 1, 3, 4]));
  await notice.getByText("Opened 4 games").waitFor();
  await listed(page, "7 games");
  const { y, height } = await notice.boundingBox();
  const shown = await page.locator("main").boundingBox();
  assert.ok(shown.y + shown.height <= y && y + height <= SMALL_PHONE.viewport.height);
  await button(page, "Solve").tap();
  await button(page, "Problem 1 of 4").waitFor();
  await task(page, 1);
  assert.equal(await page.getByLabel("Mode").inputValue(), "problem");

  const unmarked = (point) => `(;SZ[9]AB[cc]AW[cb];B[${point}])`;
  await upload(page, { "x.sgf": unmarked("aa"), "y.sgf": unmarked("bb") });
  // A tap on the same spot any sooner would be the second of a double tap.
  await page.waitForTimeout(600);
  await button(page, "Solve").tap();
  await button(page, "Problem 1 of 2").waitFor();
});
