// A live relay: what `update()` does with each version of a game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { REVIEW } from "../support/reviews.mjs";
import { game, LOADER, reaches, says, update, updates } from "./relay-support.mjs";
import {
  axeViolations,
  button,
  clickPoint,
  downloadFrom,
  eventsOf,
  menuItem,
  open,
  PHONE,
  pathOf,
  requests,
  seenAt,
  spoken,
  viewer,
} from "./support.mjs";

async function savedSgf(page) {
  await button(page, "More").click();
  return String((await downloadFrom(page, () => menuItem(page, "SGF").click())).bytes).replaceAll("\n", "");
}

test("a reader at the last move follows new moves, takebacks, corrections and the result", async () => {
  const page = await open(viewer(game(2), 'move="last"'));
  await page.evaluate(() => {
    window.held = v.game;
  });
  await update(page, game(4));
  assert.deepEqual([await pathOf(page), await seenAt(page, 6, 2)], ["4", "white"]);
  await update(page, game(4).replace(";B", "\n;B"));
  await update(page, game(3));
  assert.deepEqual([await pathOf(page), await seenAt(page, 6, 2)], ["3", "wood"]);
  await update(page, game(3).replace("B[cc]", "B[dd]"));
  assert.deepEqual([await seenAt(page, 2, 2), await seenAt(page, 3, 3)], ["wood", "black"]);
  await says(page, "Live");
  await update(page, game(3, "RE[B+R]"));
  await says(page, "The game has ended");
  await page.getByText("Black wins by resignation").waitFor();
  assert.deepEqual(await updates(page), [4, 3, 3, 3]);
  const paths = (await eventsOf(page, "sgf-navigate")).map(({ path }) => path);
  assert.deepEqual([paths, (await eventsOf(page, "sgf-load")).length], [["4", "3"], 1]);
  assert.ok(await page.evaluate(() => held === v.game));
  assert.equal(await spoken(page), "");
});

test("a reader who is trying moves keeps them, the focus and the menu, and is offered the new moves", async () => {
  const page = await open(viewer(game(2), 'move="last"'), PHONE);
  await update(page, game(2));
  await clickPoint(page, 0, 0);
  await clickPoint(page, 1, 0);
  const board = page.locator("[part=board]");
  const box = await board.boundingBox();
  await button(page, "Back to the game").focus();
  await update(page, game(3));
  await button(page, "1 new move").waitFor();
  assert.ok(await button(page, "Back to the game").evaluate((button) => button.matches(":focus")));
  assert.equal(await spoken(page), "1 new move");
  await button(page, "More").click();
  await update(page, game(5));
  assert.ok(await menuItem(page, "SGF").isVisible());
  await page.keyboard.press("Escape");
  assert.deepEqual([await pathOf(page), await seenAt(page, 1, 0)], ["2_1_1", "white"]);
  assert.deepEqual(await board.boundingBox(), box);
  assert.deepEqual(await axeViolations(page), []);
  assert.match(await savedSgf(page), /W\[gg\]\(;B\[cg\];W\[gc\];B\[ee\]\)\(;B\[aa\];W\[ba\]\)/);

  await button(page, "3 new moves").press("Enter");
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual([await pathOf(page), await page.getByText("new move").count()], ["4", 0]);
});

test("autoplay goes on, a long comment stays scrolled, and the offer counts down", async () => {
  const long = `C[${"A line.\n".repeat(200)}]`;
  const page = await open(viewer(game(3, long)));
  const comment = page.locator("[part=comment]");
  await comment.evaluate((panel) => panel.scrollTo(0, 300));
  await update(page, game(4, long));
  assert.equal(await comment.evaluate((panel) => panel.scrollTop), 300);
  await page.locator("[name=autoplay]").click();
  await update(page, game(6, long));
  await button(page, "1 new move").waitFor();
  await reaches(page, "6");
});

test("what is no whole game is refused, and changes nothing", async () => {
  const page = await open(viewer(game(4), 'move="last"'));
  for (const bad of ["", "<h1>Not found</h1>", game(6).slice(0, -3), game(2).slice(0, -1), `${game(6)}(;SZ[9];B[`])
    assert.equal(await update(page, bad), "no-game", bad);
  assert.equal(await update(page, "(;GM[3])"), "unsupported-game");
  assert.ok(await update(page, null));
  assert.deepEqual([await pathOf(page), await updates(page), await eventsOf(page, "sgf-error")], ["4", [], []]);
  assert.ok(await page.locator("[part=relay]").isHidden());
});

test("a file that its program never closes is followed, and its repairs are those of the latest version", async () => {
  const unclosed = (count) => game(count).slice(0, -1);
  const page = await open(viewer(unclosed(2), 'move="last"'));
  await update(page, unclosed(4));
  assert.deepEqual([await update(page, unclosed(3)), await pathOf(page)], ["no-game", "4"]);
  assert.ok(await page.locator("[part=repairs]").isVisible());
  await update(page, game(4));
  assert.ok(await page.locator("[part=repairs]").isHidden());
});

