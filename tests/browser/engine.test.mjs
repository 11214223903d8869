// The engine in the viewer, the editor and the offline page, with a tiny network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { TINY_NETWORK } from "../node/tiny-network.mjs";
import {
  axeViolations,
  button,
  clickPoint,
  downloadFrom,
  open,
  PHONE,
  pathOf,
  replies,
  requests,
  spot,
  viewer,
} from "./support.mjs";
import { command, rows, WIDE, workbench } from "./workbench-support.mjs";

const GAME = "(;SZ[9]KM[6.5]PB[Black stones];B[ee];W[cc]C[Mine.];B[gg];W[bb];B[aa];W[ff])";
const RATED = `(;SZ[9]LZOP[net 50.0 900 0.0\nmove E5 visits 800 winrate 5000 scoreMean 0 pv E5 info move D5 visits 50 winrate 4900 scoreMean -0.5 pv D5 info move B2 visits 50 winrate 2000 scoreMean -7 pv B2 ownership ${"0.9 ".repeat(81)}]C[Play the centre.];B[aa]LZ[net 10.0 900 12.0\nmove E5 visits 900 winrate 9000 scoreMean 12 pv E5])`;
const LOADER = '<script type="module" src="/dist/auto.js"></script>';
const EDITOR = '<script src="/dist/sgf-editor.js" defer></script>';
const NETWORK = 'network="/tiny.bin.gz"';
const FILE = { name: "tiny.bin.gz", mimeType: "application/gzip", buffer: TINY_NETWORK };
replies.set("/tiny.bin.gz", { body: TINY_NETWORK });

