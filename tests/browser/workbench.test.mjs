// The library, the editor and the store of dist/offline.html, opened from disk.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { strToU8, zipSync } from "fflate";
import { axeViolations, button, downloadFrom, menuItem, newPage, PHONE } from "./support.mjs";
import {
  comment,
  GAMES,
  listed,
  more,
  OFFLINE,
  play,
  reload,
  rows,
  SHOWN,
  upload,
  waitForGame,
  workbench,
} from "./workbench-support.mjs";

const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
after(() => rmSync(folder, { recursive: true }));

test("a folder and a zip make one list, and bad files are listed", async () => {
  mkdirSync(join(folder, "club", "old"), { recursive: true });
  const files = { "a.sgf": GAMES["a.sgf"], "old/b.sgf": GAMES["b.sgf"], "notes.txt": "nothing", ".DS_Store": "x" };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, "club", name), text);
  const page = await workbench();
  // Only the browser can make a drop with a real folder in it.
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, "club")], dragOperationsMask: 1 };
  await page.locator("#choose").waitFor();
  // It is let go just as it leaves the bar, so that no `dragover` comes between.
  for (const [type, y] of Object.entries({ dragEnter: 20, dragOver: 20, drop: 300 }))
    await session.send("Input.dispatchDragEvent", { type, x: 300, y, data });
  await listed(page, "2 games");
  assert.match(await page.getByRole("alert").innerText(), /^club\/notes.txt: No game/);
  const inner = zipSync({ "d.sgf": strToU8("(;)") });
  await upload(page, {
    "more.zip": zipSync({ "c.sgf": strToU8(GAMES["c.sgf"]), "x.png": strToU8("no"), "in.zip": inner }),
  });
  await listed(page, "3 games");
  assert.match(await page.getByRole("alert").innerText(), /2 could not be opened.*more.zip\/in.zip.*more.zip\/x.png/s);
  await page.getByLabel("Sort by").selectOption("date");
  await rows(page).first().getByText("Çelik – Ada Pebble").waitFor();
  await page.getByLabel("Search the games").fill("pebble celik");
  await listed(page, "1 of 3 games");
  await page.getByRole("listbox").press("Enter");
  await waitForGame(page, "game.toSGF().includes('Çelik')");
  assert.deepEqual(await axeViolations(page), []);
});

test("files of one name are told apart, the same file is kept once, and closing can be undone", async () => {
  const page = await workbench(GAMES);
  await upload(page, { "a.sgf": GAMES["a.sgf"] });
  await upload(page, { "a.sgf": "(;SZ[5])" });
  await listed(page, "4 games");
  assert.equal(await page.locator("#shown-name").innerText(), "a (2).sgf");
  await more(page);
  await button(page, "Close this file").click();
  await listed(page, "3 games");
  await button(page, "Close all").click();
  await page.getByRole("alertdialog", { name: "Close 3 files?" }).getByRole("button", { name: "Close" }).click();
  await page.getByRole("heading", { name: "Open a game of Go" }).waitFor();
  await button(page, "Undo").click();
  await listed(page, "3 games");
  await page.reload();
  await listed(page, "3 games");
});

