// How the reviews' code arrives, in each way of using the package, and only for a record that needs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { REVIEW } from "../support/reviews.mjs";
import { button, downloadFrom, newPage, open, replies, requests, SMALL_GAME, viewer } from "./support.mjs";
import { command } from "./workbench-support.mjs";

const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
after(() => rmSync(folder, { recursive: true }));

const showsGraph = (page) => page.locator("[part=graph] .plot").first().waitFor();
const script = (name) => ({ body: readFileSync(`dist/${name}`), headers: { "content-type": "text/javascript" } });
const analysed = (page) =>
  page.evaluate(() =>
    v.game.analysis().then(
      ({ length }) => length,
      (error) => error.code,
    ),
  );

const LOADER = { head: '<script src="/dist/auto.js" type="module"></script>' };
const hasReviewCode = (path) => readFileSync(`.${path}`, "latin1").includes("Next mistake");

for (const [name, type] of Object.entries({ "sgf-viewer": "", "sgf-editor": "", index: "module", auto: "module" })) {
  test(`dist/${name}.js ${type ? "fetches the code for a review only for one" : "has reviews inside"}`, async () => {
    const page = await open(viewer(SMALL_GAME), { head: `<script src="/dist/${name}.js" type="${type}"></script>` });
    await button(page, "Next move").click();
    assert.equal(await analysed(page), 0);
    requests.length = 0;
    await page.evaluate((sgf) => v.load(sgf), REVIEW);
    await showsGraph(page);
    assert.equal(await analysed(page), 7);
    const fetched = requests.filter((path) => path.startsWith("/dist/"));
    assert.equal((type ? fetched.filter(hasReviewCode) : fetched).length, type ? 1 : 0);
  });
}

test("without its parts, the game and its whole comments show, and analysis() says what is missing", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="2" hide-result'), LOADER);
  await button(page, "Next move").waitFor();
  await page.route("**/chunks/*", (route) => route.abort());
  await page.evaluate((sgf) => v.load(sgf), REVIEW);
  await page.getByText("Win rate: B 80.0%").waitFor();
  assert.equal(await analysed(page), "fetch-failed");
});

test("while the parts are on their way, hide-result shows no engine's text", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="2" hide-result'), LOADER);
  await button(page, "Next move").waitFor();
  let release;
  const released = new Promise((done) => {
    release = done;
  });
  await page.route("**/chunks/*", (route) => released.then(() => route.continue()));
  await page.evaluate((sgf) => v.load(sgf), REVIEW);
  assert.doesNotMatch(await page.locator("[part=comment]").innerText(), /80/);
  release();
  await page.getByText("Too low.").waitFor();
});

test("a worker analyses, with the modules or the classic scripts", async () => {
  const page = await open("");
  const answer = `.then((file) => file.game().analysis()).then(({ length }) => postMessage(length))`;
  for (const [type, start] of Object.entries({
    module: 'import { parse } from "/dist/core.js"; parse',
    classic: 'importScripts("/dist/sgf-viewer.js"); SgfViewer.parse',
  })) {
    replies.set(`/${type}.js`, { ...script("empty.js"), body: `${start}(${JSON.stringify(REVIEW)})${answer}` });
    const run = (type) =>
      new Promise((done, fail) => {
        Object.assign(new Worker(`/${type}.js`, { type }), { onmessage: ({ data }) => done(data), onerror: fail });
      });
    assert.equal(await page.evaluate(run, type), 7);
  }
});

/** Opens a page from disk, and gives what else it asked for. */
async function fromDisk(name, content) {
  const [page, address, asked] = [await newPage(), pathToFileURL(join(folder, name)).href, []];
  writeFileSync(join(folder, name), content);
  page.on(
    "request",
    (request) => request.url() === address || request.url().startsWith("blob:") || asked.push(request.url()),
  );
  await page.goto(address);
  return [page, asked];
}

test("the offline page has it inside, prints it, and exports it", async () => {
  const [page, asked] = await fromDisk("offline.html", readFileSync("dist/offline.html"));
  const exported = async (sgf) => {
    await page.locator("#picker").setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from(sgf) });
    await page.getByText("Bo", { exact: true }).waitFor();
    return (await downloadFrom(page, () => command(page, "Export page"))).bytes;
  };
  const reviewed = await exported(REVIEW);
  await showsGraph(page);
  await page.evaluate(() => {
    window.print = () => {
      window.printed = Boolean(document.querySelector("sgf-diagram").shadowRoot.querySelector(".plot"));
    };
  });
  await command(page, "#print");
  await page.waitForFunction(() => window.printed);
  const [again, askedAgain] = await fromDisk("exported.html", reviewed);
  await showsGraph(again);
  assert.deepEqual([asked, askedAgain], [[], []]);
});

test("the html command does the same", async () => {
  const html = (input) => execFileSync(process.execPath, ["dist/node/cli.js", "html", "-"], { input, maxBuffer: 1e7 });
  await showsGraph((await fromDisk("command.html", html(REVIEW)))[0]);
  const [page, asked] = await fromDisk("plain.html", html(SMALL_GAME));
  await page.locator("#picker").setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from(REVIEW) });
  await showsGraph(page);
  assert.deepEqual(asked, []);
});