const count = (sgf) => sgf.match(/KT\[/g)?.length ?? 0;
const sgfOf = (page) => page.evaluate(() => v.game.toSGF());
const shows = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
async function review(page) {
  await button(page, "Review this game").click();
  await page.locator(".job").getByText("The review is ready.").waitFor();
}

test("on a phone: nothing is fetched until asked, and then a game is reviewed, practised and saved", async () => {
  const page = await open(viewer(GAME, NETWORK), { ...PHONE, head: LOADER });
  await button(page, "Review this game").waitFor();
  assert.equal(requests.filter((request) => request.includes("tiny")).length, 0);
  await review(page);
  assert.deepEqual(await axeViolations(page), []);
  await button(page, "Summary").click();
  await shows(page, /Network: tiny. Visits of a position: \d+ to \d+/);
  await page.keyboard.press("Escape");

  const reviewed = await sgfOf(page);
  await button(page, "Practise my mistakes").click();
  await page.locator(".sides button:enabled").first().click();
  await shows(page, /Find a better move than/);
  assert.equal(await page.locator("[part=graph],[part=engine]").filter({ visible: true }).count(), 0);
  const place = await spot(page, 8, 0);
  await page.touchscreen.tap(place.x, place.y);
  await page.locator(".status:is([data-verdict=correct],[data-verdict=wrong])").waitFor();
  await button(page, "Finish").click();
  const saved = String((await downloadFrom(page, () => button(page, "Save SGF").click())).bytes);
  assert.deepEqual([saved, count(saved), saved.includes("C[Mine.]")], [reviewed, 7, true]);
});

test("any review can be practised without an engine, and shows its territory", async () => {
  const page = await open(viewer(RATED));
  await button(page, "Territory").click();
  await shows(page, "Black 81, White 0");
  assert.equal(await page.locator(".owner").count(), 81);
  await button(page, "Practise my mistakes").click();
  await page.getByRole("button", { name: "Black, Mistakes: 1" }).click();
  await shows(page, "Find a better move than A9 (−12.0 points).");
  assert.equal(
    (await page.locator(".owner").count()) +
      (await page.getByText("Play the centre.").filter({ visible: true }).count()),
    0,
  );
  for (const [x, y, text] of [
    [1, 7, "Big mistake, −7.0 points"],
    [8, 8, "has not rated that move"],
    [0, 0, "the move in the game"],
    [3, 4, "Correct"],
  ]) {
    await clickPoint(page, x, y);
    await shows(page, text);
  }
  await button(page, "Finish").click();
  await shows(page, "Better moves found: 1 of 1");
  assert.equal(await pathOf(page), "1");
});

test("the live analysis follows a tried move, and writes nothing", async () => {
  const page = await open(viewer(GAME, NETWORK));
  await button(page, "Analyse").click();
  await shows(page, /visits: 2,?000 · tiny/);
  await page.evaluate(() => v.game.play({ x: 0, y: 8 }));
  await page.locator(".candidates button").first().click();
  await page.waitForFunction(() => /Expected line: White/.test(v.shadowRoot.textContent));
  await page.keyboard.press("Escape");
  await button(page, "Analyse").click();
  await page.locator(".candidate").first().waitFor({ state: "detached" });
  assert.equal(count(await sgfOf(page)), 0);
});

test("a review outlasts a relay's later version", async () => {
  const page = await open(viewer(GAME, NETWORK));
  await review(page);
  await page.evaluate((sgf) => v.update(sgf), GAME.replace(")", ";B[hh])"));
  assert.deepEqual([count(await sgfOf(page)), (await sgfOf(page)).includes("B[hh]")], [7, true]);
});

test("the engine answers a move, which can be taken back", async () => {
  const page = await open(viewer(GAME, `${NETWORK} move="2"`));
  await button(page, "Play on from here").click();
  await shows(page, "You play Black.");
  await clickPoint(page, 0, 8);
  await page.waitForFunction(() => v.game.node.moveNumber === 4 && v.game.node.tried);
  await button(page, "Take back").click();
  assert.equal(await pathOf(page), "2");
});

test("in the editor, the moves that were taken back are not the main line", async () => {
  const page = await open(viewer("(;SZ[9])", NETWORK).replaceAll("sgf-viewer", "sgf-editor"), { head: EDITOR });
  await button(page, "Play on from here").click();
  for (const x of [0, 8, 0]) {
    await shows(page, "You play Black.");
    await clickPoint(page, x, 8);
    await page.waitForFunction(() => v.game.node.moveNumber === 2);
    assert.equal(await pathOf(page), "2");
    await button(page, "Take back").click();
  }
  assert.match(await sgfOf(page), /\(;B\[ai\].*\(;B\[ii\]/s);
});

test("playing on: a step changes sides, a relay waits, and two passes end it with an estimate", async () => {
  const passed = GAME.replace(")", ";B[])");
  const page = await open(viewer(passed, `${NETWORK} move="7"`));
  await button(page, "Play on from here").click();
  await shows(page, "You play White.");
  await page.evaluate((sgf) => v.update(sgf), passed.replace(")", ";W[hh])"));
  assert.equal(await pathOf(page), "7");
  await button(page, "Previous move").click();
  await shows(page, "You play Black.");
  await button(page, "Next move").click();
  await button(page, "Pass").click();
  await shows(page, /^Both have passed. The engine’s estimate is (Black|White) \+[\d.]+\.$/);
  assert.equal(await page.evaluate(() => v.game.node.moveNumber), 8);
  await button(page, "Stop").click();
  await review(page);
  await shows(page, "Only the game’s own moves are reviewed.");
  assert.equal(await page.locator(".rough").isVisible(), false);
});

test("a library keeps a game's review while another is read", async () => {
  replies.set("/two.sgf", { body: `${GAME}(;SZ[9]PB[Other];B[aa])` });
  const page = await open(`<sgf-library src="/two.sgf" ${NETWORK}></sgf-library>`, { head: LOADER, ...WIDE });
  await rows(page).first().click();
  await review(page);
  await button(page, "Next result").click();
  await shows(page, "Result 2 of 2");
  await button(page, "Previous result").click();
  await shows(page, "Result 1 of 2");
  assert.equal(count(await page.locator("sgf-library sgf-viewer").evaluate(({ game }) => game.toSGF())), 7);
});

test("a review that had only its first look says so, and a link to a long one keeps its graph", async () => {
  const { parse } = await import("sgf-viewer/core");
  const engine = await (await import("sgf-viewer/engine")).createEngine({ network: TINY_NETWORK, threads: 1 });
  const game = (await parse("(;SZ[19])")).game();
  for (let at = 0; at < 190; at++) game.play({ x: at % 19, y: 2 * Math.floor(at / 19) });
  const sgf = await engine.review((await parse(game.toSGF())).game(), { visits: 1 }).finally(() => engine.free());
  const page = await workbench({ "Long.sgf": sgf });
  await shows(page, "only a first, rough look");
  await command(page, "Copy link");
  await shows(page, "no room for its candidates");
  const linked = String(inflateSync(Buffer.from(page.url().split("sgf=")[1], "base64url")));
  assert.deepEqual([count(linked), linked.match(/SBKV/g).length], [0, 191]);
});

test("nothing is offered where it would give something away", async () => {
  const settings = ["hide-result", 'mode="guess"', 'mode="problem"'].map((setting) => `${NETWORK} ${setting}`);
  const page = await open(
    [...settings, ""].map((attributes, at) => viewer(GAME, attributes, at ? `v${at}` : "v")).join(""),
  );
  assert.equal(await page.locator("[part=engine]").count(), 0);
  await page.evaluate(() => v.removeAttribute("hide-result"));
  await button(page, "Review this game").waitFor();
});

test("in the editor, a review asks before it replaces one, and is one step to undo", async () => {
  const page = await open(viewer(RATED, NETWORK).replaceAll("sgf-viewer", "sgf-editor"), { head: EDITOR });
  const before = await sgfOf(page);
  await button(page, "Review this game").click();
  await button(page, "Replace that review").click();
  await page.locator(".job").getByText("The review is ready.").waitFor();
  assert.match(await sgfOf(page), /C\[Play the centre.\]KT\[.*B\[aa\]KT\[/s);
  await page.evaluate(() => v.sgfDocument.undo());
  assert.deepEqual([await sgfOf(page), await page.evaluate(() => v.sgfDocument.canUndo)], [before, false]);
});

test("a review that is undone leaves no empty graph", async () => {
  const page = await open(viewer(GAME, NETWORK).replaceAll("sgf-viewer", "sgf-editor"), { head: EDITOR });
  await review(page);
  await button(page, "Undo").click();
  await page.locator("[part=graph]").waitFor({ state: "hidden" });
});

test("a game that is turned while it is reviewed is reviewed whole", async () => {
  const page = await open(viewer(GAME, NETWORK).replaceAll("sgf-viewer", "sgf-editor"), { head: EDITOR });
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!(v.shadowRoot.querySelector("progress")?.value > 0.3)) return;
      observer.disconnect();
      v.game.transform("rotate");
    });
    observer.observe(v.shadowRoot, { subtree: true, attributeFilter: ["value"] });
  });
  await review(page);
  assert.match(await sgfOf(page), /;B\[ia\]/);
  assert.equal(await page.evaluate(async () => (await v.game.analysis()).filter(({ loss }) => loss).length), 6);
});

