// A live relay: `refresh`, against a stand-in for a static server and for OGS.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, beforeEach, test } from "node:test";
import { game, LOADER, reaches, says, update, updates } from "./relay-support.mjs";
import { eventsOf, open, pathOf, viewer } from "./support.mjs";

/** The stand-in's files, each a body, or a `status`, or a `body` with `headers` in place of its ETag. */
const files = new Map();
const served = [];
const source = createServer(({ url, method, headers }, response) => {
  const file = files.get(url) ?? { status: 404 };
  const { body = "", ...rest } = typeof file === "string" || Buffer.isBuffer(file) ? { body: file } : file;
  const validators = rest.headers ?? { etag: `"${createHash("sha1").update(body).digest("hex")}"` };
  const asked = headers["if-none-match"] ?? headers["if-modified-since"];
  const status = rest.status ?? (Object.values(validators).includes(asked) ? 304 : 200);
  served.push({ url, method, status });
  const shared = { "access-control-allow-origin": "*", "access-control-expose-headers": "date" };
  response.writeHead(status, { ...shared, "cache-control": "max-age=600", ...validators }).end(body);
});
await new Promise((done) => source.listen(0, "127.0.0.1", done));
const origin = `http://127.0.0.1:${source.address().port}`;
after(() => source.close().closeAllConnections());
beforeEach(() => {
  files.clear();
  served.length = 0;
});

const live = (attributes = "", name = "a", id = "v") =>
  `<sgf-viewer id="${id}" src="${origin}/${name}" refresh="1" ${attributes}></sgf-viewer>`;
const clocks = (page) => page.locator("#v .player small").allTextContents();

/** A page whose time moves only by `pass`, which gives the seconds at which it has fetched from the stand-in. */
async function openWithClock(body) {
  const page = await open('<div id="box"></div>');
  // Nothing may reach the real OGS.
  await page.route(/online-go\.com/, async (route) => {
    const { host, pathname } = new URL(route.request().url());
    await route.fulfill({ response: await route.fetch({ url: `${origin}/${host}${pathname}` }) });
  });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.evaluate(async (body) => {
    box.innerHTML = body;
    await Promise.allSettled([...box.children].map(({ ready }) => ready));
  }, body);
  await page.locator("[part=relay]").first().waitFor({ state: "attached" });
  await page.evaluate(() => {
    const { fetch } = window;
    window.asked = [];
    window.fetch = (...given) => {
      const reply = fetch(...given);
      asked.push({ at: Date.now(), reply });
      return reply;
    };
  });
  const pass = async (seconds) => {
    for (let second = 0; second < seconds; second++) {
      await page.clock.runFor(1000);
      await page.evaluate(() => Promise.allSettled(asked.map(({ reply }) => reply)).then(() => {}));
    }
    return page.evaluate(() => asked.map(({ at }) => Math.round((at - asked[0].at) / 1000)));
  };
  return { page, pass };
}

test("refresh waits for the game, outlasts bad files, asks conditionally and ends with the result", async () => {
  const page = await open(live(), LOADER);
  await says(page, "Waiting for the game");
  await page.evaluate(() => v.parentNode.append(v));
  files.set("/a", game(2));
  await reaches(page, "2");
  let count = 2;
  for (const bad of [{ status: 404 }, "", game(9).slice(0, -4)]) {
    files.set("/a", bad);
    await says(page, /^Not updated since \d+:\d\d/);
    assert.equal(await pathOf(page), String(count));
    files.set("/a", game(++count));
    await reaches(page, String(count));
    await says(page, "Live");
  }
  while (!served.some(({ status }) => status === 304)) await page.waitForResponse(`${origin}/a`);
  files.set("/a", game(6, "RE[W+0.5]"));
  await says(page, "The game has ended");
  assert.deepEqual([await updates(page), (await eventsOf(page, "sgf-error")).length], [[2, 3, 4, 5, 6], 1]);
  assert.ok(served.every(({ method }) => method === "GET"));
});

test("a file that is written twice in one second is not taken for unchanged", async () => {
  const second = new Date().toUTCString();
  const headers = { "last-modified": second, date: second };
  files.set("/a", { body: game(1), headers });
  const page = await open(live());
  files.set("/a", { body: game(2), headers });
  await reaches(page, "2");
});

test("six boards follow their files, and those of one file share its requests", async () => {
  const round = (count) => [1, 2, 3].map((more) => game(count + more)).join("");
  const names = ["a", "b", "c"];
  for (const name of names) files.set(`/${name}`, game(1));
  files.set("/round", round(0));
  const { page, pass } = await openWithClock(
    names.map((name, index) => live("", name, name) + live(`game-index="${index}"`, "round", `r${index}`)).join(""),
  );
  for (const [index, name] of names.entries()) files.set(`/${name}`, game(index + 2));
  files.set("/round", round(4));
  assert.equal((await pass(1)).length, 4);
  await page.clock.resume();
  for (const [id, path] of Object.entries({ a: "2", b: "3", c: "4", r0: "5", r1: "6", r2: "7" }))
    await reaches(page, path, id);
});

