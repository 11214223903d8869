// The core in browsers and workers, and the viewer in Firefox.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parseSync } from "sgf-viewer/core";
import { AWKWARD_TEXT, cases } from "../support/cases.mjs";
import { launchFirefox } from "../support/firefox.mjs";
import { open, pageOf, replies, requests, SMALL_GAME, server, viewer } from "./support.mjs";

const inputs = [...cases, ...AWKWARD_TEXT].map(({ bytes }) => [...bytes]);
const inNode = inputs.map((bytes) => parseSync(new Uint8Array(bytes)).toSGF());
const writeAll = (inputs) =>
  Promise.all(inputs.map(async (bytes) => (await SgfViewer.parse(new Uint8Array(bytes))).toSGF()));

test("Chromium reads every case as Node does", async () => {
  assert.deepEqual(await (await open("")).evaluate(writeAll, inputs), inNode);
});

test("parseSync needs init, which can take the wasm from a URL", async () => {
  const page = await open("");
  const outcomes = await page.evaluate(async () => {
    const early = await Promise.try(() => SgfViewer.parseSync("(;)")).catch(({ code }) => code);
    const missing = await SgfViewer.init({ wasm: "/missing.wasm" }).catch(({ code }) => code);
    await SgfViewer.init({ wasm: "/dist/sgf-viewer.wasm" });
    return [early, missing, SgfViewer.parseSync("(;)").length];
  });
  assert.deepEqual(outcomes, ["not-initialized", "wasm-failed", 1]);
});

const GIB = "\\HS\n\\[GAMEBLACKNAME=Kuro (3D)\\]\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n";
/** 绝妙 in GBK, which is as good Korean. */
const UNLABELLED = "(;C[\xbe\xf8\xc3\xee])";

test("after init, parseSync reads every format, and guesses a charset only once told to load that", async () => {
  const page = await open("", { head: "" });
  const outcomes = await page.evaluate(
    async ([gib, unlabelled]) => {
      const { init, parseSync } = await import("/dist/core.js");
      const bytes = Uint8Array.from(unlabelled, (letter) => letter.charCodeAt(0));
      const comment = (locale) => parseSync(bytes, { locale }).game().node.comment;
      await init();
      const early = await Promise.try(comment).catch(({ code, message }) => [code, message.includes("charsets: true")]);
      await init({ charsets: true });
      return [parseSync(gib).info(0).blackName, early, comment("zh"), comment("ko-KR")];
    },
    [GIB, UNLABELLED],
  );
  assert.deepEqual(outcomes, ["Kuro", ["not-initialized", true], "绝妙", "없췸"]);
});

test("the loader fetches a part only for a record that needs it, and guesses in the element's language", async () => {
  const page = await open(viewer(SMALL_GAME, 'lang="zh"'), {
    head: '<script src="/dist/auto.js" type="module"></script>',
  });
  await page.waitForFunction(() => v.game);
  const fetchedFor = async (text) => {
    requests.length = 0;
    await page.evaluate((text) => v.load(Uint8Array.from(text, (letter) => letter.charCodeAt(0))), text);
    return requests.some((path) => path.startsWith("/dist/"));
  };
  for (const text of ["(;CA[GBK]C[\xbe\xf8\xc3\xee])", "(;C[\xe7\xa2\x81])"])
    assert.equal(await fetchedFor(text), false, text);
  assert.deepEqual(
    [await fetchedFor("$$ . X\n$$ . O"), await page.evaluate(() => v.game.toSGF().includes("AB["))],
    [true, true],
  );
  assert.deepEqual([await fetchedFor(GIB), await page.evaluate(() => v.game.info.blackName)], [true, "Kuro"]);
  assert.deepEqual([await fetchedFor(UNLABELLED), await page.evaluate(() => v.game.node.comment)], [true, "绝妙"]);
});

test("the core runs in a worker", async () => {
  replies.set("/worker.js", {
    body: 'import { parse } from "/dist/core.js"; parse("(;SZ[9])").then((games) => postMessage(games.game().width));',
  });
  const page = await open("");
  assert.equal(
    await page.evaluate(
      () =>
        new Promise((done) =>
          new Worker("/worker.js", { type: "module" }).addEventListener("message", ({ data }) => done(data)),
        ),
    ),
    9,
  );
});

test("Firefox reads every case as Node does, and shows and steps a game", async (context) => {
  replies.set("/firefox.html", { body: pageOf(viewer(SMALL_GAME)) });
  const firefox = await launchFirefox();
  context.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.goto(`${server.url}/firefox.html`);
  assert.deepEqual(await page.evaluate(writeAll, inputs), inNode);
  await page.evaluate(() => v.ready);
  await (await page.$('#v >>> [aria-label="Next move"]')).click();
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  const [path, [red, , blue, opacity]] = await page.evaluate(() => {
    const canvas = v.shadowRoot.querySelector("[part=board]");
    const centre = (canvas.width * 5.25) / 9.95;
    return [v.game.path, [...canvas.getContext("2d").getImageData(centre, centre, 1, 1).data]];
  });
  assert.deepEqual([path, red > 200, blue > 200, opacity], ["4", true, true, 255]);
});