test("search a position, go on by a continuation, open a hit, and take the hits away", async () => {
  const page = await workbench(GAMES);
  await page.keyboard.press("ArrowRight");
  await button(page, "Search this position").click();
  await listed(page, "2 of 3 games");
  assert.deepEqual(await axeViolations(page), []);
  await page.getByRole("button", { name: /^A White G3 2/ }).click();
  await page.getByRole("button", { name: /^B Black/ }).waitFor();
  await button(page, "Back").click();

  const box = await page.locator("#pattern canvas").boundingBox();
  const at = (line) => [box.x + ((line + 1.25) * box.width) / 9.95, box.y + ((line + 1.25) * box.height) / 9.95];
  await page.mouse.move(...at(0));
  await page.mouse.down();
  await page.mouse.move(...at(3), { steps: 3 });
  await page.mouse.up();
  await listed(page, "3 games");
  assert.equal(await page.getByLabel("Area").inputValue(), "A9:D6");
  await rows(page).filter({ hasText: "Dee" }).click();
  await waitForGame(page, "game.info.blackName === 'Dee' && game.path === '2'");

  await button(page, "Show it").click();
  await button(page, "Whole board").click();
  await listed(page, "2 of 3 games");
  const saved = await downloadFrom(page, () => button(page, "Save these").click());
  assert.deepEqual(String(saved.bytes).match(/DT\[\d+/g), ["DT[2001", "DT[1999"]);
  assert.equal(saved.name, "2 games.sgf");
  await button(page, "Opening tree").click();
  await waitForGame(page, "/W\\[gg\\]C\\[Games: 2/.test(game.toSGF())");
  // The tree is listed, but it is no hit.
  await button(page, "Stop searching by position").click();
  await listed(page, "4 games");
  await button(page, "Search this position").click();
  await listed(page, "2 of 3 games");
});

test("next moves are one side's at a time, and the arrows over a hit stay among the results", async () => {
  const page = await workbench({ ...GAMES, "d.sgf": "(;SZ[9]PB[Eve];W[gc];W[dd])" });
  await page.keyboard.press("ArrowRight");
  await button(page, "Search this position").click();
  await listed(page, "3 of 4 games");
  const next = () => page.locator("#continuations button i").evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.deepEqual([await next(), await button(page, "Picture").isVisible()], [["White"], false]);
  await page.getByRole("radio", { name: "Black next 1" }).check();
  assert.deepEqual(await next(), ["Black"]);
  await rows(page).filter({ hasText: "Çelik" }).click();
  await page.getByText("Result 2 of 3").waitFor();
  await button(page, "Next result").click();
  await waitForGame(page, "game.info.blackName === 'Eve' && game.path === '1'");
  await page.getByText("Result 3 of 3").waitFor();
  assert.match(await page.locator("#hit").innerText(), /Result 3 of 3\s+turned or mirrored, colours swapped/);
  assert.deepEqual(await axeViolations(page), []);
  await page.getByText("Player and dates").click();
  await page.getByLabel("From year").fill("1/1/2020");
  await page.getByRole("alert").getByText("Write a date as").waitFor();
});

test("closing asks before it loses an edit", async () => {
  const page = await workbench(GAMES);
  await comment(page, "Mine");
  await more(page);
  await button(page, "Close this file").click();
  assert.match(await page.getByRole("alertdialog").innerText(), /Changes to a.sgf are not saved/);
  assert.deepEqual(await axeViolations(page), []);
  await page.keyboard.press("Enter");
  await page.getByRole("alertdialog").waitFor({ state: "detached" });
  await reload(page, "files", /Mine/);
  await waitForGame(page, "game.node.comment === 'Mine'");
});

test("edits, tried moves, the place and the search survive a reload", async () => {
  const page = await workbench(GAMES);
  await page.getByLabel("Mode").selectOption("edit");
  await page.getByRole("textbox", { name: "Comment" }).fill("Mine");
  await page.keyboard.press("Control+i");
  await page.getByRole("textbox", { name: "White", exact: true }).fill("Renamed");
  await button(page, "Done").click();
  await page.getByLabel("Search the games").fill("renamed");
  await listed(page, "1 of 3 games");
  await reload(page, "files", /Renamed/);
  await waitForGame(page, "game.node.comment === 'Mine' && 'setComment' in game");
  await listed(page, "1 of 3 games");
  assert.match(await page.locator("#shown-name").innerText(), /not saved/);
  await button(page, "File").click();
  assert.equal((await downloadFrom(page, () => menuItem(page, "Save SGF").click())).name, "a.sgf");
  assert.equal(await page.locator("#shown-name").innerText(), "a.sgf");

  await page.getByLabel("Mode").selectOption("");
  await waitForGame(page, "game.node.comment === 'Mine' && !('setComment' in game)");
  await play(page, 0, 0);
  await reload(page, "memories", /"0_1_0"/);
  await waitForGame(page, "game.node.tried && game.path === '0_1_0'");
});

test("the editor's New game makes a record of its own, and its history outlasts reading", async () => {
  const page = await workbench({ "a.sgf": GAMES["a.sgf"] });
  await page.getByLabel("Mode").selectOption("edit");
  await page.getByRole("textbox", { name: "Comment" }).fill("Mine");
  await page.getByLabel("Mode").selectOption("");
  await page.getByText("Mine").waitFor();
  await page.getByLabel("Mode").selectOption("edit");
  await button(page, "Undo").click();
  await waitForGame(page, "game.node.comment === ''");
  await button(page, "File").click();
  await menuItem(page, "New game").click();
  await button(page, "Create").click();
  await waitForGame(page, "!game.info.blackName && 'setComment' in game");
  await button(page, "Games").click();
  await listed(page, "2 games");
});

test("a charset keeps the tried moves, and can be for one game alone", async () => {
  const name = (bytes) => Buffer.concat([Buffer.from("(;SZ[9]PB["), Buffer.from(bytes), Buffer.from("];B[aa])")]);
  const page = await workbench({ "two.sgf": Buffer.concat([name([0xde, 0x61]), name([0xa9, 0x61])]) });
  await play(page, 4, 4);
  await more(page);
  await page.getByLabel("Charset").selectOption("windows-1254");
  await waitForGame(page, "game.info.blackName === 'Şa' && game.node.tried");
  await button(page, "Next game").click();
  await more(page);
  await page.getByLabel("For this game only").check();
  await page.getByLabel("Charset").selectOption("iso-8859-2");
  await waitForGame(page, "game.info.blackName === 'Ša'");
  await rows(page).getByText("Ša").waitFor();
  await button(page, "Previous game").click();
  await waitForGame(page, "game.info.blackName === 'Şa' && game.node.tried");
});

test("a paste gets past a dialog and the slider, the arrows past a select, and a hidden game rests", async () => {
  const page = await workbench(
    { "Ke\u0301ry.sgf": GAMES["a.sgf"] },
    { permissions: ["clipboard-read", "clipboard-write"] },
  );
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("Control+v");
  };
  assert.equal((await downloadFrom(page, () => button(page, "Save SGF").click())).name.normalize(), "Kéry.sgf");
  await page.getByLabel("Mode").focus();
  await page.keyboard.press("ArrowRight");
  await waitForGame(page, "game.path === '1'");
  await button(page, "Copy link").click();
  await page.waitForURL(/#v=1/);
  await button(page, "Autoplay").click();
  const first = await page.evaluateHandle(SHOWN);
  await page.getByRole("slider").focus();
  await paste("(;GN[Second]DT[2000];B[aa])");
  await waitForGame(page, "game.info.gameName === 'Second'");
  assert.equal(page.url(), OFFLINE);
  assert.equal(await first.evaluate(({ shadowRoot }) => shadowRoot.querySelector("[aria-pressed=true]")), null);
  await button(page, "Game details").click();
  await paste("(;GN[Third];B[aa])");
  await waitForGame(page, "game.info.gameName === 'Third'");
  await button(page, "Next move").click();
  await waitForGame(page, "game.path === '1'");
});

test("on a phone the bar is one row, and the list and the game take turns", async () => {
  const page = await workbench(GAMES, PHONE);
  await listed(page, "3 games");
  assert.ok((await page.locator("header").boundingBox()).height < 60);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await rows(page).filter({ hasText: "Dee" }).tap();
  await button(page, "Next move").tap();
  assert.equal(await page.getByRole("listbox").isVisible(), false);
  await reload(page, "page", /"isOpen":false/);
  await button(page, "Games").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("an exported page has neither the editor nor the library, and opens and closes files", async () => {
  const { bytes } = await (async (page) => downloadFrom(page, () => button(page, "Export page").click()))(
    await workbench(GAMES),
  );
  assert.doesNotMatch(String(bytes), /indexedDB|Tap twice/);
  writeFileSync(join(folder, "exported.html"), bytes);
  const page = await newPage();
  await page.goto(pathToFileURL(join(folder, "exported.html")).href);
  await waitForGame(page, "game.info.blackName === 'Ada Pebble'");
  await upload(page, { "c.sgf": GAMES["c.sgf"], "bad.sgf": "no", "b.sgf": GAMES["b.sgf"] });
  await waitForGame(page, "game.info.blackName === 'Dee'");
  await more(page);
  await button(page, "Close this file").click();
  await waitForGame(page, "game.toSGF().includes('Çelik')");
  assert.deepEqual(await page.getByLabel("Open records").locator("option").allTextContents(), ["a.sgf", "b.sgf"]);
});
