// dist/offline.html loses no work: between its modes, its tabs and its visits, and with a full store.
import assert from "node:assert/strict";
import { test } from "node:test";
import { axeViolations, button, downloadFrom, menuItem, newPage, replies, server } from "./support.mjs";
import {
  command,
  comment,
  GAMES,
  listed,
  OFFLINE,
  play,
  reload,
  rows,
  SHOWN,
  saved,
  stored,
  upload,
  WIDE,
  waitForGame,
  workbench,
} from "./workbench-support.mjs";

const ONE = { "a.sgf": GAMES["a.sgf"] };
const THREE = Object.values(GAMES).join("");

const waitForText = (page, text) => waitForGame(page, `game.toSGF().includes(${JSON.stringify(text)})`);
const waitForMode = (page, tag) => page.locator(`#records > ${tag} [part=board]`).waitFor();

async function read(page) {
  await page.getByLabel("Mode").selectOption("");
  await waitForMode(page, "sgf-viewer");
}

async function close(page) {
  await command(page, "Close this file");
}

/** `isDeaf`: it hears nothing from other tabs, as if it were frozen or had acted at the same moment. */
async function secondTab(page, { isDeaf = false } = {}) {
  await stored(page, "page", /\/\d/);
  const other = await page.context().newPage();
  if (isDeaf)
    await other.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await other.goto(page.url());
  await waitForGame(other, "true");
  return other;
}

test("moves tried in one tab show in another, and outlast its steps", async () => {
  const page = await workbench(ONE);
  const other = await secondTab(page);
  for (const x of [0, 1, 2]) await play(page, x, 0);
  await waitForText(other, "B[ca]");
  await button(other, "Next move").click();
  await stored(other, "memories", /"0":"1"/);
  for (const tab of [page, other]) {
    await tab.reload();
    await waitForGame(tab, "true");
    assert.match(await saved(tab), /\(;B\[aa\];W\[ba\];B\[ca\]\)/);
  }
  await button(other, "Discard tried moves").click();
  await waitForGame(page, "!game.toSGF().includes('B[aa]')");
});

test("discarding tried moves can be undone, and those tried since stay", async () => {
  const page = await workbench({ "a.sgf": "(;SZ[9];B[ee])" });
  for (const x of [0, 1, 2]) await play(page, x, 0);
  await button(page, "Discard tried moves").click();
  await waitForGame(page, "!game.toSGF().includes('B[aa]')");
  for (const x of [4, 5]) await play(page, x, 0);
  assert.deepEqual(await axeViolations(page), []);
  await button(page, "Undo").click();
  await waitForGame(page, "game.node.move?.point.x === 2");
  await reload(page, "files", /"x":2/);
  await waitForGame(page, "true");
  assert.match(await saved(page), /SZ\[9\]\(;B\[ee\]\)\(;B\[ea\];W\[fa\]\)\(;B\[aa\];W\[ba\];B\[ca\]\)\)$/);
});

