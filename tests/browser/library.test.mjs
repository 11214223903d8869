// <sgf-library> on a site.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { strToU8, zipSync } from "fflate";
import { axeViolations, button, newPage, open, PHONE, replies, requests, server, viewer } from "./support.mjs";
import { listed, rows, WIDE } from "./workbench-support.mjs";

const LOADER = '<script type="module" src="/dist/auto.js"></script>';

/** Three reach the same corner: as it is, turned with the colours swapped, and by another order of moves. */
const GAMES = {
  "a.sgf": "(;PB[Ada Pebble]PW[Bo]DT[2001]RE[B+R];B[pd];W[qf];B[nc];W[dd])",
  "old/b.sgf": "(;PB[Çelik]PW[Ada Pebble]DT[1999]RE[W+R];B[jj];W[dp];B[fq];W[cn])",
  "c.sgf": "(;PB[Dee]PW[Bo]DT[2005]RE[W+1.5];B[dd];W[qf];B[pd];W[qc])",
  "lesson.sgf": "(;GN[Lesson];B[cc](;W[jj])(;W[dd];B[dc];W[cd]))",
};
const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))));
replies.set("/games.zip", { body: zipOf(GAMES) });
replies.set("/one more.sgf", { body: "(;PB[Eve];B[dd])" });

const library = (attributes = "") => `<sgf-library id="games" src="/games.zip" ${attributes}></sgf-library>`;
const openLibrary = (body = library(), options = WIDE) => open(body, { head: LOADER, ...options });
const nextMoves = (page) => page.locator("[part=moves] > button");
const moveRow = (page, name) => page.locator("[part=moves][aria-busy=false]").getByRole("button", { name });
const shown = (page, expression) =>
  page.locator("sgf-library sgf-viewer").evaluate(new Function("v", `return ${expression}`));
const gameIs = (page, black, path) =>
  page.waitForFunction(
    ([black, path]) => {
      const { game } = document.querySelector("sgf-library").shadowRoot?.querySelector("sgf-viewer") ?? {};
      return game && game.info.blackName === (black ?? undefined) && game.path === path;
    },
    [black, path],
  );
/** Longer than a double tap. */
const pause = (page) => page.waitForTimeout(550);

