// dist/offline.html, opened from disk.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { launchFirefox } from "../support/firefox.mjs";
import { button, downloadFrom, newPage, PHONE } from "./support.mjs";
import { command, inBar } from "./workbench-support.mjs";

const OFFLINE = new URL("../../dist/offline.html", import.meta.url).href;
const COMMENT = "</script><!-- <b>$& 碁";
const folder = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
after(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const record = file("record.txt", `(;SZ[9];B[cc];W[gg]C[${COMMENT}];B[cg])`);
const SHOWN = "document.querySelector('sgf-viewer:not([hidden])')";
const waitForGame = (page, condition) => page.waitForFunction(`(({ game }) => game && ${condition})(${SHOWN} ?? {})`);
const AT_COMMENT = `game.node.comment === ${JSON.stringify(COMMENT)}`;

async function openOffline(address = OFFLINE, options) {
  const page = await newPage(options);
  await page.goto(address);
  return page;
}

test("open, navigate, save, export, reopen and link, with no request", async () => {
  const page = await newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  const asked = [];
  page.on("request", (request) => request.url().startsWith("blob:") || asked.push(request.url()));
  await page.goto(OFFLINE);
  await page.locator("#picker").setInputFiles(record);
  await waitForGame(page, "true");
  for (const key of ["End", "Tab"]) await page.keyboard.press(key);
  await page.locator("[part=board]").click();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);

  const saved = await downloadFrom(page, () => command(page, "#save"));
  assert.equal(saved.name, "record.sgf");
  assert.match(saved.bytes.toString(), /;B\[cg\];W\[ee\]C\[The record ends before this move/);
  const exported = await downloadFrom(page, () => command(page, "Export page"));
  await command(page, "Copy link");
  await page.getByText("Link copied").waitFor();
  assert.deepEqual(asked, [OFFLINE]);

  const exportedPath = file("chromium.html", exported.bytes);
  for (const address of [await page.evaluate(() => navigator.clipboard.readText()), pathToFileURL(exportedPath).href]) {
    await waitForGame(await openOffline(address), AT_COMMENT);
  }
  const later = await openOffline();
  await later.locator("#picker").setInputFiles(exportedPath);
  await waitForGame(later, AT_COMMENT);
});

test("the same in Firefox", async (context) => {
  const firefox = await launchFirefox(folder);
  context.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.setViewport({ width: 1200, height: 800 });
  const downloaded = async (id, name) => {
    await page.click(id);
    for (let tries = 0; tries < 200 && !(existsSync(join(folder, name)) && statSync(join(folder, name)).size); tries++)
      await sleep(100);
    return join(folder, name);
  };
  await page.goto(OFFLINE);
  await (await page.$("#picker")).uploadFile(record);
  await waitForGame(page, "true");
  for (const key of ["End", "ArrowLeft"]) await page.keyboard.press(key);
  assert.ok(readFileSync(await downloaded("#save", "record.sgf"), "utf8").includes(COMMENT));
  await page.click("[popovertarget=share-menu]");
  const exported = await downloaded("#export", "record.html");
  await page.click("[popovertarget=share-menu]");
  await page.click("#link");
  await page.waitForFunction("location.hash");
  for (const address of [await page.evaluate("location.href"), pathToFileURL(exported).href]) {
    await page.goto("about:blank");
    await page.goto(address);
    await waitForGame(page, AT_COMMENT);
  }
});

test("several files in any format; a bad one leaves the open one in place", async () => {
  const page = await openOffline(OFFLINE, PHONE);
  await button(page, "See a sample").click();
  await waitForGame(page, "game.info.blackName === 'GNU Go'");
  await page.locator("#picker").setInputFiles(file("photo.png", "not a game"));
  assert.match(await page.getByRole("alert").innerText(), /photo\.png: No game found/);
  await waitForGame(page, "game.info.blackName === 'GNU Go'");
  await page.locator("#picker").setInputFiles(["gib", "ngf", "ugf"].map((ending) => `tests/samples/game.${ending}`));
  await waitForGame(page, "game.info.blackName === '솔바람'");
  await page.getByRole("option", { name: /game.ugf/ }).tap();
  await waitForGame(page, "game.info.blackName === 'こだま'");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("drop, paste, progress, and overriding the charset", async () => {
  const page = await openOffline(OFFLINE, { locale: "zh-CN" });
  const progress = await page.evaluate(async () => {
    const said = [];
    new MutationObserver(() => said.push(document.getElementById("progress-text").textContent)).observe(
      document.getElementById("progress"),
      { subtree: true, childList: true },
    );
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["(;PB[", new Uint8Array([0xc8, 0xfd]), `]C[${"x".repeat(2e6)}])`], "big.sgf"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    await new Promise((done) =>
      new MutationObserver(done).observe(document.getElementById("records"), { childList: true }),
    );
    return said;
  });
  assert.ok(progress.includes("正在打开 big.sgf"));
  await waitForGame(page, "game.info.blackName === '三'");
  await (await inBar(page, "#charset")).selectOption("windows-1252");
  await waitForGame(page, "game.info.blackName === 'Èý'");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "$$ Pasted\n$$ . X .");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await waitForGame(page, "game.info.gameName === 'Pasted'");
});

test("printing lays the game out as figures", async () => {
  const page = await openOffline();
  await button(page, "See a sample").click();
  await page.evaluate(() => Object.assign(window, { print: () => Object.assign(window, { isPrinted: true }) }) && null);
  await command(page, "Print");
  await page.waitForFunction(() => window.isPrinted);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [await page.locator("figure:visible").count(), await page.locator("sgf-viewer").isVisible()],
    [8, false],
  );
});

test("links and pages of version 1 open; bad links say why", async () => {
  const PINNED = "#v=1&path=1_1_0&sgf=eJzTsHZzizaJdXaMDg1x07WItXaKLkiJ1bAOj04piNUE0ymxztHPFzXGamoCADOJDnU";
  await waitForGame(await openOffline(OFFLINE + PINNED), "game.node.comment === '碁'");
  const page = await openOffline();
  const stored =
    '<script type="application/json" id="record">{"version":1,"name":"Old","sgf":"(;)(;;B[aa]C[\\u003cb>])","game":1,"path":"1"}</script>';
  await page.locator("#picker").setInputFiles(file("old.html", stored));
  await waitForGame(page, "game.node.comment === '<b>'");
  for (const [fragment, cause] of [
    [PINNED.slice(0, -4), /cut off/],
    ["#v=1&pa", /cut off/],
    [PINNED.replace("v=1", "v=2"), /newer version/],
    [`#v=1&sgf=${deflateSync(Buffer.alloc(9e6)).toString("base64url")}`, /too large/],
  ]) {
    assert.match(await (await openOffline(OFFLINE + fragment)).getByRole("alert").innerText(), cause);
  }
  await page
    .locator("#picker")
    .setInputFiles(file("noise.sgf", `(;C[${crypto.getRandomValues(Buffer.alloc(65_000)).toString("hex")}])`));
  await waitForGame(page, "game.node.comment.length > 1e5");
  await command(page, "Copy link");
  assert.match(await page.getByRole("alert").innerText(), /too large for a link/);
});