test("GIB, NGF and a legacy charset are relayed, and half an NGF file is no takeback", async () => {
  const gib = readFileSync("tests/samples/game.gib", "utf8");
  const ngf = readFileSync("tests/samples/game.ngf", "utf8");
  const withoutLast = (text, move) => text.replace(new RegExp(`${move}.*\\s*(?![^]*${move})`), "");
  const playing = { gib: gib.replace("GRLT:1,", "").replace("W1,", ""), ngf: ngf.split("\n").with(10, "").join("\n") };
  const japanese = (count) => Buffer.from(game(count, "CA[Shift_JIS]EV[\x95\x5c\x8e\xa6]"), "latin1");
  files.set("/a", withoutLast(playing.gib, "STO")).set("/b", withoutLast(playing.ngf, "PM")).set("/c", japanese(1));
  const page = await open(live("", "a", "a") + live("", "b", "b") + live("", "c", "c"));
  const before = await page.evaluate(() => [a, b, c].map(({ game }) => Number(game.path)));
  files.set("/a", playing.gib).set("/b", playing.ngf).set("/c", japanese(2));
  for (const [index, id] of ["a", "b", "c"].entries()) await reaches(page, String(before[index] + 1), id);
  assert.equal(await page.evaluate(() => c.game.info.event), "表示");
  files.set("/b", withoutLast(playing.ngf, "PM"));
  await says(page, "Not updated", "b");
  await reaches(page, String(before[1]), "b");
});

test("requests back off, pause in a hidden tab, and stop when the element leaves", async () => {
  const { page, pass } = await openWithClock(live().replace('"1"', '"5"'));
  assert.deepEqual(await pass(205), [0, 5, 15, 35, 75, 135, 195]);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await hide(true);
  await page.clock.runFor(300_000);
  assert.equal((await pass(1)).length, 7);
  await hide(false);
  assert.equal((await pass(1)).length, 8);
  await page.evaluate(() => v.remove());
  await page.clock.runFor(300_000);
  assert.equal((await pass(1)).length, 8);
});

test("a game that has its result is not asked for again, and hide-result opens it at its start", async () => {
  files.set("/a", game(4, "RE[B+R]"));
  const { page, pass } = await openWithClock(live() + live("hide-result", "a", "w"));
  assert.deepEqual([await pass(5), await page.evaluate(() => [v.game.path, w.game.path])], [[], ["4", "0"]]);
  assert.equal(await page.locator("[part=relay]:visible").count(), 0);
});

test("the clock of the player to move runs, at the last move only, until the result", async () => {
  const timed = (more = "", root = "") => `(;SZ[9]PB[Ada]PW[Bo]${root};B[aa]BL[600];W[bb]WL[300]${more})`;
  const page = await open(viewer(timed(), 'move="last"'));
  await update(page, timed());
  await page.clock.install();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  const shows = async (...times) =>
    assert.deepEqual(
      await clocks(page),
      times.map((time) => `×0 · ${time}`),
    );
  await update(page, timed(";B[cc]BL[590]"));
  await page.clock.runFor(10_000);
  await shows("9:50", "4:50");
  await update(page, timed(";B[cc]BL[590]C[A comment is no move.]"));
  await page.clock.runFor(5000);
  await shows("9:50", "4:45");
  await page.evaluate(() => v.game.prev());
  await shows("10:00", "5:00");
  await page.evaluate(() => v.game.next());
  await page.clock.runFor(400_000);
  await shows("9:50", "0:00");
  await update(page, timed(";B[cc]BL[590]", "RE[B+R]"));
  await shows("9:50", "5:00");
});

test("a reader who comes late sees the time that has passed since the file changed", async () => {
  const headers = { "last-modified": "Sat, 02 May 2026 10:00:00 GMT", date: "Sat, 02 May 2026 10:20:00 GMT" };
  files.set("/a", { body: "(;SZ[9];B[aa]BL[3000];W[bb]WL[3000])", headers });
  const page = await open(live());
  await page.getByText(/· (30:00|29:\d\d)/).waitFor();
});

test("src takes OGS's addresses, and says why a game in progress is refused", async () => {
  files.set("/online-go.com/api/v1/games/12/sgf", game(1, "RE[B+R]GN[game]"));
  files.set("/online-go.com/api/v1/reviews/34/sgf", game(1, "RE[?]GN[review]"));
  files.set("/online-go.com/api/v1/games/56/sgf", { status: 403 });
  const { page } = await openWithClock(live());
  await page.clock.resume();
  const opened = (src) =>
    page.evaluate((src) => {
      v.refresh = null;
      v.src = src;
      return v.ready.then(
        () => v.game.info.gameName,
        ({ message }) => message,
      );
    }, src);
  for (const [name, addresses] of Object.entries({
    game: ["game/12", "game/view/12", "game/12/40", "game/12/embed", "game/12?from=chat#top", "api/v1/games/12/sgf"],
    review: ["review/34", "review/view/34", "demo/34", "demo/view/34/"],
  })) {
    for (const address of addresses) assert.equal(await opened(`https://online-go.com/${address}`), name, address);
  }
  for (const address of ["online-go.com/game/12", " http://www.online-go.com/game/12 "])
    assert.equal(await opened(address), "game");
  assert.match(
    await opened("https://online-go.com/game/56"),
    /OGS gives other sites only public games that have ended/,
  );
});

test("a page's boards together ask OGS once in ten seconds", async () => {
  const boards = [1, 2, 3].map((id) => `<sgf-viewer src="https://online-go.com/demo/${id}" refresh="1"></sgf-viewer>`);
  const { pass } = await openWithClock(boards.join(""));
  assert.equal((await pass(20)).length, 0);
  assert.equal((await pass(20)).length, 3);
});