test("versions are taken in order, by an empty viewer too, and never over a later load", async () => {
  const page = await open("");
  await page.evaluate(() => document.body.insertAdjacentHTML("beforeend", '<sgf-viewer id="v" move="last">'));
  await page.evaluate(
    (versions) => Promise.all([v.update(versions[0]), v.update(new Blob([versions[1]])), v.update(versions[2])]),
    [game(1), game(5), game(3)],
  );
  assert.deepEqual(await updates(page), [1, 5, 3]);
  const code = await page.evaluate(
    ([one, other]) => Promise.all([v.update(one).catch(({ code }) => code), v.load(other)]),
    [game(8), game(2)],
  );
  assert.deepEqual([code[0], await pathOf(page)], ["aborted", "2"]);
  await update(page, "(;SZ[13];B[mm])");
  assert.deepEqual(await page.evaluate(() => [v.game.width, v.game.path]), [13, "1"]);
  await page.evaluate(() => {
    v.encoding = "utf-8";
    return v.ready;
  });
  assert.equal(await page.evaluate(() => v.game.width), 13);
});

test("guessing is not given the new moves, and hide-result keeps the result from a reader who is behind", async () => {
  const page = await open(viewer(game(1), 'mode="guess"') + viewer(game(4), 'move="1" hide-result', "w"));
  await clickPoint(page, 2, 2);
  await update(page, game(4));
  assert.deepEqual([await pathOf(page), await page.getByText("new move").count()], ["1", 0]);
  await clickPoint(page, 6, 6);
  assert.deepEqual(
    (await eventsOf(page, "sgf-verdict")).map(({ correct }) => correct),
    [true, true],
  );
  await page.evaluate((sgf) => w.update(sgf), game(5, "RE[B+R]"));
  assert.equal(await page.getByText("Black wins").count(), 0);
});

test("a problem starts again with its later version, and an editor refuses one", async () => {
  const page = await open(
    `${viewer("(;SZ[9]AW[bb];B[aa]C[RIGHT])", 'mode="problem" crop="none"')}<sgf-editor id="e">`,
    {
      head: '<script src="/dist/sgf-editor.js" defer></script>',
    },
  );
  await update(page, "(;SZ[9]AW[bb];B[cc]C[RIGHT])");
  await clickPoint(page, 2, 2);
  await page.locator("[data-verdict=correct]").waitFor();
  assert.equal(await page.evaluate(() => e.update("(;B[aa])").catch(({ code }) => code)), "bad-option");
});

test("a review that comes with a later version gets its graph, which then grows", async () => {
  const page = await open(viewer(game(2), 'move="last"'), LOADER);
  await button(page, "More").waitFor();
  const rated = (count) => game(count).replace(/;[BW]\[..\]/g, (move, at) => `${move}SBKV[${at}]`);
  await update(page, rated(3));
  const plot = page.locator("[part=graph] .plot").first();
  await plot.waitFor();
  const before = await plot.innerHTML();
  await update(page, rated(6));
  assert.notEqual(await plot.innerHTML(), before);
  assert.equal(await page.evaluate(async () => (await v.game.analysis()).length), 6);
  await update(page, REVIEW);
  assert.equal(await page.evaluate(async () => (await v.game.analysis()).length), 7);
});

test("each game of a collection is brought up to date, and keeps its tried moves", async () => {
  const page = await open(viewer(game(1) + game(2), 'move="last"'));
  await clickPoint(page, 0, 0);
  await button(page, "Next game").click();
  await update(page, game(3) + game(2) + game(1));
  assert.deepEqual([await updates(page), await update(page, game(3))], [[], "no-game"]);
  await page.locator("[part=games]").getByText("3").waitFor();
  assert.match(await savedSgf(page), /^[^)]*B\[cc\]\(;W\[gg\];B\[cg\]\)\(;W\[aa\]\)\)\(.*W\[gg\]\)\(.*B\[cc\]\)$/);
  assert.deepEqual(
    (await eventsOf(page, "sgf-load")).map(({ index }) => index),
    [0, 1],
  );
});

test("load takes a Game, as a copy with its cursor", async () => {
  const page = await open(viewer(game(1) + game(1), 'game-index="1"') + viewer(game(1), 'move="2"', "w"));
  const paths = await page.evaluate(async (sgf) => {
    const given = (await SgfViewer.parse(sgf)).game();
    await w.load(given);
    given.goToMove(3);
    given.play({ x: 0, y: 0 });
    const loading = v.load(given);
    given.free();
    await loading;
    return [w.game.path, v.game.path];
  }, game(5));
  assert.deepEqual([paths, await seenAt(page, 0, 0)], [["2", "3_1_0"], "white"]);
});

test("the relay's code is fetched only for refresh or update()", async () => {
  const fetched = () =>
    requests.filter(
      (path) => path.startsWith("/dist/") && readFileSync(`.${path}`, "latin1").includes("visibilitychange"),
    );
  requests.length = 0;
  const page = await open(viewer(game(1)), LOADER);
  await button(page, "Next move").click();
  assert.equal(fetched().length, 0);
  await update(page, game(2));
  assert.equal(fetched().length, 1);
});