test("a network that is missing or is none says so", async () => {
  replies.set("/page.bin.gz", { body: "<!doctype html>" });
  for (const [address, cause] of [
    ["/gone.bin.gz", /gone.bin.gz \(HTTP 404\)/],
    ["/page.bin.gz", /not one of KataGo’s/],
  ]) {
    const page = await open(viewer(GAME, `network="${address}"`));
    await button(page, "Review this game").click();
    await page.getByRole("alert").getByText(cause).waitFor();
  }
});

test("the small network is fetched only when agreed to, and must have its hash", async () => {
  const page = await open(viewer(GAME, "network"));
  const headers = { "access-control-allow-origin": "*" };
  await page.route("https://raw.githubusercontent.com/**", (route) => route.fulfill({ body: TINY_NETWORK, headers }));
  await button(page, "Review this game").click();
  assert.deepEqual(
    await page
      .getByRole("dialog")
      .waitFor()
      .then(() => axeViolations(page)),
    [],
  );
  await page.getByRole("button", { name: /Fetch the small one/ }).click();
  await page
    .getByRole("alert")
    .getByText(/could not be fetched/)
    .waitFor();
});

test("the offline page asks for a file, and keeps it, the review and the tried moves", async () => {
  const page = await workbench({ "Club.sgf": GAME });
  const shown = page.locator("#records > *");
  await shown.evaluate(({ game }) => game.play({ x: 0, y: 8 }));
  await button(page, "Review this game").click();
  await page.getByRole("link", { name: /Download the small one/ }).waitFor();
  await page.locator("dialog input[type=file]").setInputFiles(FILE);
  await page.locator(".job").getByText("The review is ready.").waitFor();
  await page.reload();
  await button(page, "Summary").waitFor();
  assert.deepEqual(await shown.evaluate(({ game }) => [game.node.tried, game.toSGF().match(/KT\[/g).length]), [
    true,
    7,
  ]);
  await button(page, "Review this game").click();
  await page.getByRole("button", { name: /^Search deeper · visits: \d+/ }).waitFor();
});
