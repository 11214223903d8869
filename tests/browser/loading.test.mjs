// Slow, endless and unwanted files, and a wasm instance that fails.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { button, clickPoint, eventsOf, open, replies, SMALL_GAME, settled, viewer } from "./support.mjs";

/** Answers nothing by itself. */
const slow = createServer().listen(0, "127.0.0.1");
await once(slow, "listening");
after(() => slow.close().closeAllConnections());

/** Sets a `src` on that server, and returns the response to write. */
async function ask(page, script) {
  const asked = once(slow, "request");
  await page.evaluate(script, `http://127.0.0.1:${slow.address().port}/${Math.random()}/slow.sgf`);
  return (await asked)[1].setHeader("access-control-allow-origin", "*");
}

const addViewer = (src) => {
  window.v = Object.assign(document.querySelector("main").appendChild(document.createElement("sgf-viewer")), { src });
};
const outcome = (page) =>
  page.evaluate(() =>
    v.ready.then(
      () => v.game.node.comment,
      ({ code }) => code,
    ),
  );

test("a slow file says so, times out with its name, and can be tried again", async () => {
  const page = await open("");
  await page.clock.install();
  await ask(page, addViewer);
  await page.clock.runFor(1000);
  assert.match(await page.locator(".loading").innerText(), /Loading .*slow\.sgf/);
  await page.clock.runFor(30_000);
  assert.match(await page.getByRole("alert").innerText(), /slow\.sgf: .*timed out/);
  const asked = once(slow, "request");
  await button(page, "Retry").click();
  (await asked)[1].setHeader("access-control-allow-origin", "*").end("(;C[here])");
  assert.deepEqual([await outcome(page), await page.locator(".loading").count()], ["here", 0]);
});

test("a file without an end is refused at the limit", async () => {
  const page = await open("");
  const response = await ask(page, addViewer);
  const chunk = Buffer.alloc(1 << 22, " ");
  response.on("drain", () => response.write(chunk)).write(chunk);
  await once(response, "close");
  assert.equal(await outcome(page), "too-large");
});

test("a fetch that nobody waits for is aborted, and ready is settled", async () => {
  const page = await open("");
  for (const abandon of ['v.removeAttribute("src")', "v.remove()"]) {
    const closed = once(await ask(page, addViewer), "close");
    await page.evaluate(abandon);
    await closed;
    assert.equal(await outcome(page), "aborted", abandon);
  }
  const response = await ask(page, () => document.body.append(v));
  await page.evaluate(async () => {
    const other = document.body.appendChild(v.cloneNode());
    await new Promise(setTimeout);
    document.body.prepend(v);
    other.remove();
  });
  await settled(await open(""));
  response.end("(;C[still wanted])");
  assert.deepEqual([await outcome(page), await eventsOf(page, "sgf-error")], ["still wanted", []]);
});

test("the server's charset is a hint, and an error names its file", async () => {
  const served = (text, charset) => ({
    body: Buffer.from(text, "latin1"),
    headers: { "content-type": `text/plain; charset=${charset}` },
  });
  replies.set("/hint.sgf", served("(;C[\xc7\xcf])", "KOI8-R"));
  replies.set("/own.sgf", served("(;CA[GBK]C[\xc8\xfd])", "KOI8-R"));
  replies.set("/default.sgf", served("(;C[\xbe\xf8\xc3\xee])", "ISO-8859-1"));
  replies.set("/gone.sgf", { body: "<!doctype html><title>Not found</title><script>for(;t[0];)f()</script>" });
  const page = await open(
    ["hint", "own", "default", "gone"]
      .map((name) => `<sgf-viewer lang="${name === "default" ? "zh" : "en"}" src="/${name}.sgf"></sgf-viewer>`)
      .join(""),
  );
  assert.deepEqual(await page.locator("sgf-viewer").evaluateAll((all) => all.map(({ game }) => game?.node.comment)), [
    "го",
    "三",
    "绝妙",
    undefined,
  ]);
  assert.equal(await page.locator("[part=repairs]").first().isVisible(), false);
  assert.match(await page.getByRole("alert").innerText(), /gone\.sgf: No game found: this seems to be a web page/);
});

test("an exported page opens at its game and its move", async () => {
  const record = '{"version":1,"name":"Old","sgf":"(;)(;;B[aa]C[there])","game":1,"path":"1"}';
  replies.set("/old.html", { body: `<!doctype html><script type="application/json" id="record">${record}</script>` });
  assert.equal(await outcome(await open('<sgf-viewer id="v" src="/old.html"></sgf-viewer>')), "there");
});

test("after a trap, the other boards come back where they were", async () => {
  // Memory that cannot grow makes a real trap of a large record.
  const cramped = `<script>
    WebAssembly.Instance = class extends WebAssembly.Instance { constructor(...args) { super(...args); window.memory = this.exports.memory; } };
    window.exhaust = () => { for (let pages = 1 << 15; pages; pages >>= 1) try { for (;;) memory.grow(pages); } catch {} };
  </script><script src="/dist/sgf-viewer.js"></script>`;
  const page = await open(`${viewer(SMALL_GAME)}<sgf-diagram id="d">(;;B[aa])</sgf-diagram>`, { head: cramped });
  await page.evaluate(() => v.game.goTo("3_1_0"));
  await clickPoint(page, 8, 0);
  const codes = await page.evaluate(async () => {
    const held = v.game;
    const big = document.body.appendChild(document.createElement("sgf-viewer"));
    exhaust();
    const failure = await big.load(`(;C[${"x".repeat(5e7)}])`).catch(({ code }) => code);
    await Promise.all([v.ready, d.ready]);
    return [failure, await Promise.try(() => held.next()).catch(({ code }) => code), v.game.path, d.game.next()];
  });
  assert.deepEqual(codes, ["failed", "freed", "3_1_0", true]);
  await button(page, "Next move").first().click();
  assert.equal(await page.evaluate(() => v.game.path), "3_1_1");
});
