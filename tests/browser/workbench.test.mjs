// The library, the editor and the store of dist/offline.html, opened from disk.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { strToU8, zipSync } from "fflate";
import { axeViolations, button, downloadFrom, newPage, PHONE } from "./support.mjs";
import {
  command,
  comment,
  GAMES,
  inBar,
  listed,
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
  await command(page, "Close this file");
  await listed(page, "3 games");
  await command(page, "Close all");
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
  await command(page, "Search this position");
  await listed(page, "2 of 3 games");
  assert.deepEqual(await axeViolations(page), []);
  await page.getByRole("button", { name: /^A White G3 2/ }).click();
  await page.getByRole("button", { name: /^B Black/ }).waitFor();
  await button(page, "Back").click();

  const box = await page.locator("[part=query-board]").boundingBox();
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
  await command(page, "Search this position");
  await listed(page, "2 of 3 games");
});

test("next moves are one side's at a time, and the arrows over a hit stay among the results", async () => {
  const page = await workbench({ ...GAMES, "d.sgf": "(;SZ[9]PB[Eve];W[gc];W[dd])" });
  await page.keyboard.press("ArrowRight");
  await command(page, "Search this position");
  await listed(page, "3 of 4 games");
  const next = () => page.locator("[part=moves] button i").evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.deepEqual([await next(), await page.getByLabel("Mode").isVisible()], [["White"], false]);
  await page.getByRole("radio", { name: "Black next 33%" }).check();
  assert.deepEqual(await next(), ["Black"]);
  await rows(page).filter({ hasText: "Çelik" }).click();
  await page.getByText("Result 2 of 3").waitFor();
  await button(page, "Next result").click();
  await waitForGame(page, "game.info.blackName === 'Eve' && game.path === '1'");
  await page.getByText("Result 3 of 3").waitFor();
  assert.match(await page.locator("[part=result]").innerText(), /Result 3 of 3\s+turned to match · colours swapped/);
  assert.deepEqual(await axeViolations(page), []);
  await page.getByText("Player and dates").click();
  await page.getByLabel("From year").fill("1/1/2020");
  await page.getByRole("alert").getByText("Write a date as").waitFor();
});

test("a reload brings back the result that was open, and a search that an earlier release stored", async () => {
  const page = await workbench(GAMES);
  await page.keyboard.press("ArrowRight");
  await command(page, "Search this position");
  await listed(page, "2 of 3 games");
  await rows(page).filter({ hasText: "Çelik" }).click();
  await page.getByText("Result 2 of 2").waitFor();
  await page.addInitScript(() => {
    window.said = new Set();
    setInterval(() => said.add(document.querySelector("sgf-library")?.shadowRoot?.getElementById("found").textContent));
  });
  await reload(page, "page", /b\.sgf/);
  await page.getByText("Result 2 of 2").waitFor();
  assert.deepEqual(await page.evaluate(() => [...said].filter((text) => text && text !== "2 of 3 games")), []);
  assert.equal(await page.evaluate(`${SHOWN}.orientation`), 180);

  await page.evaluate(async () => {
    const position = {
      sgf: "(;SZ[9]AB[ee]AW[cc]PL[B])",
      corners: [
        { x: 1, y: 1 },
        { x: 5, y: 5 },
      ],
      swapColors: false,
    };
    const listing = {
      isOpen: true,
      text: "",
      player: "",
      dateFrom: "",
      dateTo: "",
      sort: "",
      isDescending: false,
      position,
    };
    const request = indexedDB.open("sgf-viewer-workbench");
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.transaction("page", "readwrite").objectStore("page").put(listing, "listing");
  });
  await reload(page, "page", /"sgf"/);
  await listed(page, "2 of 3 games");
  await rows(page).getByText("Dee").waitFor();
  await button(page, "Position").click();
  assert.equal(await page.getByLabel("Area").inputValue(), "B8:F4");
  assert.equal(await page.getByLabel("With colours swapped too").isChecked(), false);
});

test("an opening tree names the colour of each move, and a search from it keeps to its corner", async () => {
  const page = await workbench({
    "a.sgf": "(;SZ[9];B[cc];W[bd];B[ii])",
    "b.sgf": "(;SZ[9];B[ii];W[gc];B[hd];W[aa])",
    "c.sgf": "(;SZ[9];B[cg];W[gg];B[bf])",
  });
  await command(page, "Search this position");
  await button(page, "Top left corner").click();
  await page.getByRole("button", { name: /^A Black C7 3/ }).waitFor();
  await button(page, "Opening tree").click();
  await button(page, "A C7").click();
  await waitForGame(page, "game.node.comment.startsWith('Games: 3.')");
  await page.getByRole("button", { name: /^B Black [A-D]/ }).waitFor();
  await command(page, "Search this position");
  await listed(page, "3 games");
  assert.equal(await page.getByLabel("Area").inputValue(), "A9:D6");
});

