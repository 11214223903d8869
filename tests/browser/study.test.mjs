// Problems, and guessing moves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, clickPoint, eventsOf, open, pathOf, seenAt, settled, viewer } from "./support.mjs";

/** Cropped to six lines each way. */
const CORNER = { columns: 6 };
const PROBLEM = "(;;AW[cb]C[Black to play](;B[aa];W[ba]C[No])(;B[bb];W[ab](;B[ca])(;B[bc]C[RIGHT Well done])))";
const verdicts = async (page) => (await eventsOf(page, "sgf-verdict")).map(({ correct }) => correct);
const status = (page, text) => page.locator(".status", { hasText: text }).waitFor();

test("a problem is failed, retried and solved", async () => {
  const page = await open(viewer(PROBLEM + PROBLEM.replace("Black to play", "Second"), 'mode="problem"'));
  const recorded = await page.evaluate(() => v.game.toSGF());
  assert.equal(await page.locator(":is([part=controls],[part=tree],[part=variations]):visible").count(), 0);
  assert.equal(await seenAt(page, 0, 0, CORNER), "wood");
  await clickPoint(page, 0, 0, CORNER);
  await status(page, "Wrong");
  assert.equal(await seenAt(page, 1, 0, CORNER), "white");

  await button(page, "Retry").click();
  await clickPoint(page, 4, 4, CORNER);
  assert.deepEqual([await seenAt(page, 4, 4, CORNER), await page.evaluate(() => v.game.toSGF())], ["black", recorded]);

  await button(page, "Retry").click();
  await button(page, "Hint").click();
  await status(page, "Hint: B18");
  await clickPoint(page, 1, 1, CORNER);
  await page.waitForFunction(() => v.game.node.moveNumber === 2);
  await clickPoint(page, 1, 2, CORNER);
  await status(page, "Correct");
  assert.deepEqual(
    [await verdicts(page), await page.locator("[part=comment] p").innerText()],
    [[false, false, true], "Well done"],
  );

  await button(page, "Next problem").click();
  await settled(page);
  assert.equal(await page.locator("[part=comment] p").innerText(), "Second");
});

test("the solution can be shown and stepped through", async () => {
  const page = await open(viewer(PROBLEM, 'mode="problem"'));
  await page.locator("#v").focus();
  await page.keyboard.press("End");
  assert.equal(await pathOf(page), "1");
  await button(page, "Show solution").click();
  await button(page, "Last move").click();
  assert.deepEqual([await pathOf(page), await verdicts(page)], ["1_1_1_1_0", []]);
});

test("a problem can be solved by keyboard, or by passing", async () => {
  const page = await open(viewer("(;AW[cb](;B[ba]C[Correct])(;B[]C[Also correct]))", 'mode="problem"'));
  await page.getByRole("application").focus();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await button(page, "Retry").click();
  await button(page, "Pass").click();
  assert.deepEqual(await verdicts(page), [true, true]);
});

test("a file without markers gives no verdict", async () => {
  const page = await open(viewer("(;AW[cb](;B[aa];W[ba])(;B[ba]))", 'mode="problem"'));
  await clickPoint(page, 0, 0, CORNER);
  await status(page, "The record stops here");
  assert.deepEqual(await verdicts(page), []);
});

test("a stray PL does not give the student the other side", async () => {
  const page = await open(viewer("(;AW[cb]PL[W];B[aa];W[ba];B[bb]C[+])", 'mode="problem"'));
  await status(page, "Black to play");
  await page.getByRole("application").hover();
  assert.equal(await page.locator(".preview").getAttribute("data-color"), "B");
  await clickPoint(page, 0, 0, CORNER);
  await clickPoint(page, 1, 1, CORNER);
  assert.deepEqual(await verdicts(page), [true]);
});

test("guessing keeps score, and keeps the result back", async () => {
  const page = await open(viewer("(;SZ[9]PB[A]RE[B+R];B[cc];W[gg];B[];W[cg])", 'mode="guess"'));
  await clickPoint(page, 2, 2);
  await clickPoint(page, 4, 4);
  assert.deepEqual([await seenAt(page, 6, 6), await seenAt(page, 4, 4), await pathOf(page)], ["white", "wood", "3"]);
  assert.doesNotMatch(await page.locator("[part=card]").innerText(), /wins/);
  await clickPoint(page, 2, 6);
  assert.match(await page.locator("[part=card]").innerText(), /wins by resignation.*Score: 2 of 3/s);
  await button(page, "Retry").click();
  await button(page, "Skip").click();
  assert.deepEqual([await pathOf(page), await verdicts(page)], ["1", [true, false, true]]);
});

test("a book in one tree is a list; the task, the reader's comment and the focus stay", async () => {
  const book = "(;SZ[9]C[Kill it.](;AW[bb];B[aa]C[Sharp.];W[cc]C[Forced.];B[dd]C[+])(;AB[ee]))";
  const page = await open(viewer(book, 'mode="problem" crop="none"'));
  const comment = () => page.locator("[part=comment] p").innerText();
  assert.equal(await comment(), "Kill it.");
  await clickPoint(page, 0, 0);
  await page.getByText("Forced.").first().waitFor();
  assert.equal(await comment(), "Sharp.\n\nForced.");
  await clickPoint(page, 3, 3);
  await page.locator("[part=task]").getByRole("button", { name: "Next problem" }).click();
  await button(page, "Problem 2 of 2").waitFor();
  assert.equal(await page.evaluate(() => v.shadowRoot.activeElement.role), "application");

  const stones = () => page.evaluate(() => [...v.game.position.stones].filter(Boolean).length);
  await clickPoint(page, 0, 0);
  await clickPoint(page, 2, 0);
  assert.deepEqual([await stones(), await page.evaluate(() => v.game.node.move.color)], [3, "W"]);
  await button(page, "Retry").click();
  assert.equal(await stones(), 1);
});

test("a double click is one guess", async () => {
  const page = await open(viewer("(;SZ[9];B[aa];W[bb];B[cc])", 'mode="guess"'));
  await page.locator("[part=board]").dblclick();
  assert.equal((await eventsOf(page, "sgf-verdict")).length, 1);
});