test("on a phone, a visitor explores a corner, opens a game and sends the link", async () => {
  const page = await openLibrary(library(), { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  await listed(page, "4 games");
  assert.deepEqual(await axeViolations(page), []);
  await button(page, "Position").tap();
  await button(page, "Top right corner").tap();
  await moveRow(page, /^A Black Q16 3 /).tap();
  await pause(page);
  // The board shows R14 and its mirror image O17 as one move.
  await moveRow(page, /^A White (R14|O17) 2 Black won 100%, White 0%/).tap();
  await page.getByText("1 game reached this position by other moves.").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(await axeViolations(page), []);
  await pause(page);
  await button(page, "Show 3 games").tap();
  await pause(page);
  await rows(page).filter({ hasText: "Çelik" }).tap();
  await gameIs(page, "Çelik", "3");
  await page.getByText("turned to match · colours swapped").waitFor();
  await pause(page);
  await button(page, "Next move").tap();
  await button(page, "Copy a link to this").tap();
  await page.locator(".toast", { hasText: "Link copied." }).waitFor();
  assert.deepEqual(await axeViolations(page), []);

  const friend = await newPage(PHONE);
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await gameIs(friend, "Çelik", "4");
  await friend.getByText("Result 3 of 3").waitFor();
  await button(friend, "Position").tap();
  await button(friend, "Show 3 games").waitFor();
});

test("a result lies as the query does, with its area outlined", async () => {
  const corner = (x, y) => `(;PB[${x}${y}];B[${x}${y}])`;
  const all = ["dc", "cd", "pc", "qd", "dq", "cp", "pq", "qp"].map(([x, y]) => corner(x, y));
  replies.set("/turned.sgf", { body: all.join("") });
  const pattern = "$$ +----------\n$$ | . . . . .\n$$ | . . . . .\n$$ | . . . X .\n$$ | . . . . .";
  const page = await openLibrary(`<sgf-library src="/turned.sgf" pattern="${pattern}"></sgf-library>`);
  await listed(page, "8 games");
  await rows(page).first().click();
  const places = new Set();
  for (let at = 1; at <= 8; at++) {
    await page.getByText(`Result ${at} of 8`).waitFor();
    await shown(page, "v.ready");
    const { x, y } = await shown(page, "v.pointRect(v.game.node.move.point).toJSON()");
    places.add(`${Math.round(x)} ${Math.round(y)}`);
    const [{ type, from, to }] = await shown(page, "v.shapes");
    assert.deepEqual([type, (to.x - from.x + 1) * (to.y - from.y + 1)], ["area", 20]);
    await button(page, "Next result").click({ force: true });
  }
  assert.equal(places.size, 1);
  assert.equal(new URL(page.url()).hash, "");
  // The last result is turned, and a search from it lies as it is shown.
  await button(page, "Search this position").click();
  await page.locator("sgf-library[data-pane=position]").waitFor();
  assert.equal(await page.getByLabel("Area").inputValue(), "A19:E16");
  await listed(page, "8 games");
});

test("a zip is listed by name, and the board that is searched on is never tiny", async () => {
  replies.set("/unsorted.zip", { body: zipOf({ "10.sgf": "(;PB[Ten];B[pd])", "2.sgf": "(;PB[Two];B[pd])" }) });
  const page = await openLibrary('<sgf-library src="/unsorted.zip"></sgf-library>');
  await listed(page, "2 games");
  await rows(page).first().filter({ hasText: "Two" }).waitFor();
  for (const width of [900, 1020, 1300]) {
    await page.setViewportSize({ width, height: 800 });
    await button(page, "Position").click();
    assert.ok((await page.locator("[part=query-board]").boundingBox()).width > 340, `${width}`);
  }
});

test("Back and Forward go through searches and games, but not through letters or moves", async () => {
  const page = await openLibrary(`<a href="#end">End</a>${library('player="bo"')}<p id="end">`);
  await listed(page, "2 of 4 games");
  await page.getByLabel("Search the games").pressSequentially("pebble");
  await listed(page, "1 of 4 games");
  await rows(page).first().click();
  await gameIs(page, "Ada Pebble", "0");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await button(page, "Search this position").click();
  await moveRow(page, /^A Black O17/).waitFor();
  await page.goBack();
  await button(page, "Next move").waitFor();
  await gameIs(page, "Ada Pebble", "2");
  await page.goBack();
  await nextMoves(page).first().waitFor();
  assert.equal(await page.getByLabel("Search the games").inputValue(), "pebble");
  await page.goBack();
  await listed(page, "2 of 4 games");
  assert.deepEqual([new URL(page.url()).hash, await page.getByLabel("Search the games").inputValue()], ["", ""]);
  await page.goForward();
  await page.goForward();
  await button(page, "Next move").waitFor();
  await page.getByRole("link", { name: "End" }).click();
  await gameIs(page, "Ada Pebble", "2");
});

test("addresses of this release open, and damaged ones do no harm", async () => {
  const page = await openLibrary();
  const go = (fragment) => page.evaluate((fragment) => (location.hash = fragment), fragment);
  await go("#games?player=ada&from=1999&to=2001&board=19x19-72X38O&area=kasi&colors=fixed&sort=date&order=reversed");
  await listed(page, "1 of 4 games");
  await go("#games?file=%2Fgames.zip%2Flesson.sgf&path=1_1_1&show=game");
  await gameIs(page, null, "1_1_1");
  await go("#games?file=%2Fgames.zip%2Fa.sgf&path=2_1_3&show=game");
  await gameIs(page, "Ada Pebble", "2");
  await go("#games?file=%3Cb%3Egone.sgf&show=game");
  await page.getByRole("alert").getByText("This library has no game “<b>gone.sgf”.").waitFor();
  await go("#games?board=99x3-999999999X&area=zz&sort=size&game=-4&show=game&from=soon");
  await page.getByRole("alert").getByText("Write a date as").waitFor();
  await page.getByLabel("From year").fill("2001/1");
  await listed(page, "2 of 4 games");
});

test("the keyboard and a drag both explore, and a stone can be taken off", async () => {
  const page = await openLibrary();
  await moveRow(page, /^A Black/).waitFor();
  const board = page.getByRole("application", { name: "The position searched for" });
  await board.focus();
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await listed(page, "1 of 4 games");
  await page.keyboard.press("Enter");
  await listed(page, "4 games");
  const box = await page.locator("[part=query-board]").boundingBox();
  const at = (line) => [box.x + ((line + 1.25) * box.width) / 19.95, box.y + ((line + 1.25) * box.height) / 19.95];
  await page.mouse.move(...at(4));
  await page.mouse.down();
  await page.mouse.move(...at(-3), { steps: 3 });
  await page.mouse.up();
  assert.equal(await page.getByLabel("Area").inputValue(), "A19:E15");
  await page.mouse.click(...at(9));
  await page.locator(".toast", { hasText: "outside the area" }).waitFor();
  await button(page, "Back").click();
  assert.equal(await page.getByLabel("Area").inputValue(), "");
});

test("variations are searched when asked for, and a hit opens inside one", async () => {
  const page = await openLibrary(library('pattern="$$ X X\n$$ O O"'));
  await page.evaluate(() => games.addEventListener("sgf-search", ({ detail }) => (window.found = detail)));
  await page.getByText("No game matches.").waitFor();
  await page.getByLabel("In variations too").check();
  await rows(page).getByText("move 4 · in a variation").click();
  await gameIs(page, null, "1_1_2");
  const { query, hits } = await page.evaluate(() => found);
  assert.deepEqual([query.pattern, query.variations, hits[0].path], ["$$\n$$ X X\n$$ O O", true, "1_1_2"]);
});

test("a diagram and a viewer send their position, with their crop, to a library that is not loaded yet", async () => {
  requests.length = 0;
  const diagram =
    "$$\n$$ ----------+\n$$ . . . . . |\n$$ . . . . . |\n$$ . . ? . . |\n$$ . 1 . . . |\n$$ . . . . . |\n$$ . . 2 . . |";
  const page = await openLibrary(
    `<sgf-diagram library="games">${diagram}</sgf-diagram>
    ${viewer("(;VW[aa:ee];B[cc];W[ss])", 'library="games" move="2"')}<div style="height: 4000px"></div>${library()}`,
  );
  const send = (host) => page.locator(host).getByRole("button", { name: "Search this position" }).click();
  await page.locator("sgf-diagram canvas").waitFor();
  assert.ok(!requests.some((path) => /games\.zip|search/.test(path)));
  await send("sgf-diagram");
  await listed(page, "3 of 4 games");
  assert.ok((await page.locator("sgf-library").boundingBox()).y < 100);
  await send("#v");
  await listed(page, "1 of 4 games");
  assert.equal(await page.getByLabel("Area").inputValue(), "A19:E15");
  await page.evaluate(() => v.setAttribute("mode", "guess"));
  await page.locator("#v").getByRole("button", { name: "Search this position" }).waitFor({ state: "hidden" });
});

test("progress shows, bad files are listed, and a failed fetch names its address and can be tried again", async () => {
  replies.set("/mixed.zip", { body: zipOf({ "a.sgf": GAMES["a.sgf"], "notes.txt": "none", "hex.sgf": "(;GM[11])" }) });
  const page = await openLibrary('<sgf-library id="games"></sgf-library>');
  await listed(page, "0 games");
  const held = new Promise((resolve) => page.route("**/mixed.zip", resolve, { times: 1 }));
  await page.evaluate(() => (games.src = "/mixed.zip, /one more.sgf\n /late.zip"));
  await page.getByRole("progressbar", { name: "Opening the library" }).waitFor();
  await (await held).continue();
  await listed(page, "2 games");
  const skipped = await page.locator("[part=skipped]").innerText();
  assert.match(skipped, /3 files or games.*\/late\.zip: .*HTTP 404.*hex\.sgf: game 1: .*Hex.*notes\.txt: No game/s);
  assert.deepEqual(await page.evaluate(() => events.map(({ code }) => code)), ["fetch-failed"]);
  replies.set("/late.zip", { body: zipOf(GAMES) });
  await button(page, "Retry").click();
  await listed(page, "6 games");

  const failure = await page.evaluate(() => {
    games.src = "/nowhere.zip";
    return games.ready.catch(({ code, message }) => [code, message]);
  });
  assert.deepEqual(failure, ["fetch-failed", "/nowhere.zip: The file could not be fetched: HTTP 404."]);
});

test("a page can give it games, follow its attributes, move it and take it away", async () => {
  const page = await open(library('lang="fr" theme="dark"'), {
    head: '<script type="module" src="/dist/library.js"></script>',
    ...WIDE,
  });
  assert.equal(await page.evaluate(() => games.ready.then(() => games.library.length)), 4);
  await listed(page, "4 parties");
  await page.evaluate(() => games.library.add("(;PB[Fay])", { name: "fay.sgf" }));
  await listed(page, "5 parties");
  await page.evaluate(() => Object.assign(games, { lang: "en", player: "fay" }));
  await listed(page, "1 of 5 games");
  await page.evaluate(() => Object.assign(games, { player: null, pattern: "$$ X ! O\n$$ . . ." }));
  await page
    .getByRole("alert")
    .getByText(/^pattern: .*wildcards/)
    .waitFor();
  await page.evaluate(() => {
    games.pattern = null;
    return games.load([new File(["(;B[aa])(;B[bb])"], "two.sgf")]);
  });
  await listed(page, "2 games");
  assert.equal(page.workers().length, 1);
  const closed = page.workers()[0].waitForEvent("close");
  const element = await page.evaluateHandle(() => games);
  await element.evaluate((games) => games.remove());
  await closed;
  await element.evaluate((games) => document.querySelector("main").append(games));
  await rows(page).nth(1).click();
  await gameIs(page, null, "0");
});

test("html --library writes one page that holds the games, and none of this machine's folders", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
  context.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "club"));
  writeFileSync(join(folder, "club", "all.zip"), zipOf(GAMES));
  writeFileSync(join(folder, "club", "<b>.sgf"), "(;PB[</script><b>])");
  const output = join(folder, "club.html");
  for (const _ of ["once", "again"])
    execFileSync(process.execPath, ["dist/node/cli.js", "html", "--library", join(folder, "club"), "-o", output]);
  assert.ok(!readFileSync(output, "utf8").includes(folder));
  const page = await newPage(WIDE);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${pathToFileURL(output)}#games?file=all.zip%2Fold%2Fb.sgf&path=2&show=game`);
  await listed(page, "5 games");
  await gameIs(page, "Çelik", "2");
  await rows(page).getByText("</script><b>").waitFor();
  assert.deepEqual([await page.title(), asked.filter((url) => !/^(file|blob|data):/.test(url))], ["club", []]);
  assert.deepEqual(await axeViolations(page), []);
});

test("Back from a diagram's search returns to the diagram", async () => {
  replies.set("/one.sgf", { body: "(;B[pd];W[qf])" });
  const diagram = '<sgf-diagram library="games" source="(;B[pd])"></sgf-diagram>';
  const library = '<sgf-library id="games" src="/one.sgf"></sgf-library>';
  const head = '<script type="module" src="/dist/auto.js"></script>';
  replies.set("/article.html", { body: `<!doctype html>${head}${diagram}<div style="height:4000px"></div>${library}` });
  const page = await newPage();
  await page.goto(`${server.url}/article.html`);
  await page.locator("sgf-diagram").getByRole("button", { name: "Search this position" }).click();
  await page.waitForFunction(() => location.hash && scrollY > 3000);
  await page.goBack();
  await page.waitForFunction(() => scrollY === 0);
});
