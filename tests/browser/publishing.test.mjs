// A board before any script, the loader, and prose that drives the board.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import MarkdownIt from "markdown-it";
import plugin from "sgf-viewer/markdown-it";
import {
  button,
  newPage,
  open,
  PHONE,
  pageOf,
  pathOf,
  replies,
  requests,
  SMALL_GAME,
  server,
  settled,
  viewer,
} from "./support.mjs";

const LOADER = '<script type="module" src="/dist/auto.js"></script>';
const FAR = '<div style="height:5000px"></div>';
const render = (markdown) => new MarkdownIt().use(plugin, { live: true }).render(markdown);
const ARTICLE = render(`~~~sgf id=v move=3\n${SMALL_GAME}\n~~~\n\nSee [move 5](#v:5).\n
~~~go-diagram\n$$B A cut\n$$ . X 1\n$$ . O .\n~~~\n\nThen:\n\n~~~sgf mode=problem\n(;AW[bb];B[aa])\n~~~\n\nThe end.`);

const fetchedBytes = () =>
  requests.filter((path) => /^\/dist.*js$/.test(path)).map((path) => statSync(path.slice(1)).size);

test("posters show without a script, and the boards take their places with no shift", async () => {
  for (const options of [{}, { viewport: { width: 660, height: 800 } }, PHONE]) {
    const page = await open(ARTICLE, { head: "", ...options });
    const places = () => page.$$eval("main > p", (all) => all.map((paragraph) => paragraph.offsetTop));
    const before = await places();
    assert.equal(await page.locator("[slot=poster] svg:visible").count(), 3);
    await page.addScriptTag({ url: "/dist/sgf-viewer.js" });
    await settled(page);
    assert.equal(await page.locator("[slot=poster] svg:visible").count(), 0);
    assert.equal(await page.locator("canvas[part=board]:visible").count(), 3);
    assert.deepEqual(await places(), before);
    await button(page, "Next move").first().click();
    assert.equal(await pathOf(page), "4");
  }
});

test("a poster is no part of the record, and stays beside an error", async () => {
  const poster = '<p slot="poster">A picture</p>';
  const page = await open(
    `<sgf-diagram id="d">$$\n$$ . X${poster}</sgf-diagram><sgf-viewer src="/none.sgf">${poster}</sgf-viewer>`,
  );
  assert.equal(
    await page.evaluate(() => d.game.width),
    await page.evaluate(() => SgfViewer.parseSync("$$\n$$ . X").game(0).width),
  );
  assert.deepEqual(await page.$$eval("p[slot]", (all) => all.map((p) => p.checkVisibility())), [false, true]);
});

test("the loader fetches only what a board near the viewport needs", async () => {
  assert.ok(brotliCompressSync(readFileSync("dist/auto.js")).length <= 2000);
  replies.set("/lazy.html", { body: pageOf(`${FAR}<div lang="ja">${viewer(SMALL_GAME)}</div>`, LOADER) });
  const page = await newPage();
  requests.length = 0;
  await page.goto(`${server.url}/lazy.html`);
  await settled(page);
  assert.equal(fetchedBytes().length, 1);
  await page.evaluate(() => v.scrollIntoView());
  await button(page, "次の手").click();
  assert.equal(await pathOf(page), "1");
  const parts = () => requests.filter((path) => /auto\/|wasm/.test(path)).sort();
  assert.deepEqual(parts(), ["/dist/auto/sgf-viewer.js", "/dist/sgf-viewer.wasm"]);
  assert.ok(Math.max(...fetchedBytes()) < 100_000, "the embedded wasm was fetched too");

  await page.evaluate(() => {
    v.lang = "ko";
    v.after(Object.assign(document.createElement("sgf-diagram"), { textContent: "$$\n$$ . X" }));
  });
  await button(page, "다음 수").first().waitFor();
  await page.locator("sgf-diagram canvas").waitFor();
});

