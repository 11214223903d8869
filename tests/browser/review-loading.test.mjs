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

const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
after(() => rmSync(folder, { recursive: true }));

const showsGraph = (page) => page.locator("[part=graph] .plot").first().waitFor();
const script = (name) => ({ body: readFileSync(`dist/${name}`), headers: { "content-type": "text/javascript" } });
const analysed = (page) =>
  page.evaluate(() =>
    v.game.analysis().then(
      ({ length }) => length,
      (error) => [error instanceof SgfViewer.SgfError, error.code, error.message],
    ),
  );

for (const [name, type] of Object.entries({ "sgf-viewer": "", "sgf-editor": "", index: "module", auto: "module" })) {
  test(`dist/${name}.js fetches the code for a review when it has one, and only then`, async () => {
    const page = await open(viewer(SMALL_GAME), { head: `<script src="/dist/${name}.js" type="${type}"></script>` });
    await button(page, "Next move").click();
    assert.equal(await analysed(page), 0);
    requests.length = 0;
    await page.evaluate((sgf) => v.load(sgf), REVIEW);
    await showsGraph(page);
    assert.equal(await analysed(page), 7);
    const fetched = requests.filter((path) => path.endsWith(".js")).map((path) => readFileSync(`.${path}`, "utf8"));
    assert.equal(fetched.filter((code) => code.includes("Next mistake")).length, 1);
  });
}

test("the classic script passes its nonce on", async () => {
  const headers = { "content-security-policy": "default-src 'none'; script-src 'nonce-abc' 'wasm-unsafe-eval'" };
  await showsGraph(
    await open(viewer(REVIEW), { headers, head: '<script src="/dist/sgf-viewer.js" nonce="abc"></script>' }),
  );
});

test("a page may include the file itself, before or after, from anywhere", async () => {
  replies.set("/alone/viewer.js", script("sgf-viewer.js"));
  const tags = ['<script src="/alone/viewer.js" defer></script>', '<script src="/dist/sgf-review.js" defer></script>'];
  for (const head of [tags.join(""), tags.toReversed().join("")])
    await showsGraph(await open(viewer(REVIEW), { head }));
});

test("without the file, the game and its whole comments show, and analysis() says what is missing", async () => {
  replies.set("/bare/viewer.js", script("sgf-viewer.js"));
  const page = await open(viewer(REVIEW, 'move="2" hide-result'), { head: '<script src="/bare/viewer.js"></script>' });
  await page.getByText("Win rate: B 80.0%").waitFor();
  assert.deepEqual(await analysed(page), [true, "fetch-failed", "sgf-review.js could not be loaded."]);
  replies.set("/bare/sgf-review.js", script("sgf-review.js"));
  assert.equal(await analysed(page), 7);
});

test("while the file is on its way, hide-result shows no engine's text", async () => {
  const page = await open(viewer(SMALL_GAME, 'move="2" hide-result'));
  const asked = new Promise((done) => page.route("**/sgf-review.js", done));
  await page.evaluate((sgf) => v.load(sgf), REVIEW);
  const route = await asked;
  assert.doesNotMatch(await page.locator("[part=comment]").innerText(), /80/);
  await route.continue();
  await page.getByText("Too low.").waitFor();
});

test("a worker analyses, with the modules or the classic scripts", async () => {
  const page = await open("");
  const answer = `.then((file) => file.game().analysis()).then(({ length }) => postMessage(length))`;
  for (const [type, start] of Object.entries({
    module: 'import { parse } from "/dist/core.js"; parse',
    classic: 'importScripts("/dist/sgf-viewer.js", "/dist/sgf-review.js"); SgfViewer.parse',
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

test("the offline page has it inside, prints it, and exports it only with a review", async () => {
  const [page, asked] = await fromDisk("offline.html", readFileSync("dist/offline.html"));
  const exported = async (sgf) => {
    await page.locator("#picker").setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from(sgf) });
    await page.getByText(sgf === REVIEW ? "Bo" : "Bo Slate", { exact: true }).waitFor();
    return (await downloadFrom(page, () => button(page, "Export page").click())).bytes;
  };
  const [plain, reviewed] = [await exported(SMALL_GAME), await exported(REVIEW)];
  await showsGraph(page);
  await page.evaluate(() => {
    window.print = () => {
      window.printed = Boolean(document.querySelector("sgf-diagram").shadowRoot.querySelector(".plot"));
    };
  });
  await page.locator("#print").click();
  await page.waitForFunction(() => window.printed);
  assert.ok(reviewed.length - plain.length > 100_000);
  const [again, askedAgain] = await fromDisk("exported.html", reviewed);
  await showsGraph(again);
  assert.deepEqual([asked, askedAgain], [[], []]);
});

test("the html command does the same", async () => {
  const html = (input) => execFileSync(process.execPath, ["dist/node/cli.js", "html", "-"], { input, maxBuffer: 1e7 });
  assert.ok(html(REVIEW).length - html(SMALL_GAME).length > 100_000);
  await showsGraph((await fromDisk("command.html", html(REVIEW)))[0]);
  const [page, asked] = await fromDisk("plain.html", html(SMALL_GAME));
  await page
    .locator("#picker")
    .setInputFiles({ name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from("(;V[1]C[Whole])") });
  await page.getByText("Whole").waitFor();
  assert.deepEqual(asked, []);
});