test("a phone can paste a record, and zips that are empty or marked as split are understood", async () => {
  const page = await workbench(undefined, PHONE);
  await button(page, "Paste a record…").tap();
  const field = page.getByRole("textbox", { name: "Paste a record" });
  await field.fill("Hello");
  await button(page, "Open").press("Enter");
  await page.getByRole("dialog").getByRole("alert").getByText("No game").waitFor();
  assert.deepEqual([await field.inputValue(), await axeViolations(page)], ["Hello", []]);
  await field.fill(GAMES["a.sgf"]);
  await page.keyboard.press("Tab");
  await button(page, "Open").press("Enter");
  await waitForGame(page, "game.info.blackName === 'Ada Pebble'");

  await upload(page, { "empty.zip": zipSync({}) });
  await page.getByRole("alert").getByText("empty.zip: No game found: the zip is empty.").waitFor();
  // The mark comes before the first file, and the zip's offsets count it.
  const zip = Buffer.from(zipSync({ "c.sgf": strToU8(GAMES["c.sgf"]) }));
  for (const at of [zip.lastIndexOf("PK\x01\x02") + 42, zip.length - 6])
    zip.writeUInt32LE(zip.readUInt32LE(at) + 4, at);
  await upload(page, { "split.zip": Buffer.concat([Buffer.from("PK\x07\x08"), zip]) });
  await waitForGame(page, "game.info.blackName === 'Dee'");
});

test("the menus work by keyboard, and a long name and its mark fit a phone", async () => {
  const name = "pro-games-of-the-1998-season.sgf";
  const page = await workbench({ [name]: GAMES["a.sgf"] });
  await button(page, "Share").press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.evaluate(() => document.activeElement.id), "export");
  assert.deepEqual(await axeViolations(page), []);
  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Share");
  await play(page, 0, 0);
  await page.setViewportSize(PHONE.viewport);
  await button(page, "Menu").waitFor();
  const parts = await page
    .locator("#shown-name > *")
    .evaluateAll((all) => all.map((part) => [part.textContent, part.scrollHeight - part.clientHeight < 3]));
  assert.deepEqual(parts, [
    [name, true],
    ["not saved", true],
  ]);
});

test("closing asks before it loses an edit", async () => {
  const page = await workbench(GAMES);
  await comment(page, "Mine");
  await command(page, "Close this file");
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
  assert.equal((await downloadFrom(page, () => command(page, "Save SGF"))).name, "a.sgf");
  assert.equal(await page.locator("#shown-name").innerText(), "a.sgf");

  await page.getByLabel("Mode").selectOption("");
  await waitForGame(page, "game.node.comment === 'Mine' && !('setComment' in game)");
  await play(page, 0, 0);
  await reload(page, "memories", /"0_1_0"/);
  await waitForGame(page, "game.node.tried && game.path === '0_1_0'");
});

test("New game makes a record of its own, and its history outlasts reading", async () => {
  const page = await workbench({ "a.sgf": GAMES["a.sgf"] });
  await page.getByLabel("Mode").selectOption("edit");
  await page.getByRole("textbox", { name: "Comment" }).fill("Mine");
  await page.getByLabel("Mode").selectOption("");
  await page.getByText("Mine").waitFor();
  await page.getByLabel("Mode").selectOption("edit");
  await button(page, "Undo").click();
  await waitForGame(page, "game.node.comment === ''");
  await command(page, "New game");
  await button(page, "Create").click();
  await waitForGame(page, "!game.info.blackName && 'setComment' in game");
  await button(page, "Games").click();
  await listed(page, "2 games");
});

test("a charset keeps the tried moves, and can be for one game alone", async () => {
  const name = (bytes) => Buffer.concat([Buffer.from("(;SZ[9]PB["), Buffer.from(bytes), Buffer.from("];B[aa])")]);
  const page = await workbench({ "two.sgf": Buffer.concat([name([0xde, 0x61]), name([0xa9, 0x61])]) });
  await play(page, 4, 4);
  await (await inBar(page, "Charset")).selectOption("windows-1254");
  await waitForGame(page, "game.info.blackName === 'Şa' && game.node.tried");
  await button(page, "Next game").click();
  await (await inBar(page, "For this game only")).check();
  await (await inBar(page, "Charset")).selectOption("iso-8859-2");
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
  await command(page, "Copy link");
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
  const { bytes } = await (async (page) => downloadFrom(page, () => command(page, "Export page")))(
    await workbench(GAMES),
  );
  assert.doesNotMatch(String(bytes), /indexedDB|Tap twice/);
  writeFileSync(join(folder, "exported.html"), bytes);
  const page = await newPage();
  await page.goto(pathToFileURL(join(folder, "exported.html")).href);
  await waitForGame(page, "game.info.blackName === 'Ada Pebble'");
  await upload(page, { "c.sgf": GAMES["c.sgf"], "bad.sgf": "no", "b.sgf": GAMES["b.sgf"] });
  await waitForGame(page, "game.info.blackName === 'Dee'");
  await command(page, "Close this file");
  await waitForGame(page, "game.toSGF().includes('Çelik')");
  assert.deepEqual(await page.getByLabel("Open records").locator("option").allTextContents(), ["a.sgf", "b.sgf"]);
});

test("on a phone, Back returns from the position to the list", async () => {
  const page = await workbench({ "a.sgf": "(;B[pd])", "b.sgf": "(;B[dd])" }, PHONE);
  await page.locator("sgf-library[data-pane=list]").waitFor();
  await button(page, "Position").tap();
  await page.locator("sgf-library[data-pane=position]").waitFor();
  await page.goBack();
  await page.locator("sgf-library[data-pane=list]").waitFor();
});

test("a reload while files are being opened is asked about, and then reported", async () => {
  const page = await workbench();
  await page.evaluate(() => {
    // The files never finish being read.
    Blob.prototype.arrayBuffer = () => new Promise(() => {});
  });
  await page
    .locator("#picker")
    .setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from("(;B[pd])") });
  await page.waitForFunction(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await page.getByText("closed while files were being opened").first().waitFor();
});