test("two tabs take turns at one record, and list the same files", async () => {
  const page = await workbench(GAMES);
  const other = await secondTab(page);
  await comment(other, "Theirs");
  await waitForGame(page, "game.node.comment === 'Theirs'");
  await play(page, 0, 0);
  await waitForText(other, "B[aa]");
  await other.getByRole("textbox", { name: "Comment" }).fill("Theirs again");
  await waitForText(page, "Theirs again");
  assert.match(await saved(page), /Theirs again.*B\[aa\]/);
  await other.getByText("not saved").waitFor({ state: "detached" });
  await upload(other, { "d.sgf": "(;SZ[9]PB[Eve])" });
  await listed(page, "4 games");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("when two tabs change one game at once, both versions are kept", async () => {
  const page = await workbench(GAMES);
  const other = await secondTab(page, { isDeaf: true });
  await comment(page, "Mine");
  await stored(page, "files", /Mine/);
  await comment(other, "Theirs");
  await other.getByText("Both versions are kept: this one is now a (2).sgf.").waitFor();
  assert.deepEqual(await axeViolations(other), []);
  await other.locator("#shown-name", { hasText: "a (2).sgf" }).waitFor();
  await listed(page, "4 games");
  for (const [tab, text] of [
    [page, "Mine"],
    [other, "Theirs"],
  ]) {
    await tab.reload();
    await waitForGame(tab, `game.node.comment === '${text}'`);
    assert.match(await saved(tab, "Save these"), /Mine.*Theirs/);
  }
});

test("when they change different games of a file at once, it has both changes", async () => {
  const page = await workbench({ "three.sgf": THREE });
  const other = await secondTab(page, { isDeaf: true });
  await comment(page, "Mine");
  await stored(page, "files", /Mine/);
  await button(other, "Next game").click();
  await play(other, 0, 0);
  await stored(other, "files", /Mine.*tried/);
  for (const tab of [page, other]) {
    await rows(tab).getByText("tried moves").waitFor();
    await listed(tab, "3 games");
    assert.match(await saved(tab), /Mine.*Çelik.*B\[aa\].*Dee/);
  }
});

test("a file closed in one tab stays closed", async () => {
  const page = await workbench(GAMES);
  const other = await secondTab(page);
  const deaf = await secondTab(page, { isDeaf: true });
  await close(page);
  await other.getByText("a.sgf was closed in another tab.").waitFor();
  await listed(other, "2 games");
  await button(deaf, "Next move").click();
  await rows(deaf).filter({ hasText: "Dee" }).click();
  await waitForText(deaf, "Dee");
  await close(deaf);
  await listed(page, "1 game");
  await deaf.reload();
  await listed(deaf, "1 game");
  await rows(deaf).getByText("Çelik").waitFor();
});

test("closing does not take away work that this tab has not seen", async () => {
  const page = await workbench(ONE);
  const deaf = await secondTab(page, { isDeaf: true });
  await comment(page, "Mine");
  await stored(page, "files", /Mine/);
  await close(deaf);
  await deaf.getByText("a.sgf was changed in another tab, so it stays open.").waitFor();
  assert.equal(await deaf.getByText("Closed a.sgf").count(), 0);

  const late = await secondTab(page, { isDeaf: true });
  await saved(page);
  await close(page);
  await stored(page, "files", /^\[\]$/);
  await comment(late, "Late");
  await late.getByText("a.sgf was closed in another tab, but has newer changes here.").waitFor();
  await reload(late, "files", /Late/);
  await waitForText(late, "Late");
});

test("in a large collection, every Save has the edits and the tried moves", async () => {
  const page = await workbench();
  await upload(page, { "large.sgf": `(;GM[2])${THREE}(;PB[Long]C[${"x".repeat(3e6)}])` });
  await rows(page).filter({ hasText: "Çelik" }).click();
  await waitForText(page, "Çelik");
  await comment(page, "Mine");
  await read(page);
  await button(page, "Next game").click();
  await page.keyboard.press("End");
  await play(page, 0, 0);
  const whole = /DT\[2001.*Mine.*Dee.*B\[aa\]C\[The record ends.*Long/;
  assert.match(await saved(page, "Save these"), whole);
  await reload(page, "files", /Mine.*tried/);
  await listed(page, "4 games");
  await rows(page).nth(1).getByText("edited").waitFor();
  await rows(page).nth(2).getByText("tried moves").waitFor();
  await stored(page, "files", /^.{0,1000}$/);
  const text = await saved(page);
  assert.match(text, whole);
  assert.match(text, /GM\[2\]/);
  await button(page, "More").click();
  assert.equal(
    String((await downloadFrom(page, () => menuItem(page, "Save SGF").click())).bytes).replaceAll("\n", ""),
    text,
  );
  await command(page, "Search this position");
  await listed(page, "1 of 4 games");
});

test("games that the editor adds, moves and removes are those of the viewer and the list", async () => {
  const page = await workbench({ "three.sgf": THREE });
  await button(page, "Next game").click();
  await play(page, 0, 0);
  await button(page, "Previous game").click();
  await page.getByLabel("Mode").selectOption("edit");
  await waitForMode(page, "sgf-editor");
  await page.evaluate(`(({ sgfDocument }) => {
    sgfDocument.addGames("Eve's heading (;SZ[9]PB[Eve];B[ee])");
    sgfDocument.moveGame(3, 1);
    sgfDocument.removeGame(0);
  })(${SHOWN})`);
  await reload(page, "files", /Eve/);
  await rows(page).first().getByText("Eve").waitFor();
  await listed(page, "3 games");
  await read(page);
  await rows(page).nth(1).click();
  await waitForGame(page, "game.goTo('0_1_0') && game.node.tried");
  assert.deepEqual((await saved(page)).match(/PB\[[^\]]*|B\[aa|Eve's heading/g), [
    "PB[Eve",
    "PB[Çelik",
    "B[aa",
    "PB[Dee",
    "Eve's heading",
  ]);
});

test("closing a game asks until its tried moves are saved, in an exported page too", async () => {
  const page = await workbench(ONE);
  replies.set("/tried.html", { body: (await downloadFrom(page, () => command(page, "Export page"))).bytes });
  const exported = await newPage();
  await exported.goto(`${server.url}/tried.html`);
  for (const tab of [page, exported]) {
    await waitForGame(tab, "true");
    await play(tab, 0, 0);
    await close(tab);
    assert.match(await tab.getByRole("alertdialog").innerText(), /moves you tried in .* are not saved/);
    await tab.getByRole("alertdialog").getByRole("button", { name: "Cancel" }).click();
    await saved(tab);
    await close(tab);
    await tab.getByRole("heading", { name: "Open a game of Go" }).waitFor();
  }
});

test("a link in the address adds no second game, and hides no later work", async () => {
  const page = await workbench(GAMES);
  await command(page, "Copy link");
  await page.waitForURL(/#v=1/);
  const link = page.url();
  const other = await secondTab(page);
  await page.reload();
  await waitForGame(page, "true");
  await play(page, 0, 0);
  await other.waitForURL(OFFLINE);
  await reload(page, "memories", /0_1_0/);
  await waitForGame(page, "game.node.tried");
  await listed(page, "3 games");
  assert.equal(await page.locator("#shown-name span").innerText(), "a.sgf");

  const guest = await newPage(WIDE);
  await guest.goto(link);
  await comment(guest, "Later");
  await stored(guest, "files", /Later/);
  await guest.goto("about:blank");
  await guest.goto(link);
  await guest.getByText("is shown with your changes").waitFor();
  await waitForText(guest, "Later");
  await button(guest, "Games").click();
  await listed(guest, "1 game");
});

test("text outside the games outlasts an edit and a reload", async () => {
  const [a, b, c] = Object.values(GAMES);
  const page = await workbench({ "mail.sgf": `Dear Bo,\n${a}\nSecond: 碁\n${b}${c}\nYours, Ada\x1a` });
  await comment(page, "Mine");
  await reload(page, "files", /Mine/);
  await waitForText(page, "Mine");
  assert.match(await saved(page), /^Dear Bo,\(;[^()]*Mine[^()]*\)Second: 碁\(;.*Dee.*\)Yours, Ada$/);
  await page.evaluate(`${SHOWN}.sgfDocument.removeGame(0)`);
  assert.match(await saved(page), /^Dear Bo,Second: 碁\(;[^()]*Çelik/);
});

test("the words of a post are saved around its diagrams", async () => {
  const post = "Look:\n[go]$$B One\n$$ . X .[/go]\nOr 碁:\n```\n$$W Two\n$$ . O .\n$$B Three\n$$ X . .\n```\nThanks";
  const page = await workbench({ "post.txt": post });
  await comment(page, "Mine");
  await reload(page, "files", /Mine/);
  await waitForText(page, "Mine");
  assert.equal((await saved(page)).replace(/\(;.*?GN\[(\w+).*?\)/g, "<$1>"), "Look:<One>Or 碁:<Two><Three>Thanks");
});

test("edits and tried moves outlast a failure of the wasm", async () => {
  const page = await workbench(ONE);
  await comment(page, "Mine");
  await read(page);
  await play(page, 0, 0);
  const code = await page.locator("sgf-viewer").evaluate(({ game }) => {
    const { decode } = TextDecoder.prototype;
    TextDecoder.prototype.decode = () => {
      TextDecoder.prototype.decode = decode;
      throw new WebAssembly.RuntimeError("unreachable");
    };
    try {
      return game.toSGF();
    } catch (error) {
      return error.code;
    }
  });
  assert.equal(code, "failed");
  await waitForGame(page, "game.node.tried && game.toSGF().includes('Mine')");
});

test("an edit made just before a reload is there after it", async () => {
  const page = await workbench(ONE);
  await comment(page, "First");
  await stored(page, "files", /First/);
  await page.evaluate(`${SHOWN}.game.setComment("Last"), location.reload()`);
  await page.waitForFunction("performance.getEntriesByType('navigation')[0].type === 'reload'");
  await waitForGame(page, "game.node.comment === 'Last'");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

/** The browser's own limit, which cannot be set for a page on disk. */
async function withQuota(files) {
  const page = await newPage(WIDE);
  const session = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: new URL(server.url).origin, quotaSize });
  await page.goto(`${server.url}/dist/offline.html`);
  await setQuota(2e6);
  await upload(page, files);
  await waitForGame(page, "true");
  return { page, setQuota };
}

/** It does not compress. */
const noise = (length) =>
  Buffer.concat(Array.from({ length: length / 1000 }, () => crypto.getRandomValues(Buffer.alloc(750)))).toString(
    "base64",
  );

const overfill = (page) =>
  page.locator("sgf-editor").evaluate(({ game }, text) => game.setProperty("XX", [text]), `Unstored ${noise(4e6)}`);

test("a full store keeps what it has, says so, and takes the rest once there is room", async () => {
  const { page, setQuota } = await withQuota(GAMES);
  await comment(page, "Stored");
  await stored(page, "files", /Stored/);
  await overfill(page);
  await page.getByText(/storage is full/).waitFor();
  assert.deepEqual(await axeViolations(page), []);
  const other = await secondTab(page);
  await waitForGame(other, "game.node.comment === 'Stored'");
  assert.equal(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))), false);
  assert.match(await saved(page), /Unstored/);

  await rows(page).filter({ hasText: "Dee" }).click();
  await waitForGame(page, "game.info.blackName === 'Dee'");
  await close(page);
  await listed(other, "2 games");
  await setQuota(1e8);
  await page.getByText(/storage is full/).waitFor({ state: "hidden" });
  await waitForText(other, "Unstored");
});

test("a conflict in a full store deletes neither version", async () => {
  const { page } = await withQuota(ONE);
  const other = await secondTab(page, { isDeaf: true });
  await comment(page, "Stored");
  await stored(page, "files", /Stored/);
  await other.getByLabel("Mode").selectOption("edit");
  await waitForMode(other, "sgf-editor");
  await overfill(other);
  await other.getByText("Both versions are kept").waitFor();
  await other.getByText(/storage is full/).waitFor();
  assert.match(await saved(other), /Unstored/);
  await page.reload();
  await waitForGame(page, "game.node.comment === 'Stored'");
});

test("without storage it says so, and works", async () => {
  const page = await newPage();
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.goto(OFFLINE);
  await page.getByText(/does not let the page store/).waitFor();
  await upload(page, GAMES);
  await listed(page, "3 games");
});

test("a move tried between edits does not cost the editor its history", async () => {
  const page = await workbench(ONE);
  await comment(page, "Mine");
  await read(page);
  await play(page, 0, 0);
  await page.getByLabel("Mode").selectOption("edit");
  await waitForMode(page, "sgf-editor");
  await waitForText(page, "B[aa]");
  for (const _ of ["the move", "the comment"]) await button(page, "Undo").click();
  assert.doesNotMatch(await saved(page), /Mine|B\[aa\]/);
});

test("a version is unsaved whenever it differs from the last one saved", async () => {
  const page = await workbench(ONE);
  const mark = page.getByText("not saved");
  await comment(page, "Mine");
  await saved(page);
  await button(page, "Undo").click();
  await mark.waitFor();
  await button(page, "Redo").click();
  await mark.waitFor({ state: "hidden" });
});

test("a tab stays on its game when another tab removes an earlier one", async () => {
  const page = await workbench({ "three.sgf": "(;PB[A];B[aa])(;PB[B];B[bb];W[cc])(;PB[C];B[dd])" });
  const other = await secondTab(page);
  await other.evaluate(`${SHOWN}.gameIndex = 1`);
  await waitForGame(other, "game.info.blackName === 'B' && game.goTo('2')");
  await other.evaluate(`void (window.before = ${SHOWN})`);
  await page.getByLabel("Mode").selectOption("edit");
  await waitForMode(page, "sgf-editor");
  await page.evaluate(`${SHOWN}.sgfDocument.removeGame(0)`);
  await other.waitForFunction(`${SHOWN} !== window.before`);
  await waitForGame(other, "game.info.blackName === 'B' && game.path === '2'");
});
