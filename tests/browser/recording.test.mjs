// Recording a game and making problems from it, with the wrong turns that people take.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { ensureBrowser } from "../../scripts/setup.mjs";
import { commentBox, EDITOR_SCRIPT, edit, editor, menu, plain, tab, textOf } from "./editor-support.mjs";
import {
  axeViolations,
  button,
  downloadFrom,
  eventsOf,
  menuItem,
  open,
  PHONE,
  pageOf,
  pathOf,
  replies,
  server,
  settled,
  spoken,
  spot,
  viewer,
} from "./support.mjs";
import { command, listed, play as playOffline, SHOWN, upload, waitForGame, workbench } from "./workbench-support.mjs";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
/** Black has just taken a ko at cb. */
const KO = "(;SZ[9]GN[Club]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb])";

const illegal = (page) => page.getByRole("group", { name: "Illegal moves" }).getByRole("button");
const shows = (page, text) => page.locator(".status", { hasText: text }).waitFor();

/** Points are as SGF writes them. A phone's are tapped. */
async function play(page, points) {
  for (const name of points.split(" ")) {
    const { x, y } = await spot(page, name.charCodeAt(0) - 97, name.charCodeAt(1) - 97);
    await (page.viewportSize().width < 400 ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
}

async function boxInView(page, locator) {
  const box = await locator.boundingBox();
  assert.ok(
    box.y >= 0 && box.y + box.height <= page.viewportSize().height + 1,
    `${locator} is out of view, at ${box.y}`,
  );
  return box;
}

/** Unlike a locator's tap, this does not scroll to what is out of view. */
async function tapInView(page, locator) {
  const { x, y, width, height } = await boxInView(page, locator);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

test("on a small phone: record a game with a slip, put in two forgotten moves, count it and save it", async () => {
  const page = await open('<sgf-editor id="v"></sgf-editor>', { head: EDITOR_SCRIPT, ...SMALL_PHONE });
  const tap = (name, role = "button") => tapInView(page, page.getByRole(role, { name, exact: true }));
  await tap("File");
  await menuItem(page, "New game").tap();
  await tap("9 × 9");
  await tap("Create");
  await page.waitForFunction(() => v.game.width === 9);
  await play(page, "ea fa eb fb hh");
  await tap("Previous move");
  await play(page, "ec fc ee fe ef ff eg fg eh fh ei fi ed bb");
  await tap("Pass");
  await tap("Pass");

  // Black's ed and White's fd were forgotten, and the later ed was meant for cc.
  await tap("Fix", "tab");
  await play(page, "fc");
  await tap("Insert move");
  await play(page, "ed fd");
  assert.deepEqual(await illegal(page).allTextContents(), ["19: E6"]);
  await tapInView(page, illegal(page));
  await play(page, "cc");
  assert.equal(await illegal(page).count(), 0);

  await tap("Count", "tab");
  await tapInView(page, page.getByRole("tabpanel").getByRole("button", { name: "Last move" }));
  await shows(page, "Black wins by 2.5");
  await play(page, "bb");
  await shows(page, "White wins");
  await tap("Undo");
  await shows(page, "Black wins by 2.5");
  await tap("Record the result");
  await tap("File");
  const saved = plain((await downloadFrom(page, () => menuItem(page, "Save SGF").tap())).bytes);
  const moves = saved.match(/(?<=;[BW]\[)\w*|\)/g).join(" ");
  assert.equal(moves, "ea fa eb fb ec fc ed fd ee fe ef ff eg fg eh fh ei fi cc bb   ) hh ) )");
  assert.match(saved, /RE\[B\+2.5\]/);
});

test("a file's own moves stay the main line, and so do lines that were put in order", async () => {
  const page = await edit("(;SZ[9];B[aa];W[bb])", 'move="1"');
  await play(page, "cc dd ee");
  assert.equal(await textOf(page), "(;SZ[9];B[aa](;W[bb])(;W[cc];B[dd];W[ee]))");

  await page.evaluate(() => v.load("(;SZ[9];B[aa])").then(() => v.game.last()));
  await play(page, "bb");
  await button(page, "Previous move").click();
  await play(page, "cc");
  assert.match(await spoken(page), /kept as a variation/);
  await button(page, "Undo").click();
  assert.equal(await textOf(page), "(;SZ[9];B[aa];W[bb])");
  await button(page, "Redo").click();
  await menu(page, "Edit", "Move variation down");
  await play(page, "dd");
  await page.evaluate(() => v.game.goTo("1") && v.game.play({ x: 4, y: 4 }));
  assert.equal(await textOf(page), "(;SZ[9];B[aa](;W[bb])(;W[cc];B[dd])(;W[ee]))");
});

test("Count's marks are undone and redone, survive a step, and stay with their record", async () => {
  const sgf = "(;SZ[9]KM[0.5]AB[ea:ei]AW[fa:fi];W[bb])";
  const page = await open('<sgf-editor id="v"></sgf-editor>', { head: EDITOR_SCRIPT });
  const count = async () => {
    await menu(page, "File", "Paste a record");
    await page.getByRole("dialog").getByRole("textbox").fill(sgf);
    await button(page, "Open").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await tab(page, "Count");
    await page.keyboard.press("End");
    await shows(page, "Black wins by 9.5");
  };
  await count();
  await play(page, "bb");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await shows(page, "White wins");
  await page.keyboard.press("ArrowLeft");
  await tab(page, "Play");
  await button(page, "Undo").click();
  await shows(page, "Black wins by 9.5");
  assert.equal(await page.evaluate(() => v.sgfDocument.canUndo), false);
  await button(page, "Redo").click();
  await shows(page, "White wins");
  await count();
});

test("illegal moves stay listed through edits, tools and undo, in a large tree too", async () => {
  for (const filler of ["", ";".repeat(4000)]) {
    const page = await edit(`(;SZ[9];B[aa];W[bb];B[cc];W[dd]${filler})`, 'move="2"');
    const lists = async (...names) => {
      await illegal(page).nth(names.length).waitFor({ state: "hidden" });
      for (const name of names) await button(page, name).waitFor();
    };
    await tab(page, "Fix");
    await button(page, "Insert move").click();
    await play(page, "cc dd");
    await lists("5: C7", "6: D6");
    await tab(page, "Mark");
    await commentBox(page).fill("Forgotten");
    await lists("5: C7", "6: D6");
    assert.deepEqual(await axeViolations(page), []);
    for (const names of [["5: C7", "6: D6"], ["4: C7"], []]) {
      await button(page, "Undo").click();
      await lists(...names);
    }
  }
});

test("a new problem is saved apart from its game, with its ko ban and its marks", async () => {
  const page = await edit(KO, 'move="1"');
  const marks = (page) =>
    page.locator("[part=tree] canvas").evaluate((canvas) => {
      const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 300, 99).data.buffer);
      return [0xff3d8017, 0xff2020d4].map((color) => pixels.includes(color));
    });
  await tab(page, "Problem");
  await button(page, "New problem from this position").click();
  await button(page, "Game 1 of 2").waitFor();
  await play(page, "gg hh");
  await button(page, "Right").click();
  await commentBox(page).pressSequentially("WRONG side? No");
  await page.evaluate(() => v.game.goTo("1"));
  await play(page, "ee");
  await commentBox(page).pressSequentially("RIGHT side");
  await button(page, "Wrong").click();
  assert.equal(await commentBox(page).inputValue(), "RIGHT side");
  await settled(page);
  assert.deepEqual(await marks(page), [true, true]);

  const files = {};
  page.on("download", (download) => (files[download.suggestedFilename()] = download.path()));
  await Promise.all([
    page.waitForEvent("download", (download) => download.suggestedFilename() === "Club.sgf"),
    button(page, "Save SGF").click(),
  ]);
  assert.equal(plain(readFileSync(await files["Club.sgf"])), KO);
  const problems = plain(readFileSync(await files["Club-problems.sgf"]));
  assert.match(problems, /^\([^()]*;B\[cb\]\(;W\[gg\];B\[hh\]C\[RIGHT\nWRONG side\? No\]\)\([^()]*\)\)$/);

  const student = await open(viewer(problems, 'mode="problem" crop="none"'));
  await shows(student, "White to play");
  assert.equal(await student.evaluate(() => v.game.legality({ x: 1, y: 1 })), "ko");
  await play(student, "gg");
  await shows(student, "Correct");
  assert.deepEqual(await eventsOf(student, "sgf-verdict"), [{ type: "sgf-verdict", correct: true }]);
  assert.equal(await student.locator("[part=tree]").isVisible(), false);
});

test("the judge does what the hint says of unmarked lines", async () => {
  const page = await edit("(;SZ[9]AW[aa])", 'crop="none"');
  const verdictOf = async (point) => {
    await button(page, "Try it").click();
    await play(page, point);
    await button(page, "Back to editing").click();
    const verdicts = await page.evaluate(() => events.splice(0).filter(({ type }) => type === "sgf-verdict"));
    return verdicts.map(({ correct }) => correct);
  };
  await tab(page, "Problem");
  await page.getByText("With no marks, a lone line is right, and a choice gets no verdict.").waitFor();
  await play(page, "cc");
  assert.deepEqual(await verdictOf("cc"), [true]);
  await button(page, "Previous move").click();
  await play(page, "dd");
  assert.deepEqual(await verdictOf("cc"), []);
  await button(page, "Right").click();
  assert.deepEqual(await verdictOf("cc"), [false]);
});

test("in the offline page, a slip is taken back, and a mark in Count is undone", async () => {
  const page = await workbench({ "Club.sgf": "(;SZ[9]KM[0.5]AB[ea:ei]AW[fa:fi]PL[W])" });
  await page.getByLabel("Mode").selectOption("edit");
  await tab(page, "Play");
  await playOffline(page, 7, 7);
  await button(page, "Previous move").click();
  await playOffline(page, 1, 1);
  await tab(page, "Count");
  await shows(page, "Black wins by 9.5");
  await playOffline(page, 1, 1);
  await shows(page, "White wins");
  await button(page, "Undo").click();
  await shows(page, "Black wins by 9.5");
  await command(page, "Save SGF");
  const { bytes } = await downloadFrom(page, () => button(page, "Save without it").click());
  assert.match(plain(bytes), /PL\[W\]\(;W\[bb\]\)\(;W\[hh\]\)\)$/);
});

