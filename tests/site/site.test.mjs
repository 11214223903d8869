// The project's site, as `npm run site` has written it.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import MarkdownIt from "markdown-it";
import sgf from "sgf-viewer/markdown-it";
import { serve } from "../../scripts/serve.mjs";
import { axeViolations, button, downloadFrom, eventsOf, newPage, PHONE } from "../browser/support.mjs";

const replaced = new Map();
const site = await serve({ "/": "site" }, { intercept: (path) => replaced.get(path) });
after(site.close);
const LAPTOP = { viewport: { width: 1280, height: 720 } };

async function visit(path, options = LAPTOP) {
  const page = await newPage(options);
  await page.goto(site.url + path);
  return page;
}

test("every link leads to a file, and to a heading that is there", () => {
  const pages = readdirSync("site", { recursive: true }).filter(
    (name) => /^(manual\/)?[\w-]+\.html$/.test(name) && !/^example/.test(name),
  );
  const isDead = ({ pathname, hash }) => {
    const file = `site${pathname.replace(/\/$/, "/index.html")}`;
    return (
      !existsSync(file) ||
      (/^#[^:]+$/.test(hash) && !readFileSync(file, "utf8").includes(`id="${decodeURIComponent(hash.slice(1))}"`))
    );
  };
  const links = pages.flatMap((page) =>
    [...readFileSync(`site/${page}`, "utf8").matchAll(/<a [^>]*href="(?!https?:)([^"]+)"/g)].map(
      ([, href]) => new URL(href, `file:///${page}`),
    ),
  );
  assert.ok(links.length > 1000);
  assert.deepEqual([...new Set(links.filter(isDead).map(String))], []);
});

test("the first screen has the whole board and its controls", async () => {
  for (const options of [LAPTOP, { ...PHONE, viewport: { width: 360, height: 640 }, colorScheme: "dark" }]) {
    const page = await visit("/", options);
    await page.locator(".hero .chart").waitFor();
    for (const part of ["board", "controls"]) {
      const { y, height } = await page.locator(`.hero [part=${part}]`).boundingBox();
      assert.ok(y >= 0 && y + height <= options.viewport.height, `${part} ends at ${y + height}`);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), options.viewport.width);
  }
});

test("every example runs", async () => {
  const examples = readdirSync("site").filter((name) => name.startsWith("example-"));
  assert.ok(examples.length > 20);
  const page = await newPage({ viewport: { width: 700, height: 2000 } });
  for (const name of examples) {
    await page.goto(`${site.url}/${name}`);
    await page.locator("canvas,[part=list]").filter({ visible: true }).first().waitFor();
    assert.deepEqual(await eventsOf(page, "sgf-error"), [], name);
  }
});

test("the manual can be searched", async () => {
  const page = await visit("/manual/elements.html");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("#localsearch-input").fill("katago");
  await page.locator("#localsearch-list a[href*='engine.html']").first().waitFor();
});

test("a pasted record becomes a page, a fence and a picture, and its text stays text", async () => {
  const page = await visit("/make.html");
  const comment = '</script><img src=x> "&amp;" ```';
  await page.locator(".preview canvas").first().waitFor();
  await page.getByLabel("1. Paste").fill(`(;SZ[9];B[ee]C[${comment}];W[cc])`);
  await page.getByLabel("At move").fill("1");
  assert.deepEqual(
    (await axeViolations(page)).filter((violation) => /^(label|button-name|select-name):/.test(violation)),
    [],
  );
  const saved = async (name) => (await downloadFrom(page, () => button(page, name).click())).bytes;
  assert.match(String(await saved("Save SVG")), /^<svg/);
  assert.match(String(await saved("Save PNG")), /PNG/);
  const fence = await page.locator("#fence").inputValue();
  assert.match(
    new MarkdownIt().use(sgf, { onError: assert.ifError, onWarning: assert.ifError }).render(fence),
    /<sgf-viewer[^>]* move="1"/,
  );
  replaced.set("/mine.html", { body: await saved("Save a page") });
  const mine = await visit("/mine.html");
  await mine.waitForFunction((comment) => document.querySelector("sgf-viewer").game?.node.comment === comment, comment);

  await page.reload();
  await page.waitForFunction(
    (comment) => document.querySelector(".preview > *")?.game?.node.comment === comment,
    comment,
  );
  await page.getByLabel("At move").fill("banana");
  await page.locator("button[value=tag]:disabled").waitFor();
  await page.getByLabel("At move").fill("1");
  await page.locator("[type=file]").setInputFiles("tests/samples/game.gib");
  await page.waitForFunction(() => document.querySelector(".preview > *").game?.width === 19);
});

test("the app can be installed, opens a file that it is started with, works offline, and keeps it through an update", async () => {
  const page = await newPage(LAPTOP);
  await page.addInitScript(() => {
    const value = { setConsumer: (consume) => Object.assign(window, { consume }) };
    Object.defineProperty(window, "launchQueue", { value });
  });
  await page.goto(`${site.url}/app/`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  await page.evaluate(() => consume({ files: [{ getFile: async () => new File(["(;PB[Kept];B[pd])"], "kept.sgf") }] }));
  const showsGame = () => page.locator("#records [part=players]").getByText("Kept").waitFor();
  await showsGame();

  const own = (name) => readFileSync(`site/app/${name}`, "utf8");
  replaced.set("/app/index.html", { body: own("index.html").replace("<body>", '<body id="newer">') });
  replaced.set("/app/worker.js", { body: `// newer\n${own("worker.js")}` });
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== "activated") await new Promise((done) => setTimeout(done, 20));
  });
  assert.equal(await page.locator("#newer").count(), 0);
  // The server is as good as gone.
  replaced.set("/app/index.html", { body: "" });
  await page.context().setOffline(true);
  await page.reload();
  await showsGame();
  assert.equal(await page.locator("#newer").count(), 1);
});