test("the loader sends at most 170 kB for a plain game", async () => {
  requests.length = 0;
  await button(await open(viewer(SMALL_GAME), { head: LOADER }), "Next move").click();
  const files = requests.filter((path) => path.startsWith("/dist/")).map((path) => readFileSync(`.${path}`));
  const sent = files.reduce((sum, file) => sum + brotliCompressSync(file).length, 0);
  assert.ok(sent > 100_000 && sent <= 170_000, `${sent} bytes`);
});

test("a mode that is set later gives nothing away while its code arrives, and says if that fails", async () => {
  const page = await open(viewer("(;SZ[9]AW[bb](;B[aa]C[RIGHT])(;B[cc]))"), { head: LOADER });
  await button(page, "Next move").waitFor();
  let hold;
  const held = new Promise((resolve) => {
    hold = resolve;
  });
  await page.route("**/chunks/*", hold, { times: 1 });
  await page.evaluate(() => v.setAttribute("mode", "problem"));
  const route = await held;
  assert.equal(await page.locator("[part=tree]:visible, [part=variations]:visible").count(), 0);
  await route.continue();
  await button(page, "Hint").waitFor();

  await page.route("**/chunks/*", (route) => route.abort());
  await page.evaluate(() => v.setAttribute("mode", "guess"));
  assert.match(await page.getByRole("alert").innerText(), /could not be loaded/);
});

test("a page that gives init a file does not fetch the embedded wasm", async () => {
  requests.length = 0;
  const head =
    '<script type="module">import { init } from "/dist/index.js"; init({ wasm: "/dist/sgf-viewer.wasm" });</script>';
  assert.equal(await pathOf(await open(viewer(SMALL_GAME, 'move="2"'), { head })), "2");
  assert.ok(Math.max(...fetchedBytes()) < 100_000);
});

test("links and the page's address send a viewer to a move or a path", async () => {
  const links = ["5", "3_1_1", "last", "9_9_9"].map((place) => `<a href="#v:${place}">${place}</a>`).join(" ");
  for (const head of [undefined, LOADER]) {
    replies.set("/prose.html", { body: pageOf(FAR + viewer(SMALL_GAME) + links, head) });
    const page = await open("/prose.html#v:2");
    await page.waitForFunction(() => v.game?.path === "2" && scrollY > 4000);
    for (const [words, path] of [
      ["3_1_1", "3_1_1"],
      ["5", "5"],
      ["5", "5"],
      ["3_1_1", "3_1_1"],
      ["last", "6"],
      ["9_9_9", "5"],
    ]) {
      await page.getByRole("link", { name: words, exact: true }).click();
      await settled(page);
      assert.equal(await pathOf(page), path, words);
      await page.evaluate(() => v.game.prev());
    }
    await page.goBack();
    await page.waitForFunction(() => v.game.path === "6");
  }
});

test("Back returns from a move to the link that led there", async () => {
  const page = await open(`${viewer(SMALL_GAME)}${FAR}<a href="#v:5">move 5</a>`);
  await page.getByRole("link", { name: "move 5" }).click();
  await page.waitForFunction(() => v.game.path === "5" && scrollY < 1000);
  await page.goBack();
  await settled(page);
  assert.ok((await page.evaluate(() => scrollY)) > 3000);
});

test("boards far down the page are drawn, for a screenshot of all of it", async () => {
  const page = await open(`${FAR}<sgf-diagram id="d">$$\n$$ . X</sgf-diagram>`);
  await page.waitForFunction(() => d.shadowRoot.querySelector("canvas").width > 0);
  const darkest = await page.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return Math.min(...data.filter((_, at) => at % 4 === 0 && data[at + 3]));
  });
  assert.ok(darkest < 40);
});

test("an element keeps its style in another document", async () => {
  const page = await open(`${viewer(SMALL_GAME)}<iframe id="frame" width="500" height="700"></iframe>`);
  await page.evaluate(() => frame.contentDocument.body.append(v));
  const inner = page.frameLocator("iframe");
  await button(inner, "Next move").click();
  const { width, height } = await inner.locator("canvas[part=board]").boundingBox();
  assert.ok(width > 300 && Math.abs(width - height) < 1);
  assert.equal(await inner.locator(".counter").innerText(), "1");
});