const FINISHED = "(;SZ[9]KM[0.5]AB[ea:ei]AW[fa:fi][bb])";

async function editOnPhone(sgf) {
  const page = await workbench({ "Club.sgf": sgf }, SMALL_PHONE);
  await page.getByLabel("Mode").selectOption("edit");
  await page.getByRole("tab", { name: "Play" }).waitFor();
  return page;
}

test("on a small phone, the board is in view with a count and its warning, and with Fix's instructions", async () => {
  const page = await editOnPhone(FINISHED);
  const board = page.getByRole("application");
  const drawer = page.getByRole("tabpanel");
  await tapInView(page, page.getByRole("tab", { name: "Count" }));
  await shows(page, "Black wins by 9.5");
  await playOffline(page, 1, 1);
  await shows(page, "White wins");
  for (const part of [board, drawer.locator(".status"), drawer.getByText("Not settled")]) await boxInView(page, part);
  // The scroll has taken it under the page's bar.
  await button(page, "Undo").tap();
  await shows(page, "Black wins by 9.5");
  // A tap near the tab's place any sooner would be half of a double tap.
  await page.waitForTimeout(500);
  await button(page, "Record the result").tap();
  assert.equal(await button(page, "Recorded").isDisabled(), true);
  await playOffline(page, 1, 1);
  assert.equal(await button(page, "Record the result").isDisabled(), false);

  await page.evaluate(() => scrollTo(0, 0));
  await tapInView(page, page.getByRole("tab", { name: "Fix" }));
  await tapInView(page, button(page, "Insert move"));
  for (const part of [board, drawer.getByText("Go to the move before the gap")]) await boxInView(page, part);
});

test("Count stays under the finger when the page is scrolled to its end", async () => {
  const page = await editOnPhone(FINISHED);
  const count = page.getByRole("tab", { name: "Count" });
  await page.locator("sgf-editor").evaluate((editor) => editor.scrollIntoView({ block: "end" }));
  const before = await count.boundingBox();
  await tapInView(page, count);
  await shows(page, "Black wins by 9.5");
  assert.deepEqual(await count.boundingBox(), before);
});

test("saving offers to record the result that Count shows", async () => {
  for (const page of [await edit(FINISHED), await editOnPhone(FINISHED)]) {
    const saved = async (action) => plain((await downloadFrom(page, action)).bytes);
    const save = () => (page.url().includes("offline") ? command(page, "Save SGF") : menu(page, "File", "Save SGF"));
    await tab(page, "Count");
    await shows(page, "Black wins by 9.5");
    await save();
    await page.getByRole("dialog", { name: "The result is not recorded" }).getByText("Black wins by 9.5").waitFor();
    assert.deepEqual(await axeViolations(page), []);
    assert.doesNotMatch(await saved(() => button(page, "Save without it").click()), /RE\[|TB\[/);
    await save();
    assert.match(await saved(() => button(page, "Record it and save").click()), /RE\[B\+9.5\]/);
    assert.match(await saved(save), /TB\[/);
  }
});

test("the offline page's own Save offers to record the result too", async () => {
  const page = await editOnPhone(FINISHED);
  await tab(page, "Count");
  await shows(page, "Black wins by 9.5");
  await command(page, "#save");
  const { bytes } = await downloadFrom(page, () => button(page, "Record it and save").click());
  assert.match(plain(bytes), /RE\[B\+9.5\]/);
});

test("Record a game asks for the size, leaves no blank game behind, and names the file by its details", async () => {
  const page = await workbench(undefined, SMALL_PHONE);
  const create = async (size) => {
    await button(page, `${size} × ${size}`).click();
    await button(page, "Create").click();
    await waitForGame(page, `game.width === ${size}`);
  };
  await button(page, "Record a game").click();
  await create(13);
  await command(page, "New game");
  await create(9);
  await playOffline(page, 4, 4);
  await menu(page, "Game", "Game details");
  for (const [name, text] of Object.entries({ Black: "Ann", White: "Bo", Date: "2026-02-28" }))
    await page.getByRole("textbox", { name, exact: true }).fill(text);
  await button(page, "Done").click();
  const { name } = await downloadFrom(page, () => command(page, "Save SGF"));
  assert.equal(name, "2026-02-28-Ann-Bo.sgf");

  await command(page, "New game");
  await create(13);
  await button(page, "Pass").click();
  await command(page, "New game");
  await create(19);
  await button(page, "Games").click();
  await listed(page, "3 games");
});

test("the notice of a slip is off the board on a phone, and elsewhere away from the move", async () => {
  for (const options of [SMALL_PHONE, {}]) {
    const page = await edit("(;SZ[9])", "", options);
    await play(page, "aa");
    await button(page, "Previous move").click();
    await play(page, "ei");
    const notice = await boxInView(page, page.locator(".toast"));
    const { box, y, step } = await spot(page, 4, 8);
    assert.ok(options === SMALL_PHONE ? notice.y >= box.y + box.height : notice.y + notice.height < y - step);
    await play(page, "ea");
    assert.equal(await pathOf(page), "2");
  }
});

test("in the offline page, a game's problems gather in a file of their own", async () => {
  const page = await workbench({ "Club.sgf": KO });
  for (const count of [1, 2]) {
    await upload(page, { "Club.sgf": KO });
    await waitForGame(page, "game.info.gameName");
    await page.getByLabel("Mode").selectOption("edit");
    await tab(page, "Problem");
    await button(page, "New problem from this position").click();
    await waitForGame(page, `!game.info.gameName && ${SHOWN}.sgfDocument.length === ${count}`);
    await playOffline(page, 6, count);
    await button(page, "Right").click();
  }
  const { name, bytes } = await downloadFrom(page, () => command(page, "Save SGF"));
  assert.equal(name, "Club-problems.sgf");
  assert.match(plain(bytes), /^\(;GM[^()]*\[gb\]C\[RIGHT\]\)\(;GM[^()]*\[gc\]C\[RIGHT\]\)$/);
});

test("refused details are named, and cost none of the others; a drag past the edge closes no dialog", async () => {
  const page = await edit("(;SZ[9];B[aa])", "", { viewport: { width: 360, height: 640 } });
  await menu(page, "Game", "Game details");
  await page.getByRole("textbox", { name: "Black", exact: true }).fill("Ada");
  await page.getByLabel("Date").fill("2026-02-31");
  await page.getByLabel("Handicap").fill("2.5");
  await button(page, "Done").click();
  assert.match(
    await page.getByRole("dialog").getByRole("alert").textContent(),
    /^Date was not changed. Enter a day.*\nHandicap was not changed. Enter a whole number/,
  );
  assert.equal(await textOf(page), "(;SZ[9]PB[Ada];B[aa])");
  await page.getByLabel("Date").hover();
  await page.mouse.down();
  await page.mouse.move(3, 300);
  await page.mouse.up();
  await page.getByLabel("Date").fill("28 Feb 2026");
  await page.mouse.click(3, 300);
  await page.locator(".toast", { hasText: "Handicap was not changed" }).waitFor();
  assert.equal(await textOf(page), "(;SZ[9]PB[Ada]DT[2026-02-28];B[aa])");
});

test("keys and commands do only what they say", async () => {
  const page = await edit("(;SZ[9];B[aa](;W[bb])(;W[cc]))", 'move="2"');
  const before = await textOf(page);
  await menu(page, "Edit", "Move variation up");
  assert.equal((await spoken(page)).trim(), "Nothing changed");
  await button(page, "Previous move").click();
  await button(page, "White to play").click();
  await button(page, "Black to play").click();
  assert.deepEqual([await textOf(page), await pathOf(page)], [before, "1"]);

  await play(page, "ee");
  await commentBox(page).press("Control+z");
  await tab(page, "Mark");
  await button(page, "Your own label").click();
  await page.keyboard.type("x");
  await page.keyboard.press("Control+z");
  assert.deepEqual([await page.getByLabel("The label’s text").inputValue(), await pathOf(page)], ["", "1_2_0"]);

  const isTaken = ([key, code, shiftKey]) =>
    page.getByRole("application").evaluate((board, init) => !board.dispatchEvent(new KeyboardEvent("keydown", init)), {
      key,
      code,
      shiftKey,
      ctrlKey: true,
      bubbles: true,
      cancelable: true,
    });
  const browsers = [
    ["-", "Digit6"],
    ["_", "Digit8"],
    ["+", "Digit1"],
    ["=", "Digit6"],
    [".", "KeyE"],
  ];
  const editors = [
    ["6", "Digit6", true],
    ["é", "Digit2"],
    ["&", "Digit1"],
    ["я", "KeyZ"],
  ];
  for (const key of [...browsers, ...editors]) assert.equal(await isTaken(key), editors.includes(key), String(key));
});

for (const hasCache of [true, false]) {
  test(`after a form is sent, Back finds the work, ${hasCache ? "with" : "without"} the back-forward cache`, async () => {
    const fields = `<input name="a" value="1">${editor("(;SZ[9])(;SZ[9])", 'name="record"')}<input name="z" value="2">`;
    const watch = "<script>onpageshow = (event) => (window.wasCached = event.persisted)</script>";
    replies.set("/form.html", {
      body: pageOf(`<form id="f" action="/sent.html">${fields}</form>`, EDITOR_SCRIPT + watch),
    });
    replies.set("/sent.html", { body: pageOf("Sent", "") });
    // Playwright cannot follow a page out of that cache.
    const browser = await puppeteer.launch({
      executablePath: ensureBrowser("chromium"),
      args: ["--no-sandbox", ...(hasCache ? [] : ["--disable-features=BackForwardCache"])],
    });
    try {
      const page = await browser.newPage();
      const leaveAndReturn = async (leave) => {
        await Promise.all([page.waitForNavigation(), page.evaluate(leave)]);
        const sent = [...new URL(page.url()).searchParams].map(([name, value]) => `${name}=${plain(value)}`);
        await page.goBack();
        await settled(page);
        return [sent.join(" "), await textOf(page), await page.evaluate(() => [v.game.path, wasCached])];
      };
      await page.goto(`${server.url}/form.html`);
      await settled(page);
      const writes = await page.evaluate(async () => {
        let count = 0;
        const { gameToSGF } = v.sgfDocument;
        v.sgfDocument.gameToSGF = (...values) => ++count && gameToSGF.apply(v.sgfDocument, values);
        v.game.play({ x: 0, y: 0 });
        await new Promise(requestAnimationFrame);
        return count;
      });
      assert.equal(writes, 0);
      const one = "(;SZ[9];B[aa])(;SZ[9])";
      const two = "(;SZ[9];B[aa];W[bb])(;SZ[9])";
      assert.deepEqual(await leaveAndReturn("f.submit()"), [`a=1 record=${one} z=2`, one, ["1", hasCache]]);
      assert.deepEqual(await leaveAndReturn("f.requestSubmit()"), [`a=1 record=${one} z=2`, one, ["1", hasCache]]);
      const byLink = "v.game.play({ x: 1, y: 1 }), (location = '/sent.html')";
      assert.deepEqual(await leaveAndReturn(byLink), ["", two, ["2", hasCache]]);
      await page.evaluate("f.reset()");
      await settled(page);
      assert.equal((await leaveAndReturn("f.submit()"))[1], "(;SZ[9])(;SZ[9])");
    } finally {
      await browser.close();
    }
  });
}
