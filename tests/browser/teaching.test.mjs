// The offline page for a class: modes that travel, and a worksheet.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { button, downloadFrom, open, replies } from "./support.mjs";
import { command, inBar } from "./workbench-support.mjs";

const PROBLEMS = "(;SZ[9]AW[bb]C[First <task>](;B[cc])(;B[aa];W[ba];B[ab]C[RIGHT Dead.]))(;SZ[9]AB[ee]PL[W])";

async function solving() {
  const page = await open("/dist/offline.html");
  await page.setInputFiles("#picker", { name: "Week 1.sgf", mimeType: "text/plain", buffer: Buffer.from(PROBLEMS) });
  await page.getByLabel("Mode").selectOption("problem");
  await button(page, "Hint").waitFor();
  return page;
}

test("an exported page, a link and the html command keep the mode", async () => {
  const page = await solving();
  await button(page, "Show solution").click();
  replies.set("/exported.html", { body: (await downloadFrom(page, () => command(page, "Export page"))).bytes });
  const words = ["dist/node/cli.js", "html", "-", "--mode", "problem"];
  replies.set("/written.html", { body: execFileSync(process.execPath, words, { input: PROBLEMS, maxBuffer: 1e7 }) });
  await command(page, "Copy link");
  await page.waitForURL(/mode=problem/);
  for (const path of ["/exported.html", "/written.html", `/dist/offline.html${new URL(page.url()).hash}`]) {
    const student = await open(path);
    await button(student, "Problem 1 of 2").waitFor();
    await button(student, "Hint").waitFor();
    assert.equal(await student.locator("sgf-viewer").evaluate(({ game }) => game.path), "0");
    assert.equal(await student.getByLabel("Mode").inputValue(), "problem");
  }
});

test("problems print as a worksheet, with the answers at the back", async () => {
  const page = await solving();
  await page.evaluate(() => Object.assign(window, { print() {} }) && null);
  await command(page, "Print");
  await page.locator(".worksheet").nth(1).waitFor({ state: "attached" });
  const sections = await page.$$eval(".worksheet", (all) =>
    all.map((section) => [...section.querySelectorAll("h2,desc,b,p")].map((part) => part.textContent.trim()).join("|")),
  );
  assert.equal(sections[0], "Week 1|White: B8.|1. Black to play|First <task>|Black: E5.|2. White to play|");
  assert.match(sections[1], /^Answers\|[^|]*A9[^|]*\|Answer 1\|Dead\.$/);
});

test("shuffling and turning travel with a page and a link", async () => {
  const page = await solving();
  await (await inBar(page, "Shuffle")).check();
  await (await inBar(page, "Turn and recolour")).check();
  replies.set("/drilled.html", { body: (await downloadFrom(page, () => command(page, "Export page"))).bytes });
  const words = ["dist/node/cli.js", "html", "-", "--mode", "problem", "--shuffle", "--vary"];
  replies.set("/commanded.html", { body: execFileSync(process.execPath, words, { input: PROBLEMS, maxBuffer: 1e7 }) });
  await command(page, "Copy link");
  await page.waitForURL(/drills=shuffle,vary/);
  for (const path of ["/drilled.html", "/commanded.html", `/dist/offline.html${new URL(page.url()).hash}`]) {
    const student = await open(path);
    await button(student, "Pass").waitFor();
    assert.deepEqual(await student.locator("sgf-viewer").evaluate(({ shuffle, vary }) => [shuffle, vary]), [
      true,
      true,
    ]);
  }
});

test("a worksheet keeps back the numbered moves of a $$ problem", async () => {
  const page = await open("/dist/offline.html");
  const buffer = Buffer.from("$$B\n$$ +------\n$$ | 1 O X .\n$$ | . X . .");
  await page.setInputFiles("#picker", { name: "One.txt", mimeType: "text/plain", buffer });
  await page.getByLabel("Mode").selectOption("problem");
  await page.evaluate(() => Object.assign(window, { print() {} }) && null);
  await command(page, "Print");
  await page.locator(".worksheet").nth(1).waitFor({ state: "attached" });
  const [question, answer] = await page.locator(".worksheet desc").allTextContents();
  assert.deepEqual([question.includes("A19"), answer.includes("A19")], [false, true]);
});

test("a worksheet shows a comment's Markdown as the viewer does", async () => {
  const page = await open("/dist/offline.html");
  const buffer = Buffer.from("(;SZ[9]AW[bb]C[**Black to play** and kill];B[aa]C[Right, it is *dead*.])");
  await page.setInputFiles("#picker", { name: "One.sgf", mimeType: "text/plain", buffer });
  await page.getByLabel("Mode").selectOption("problem");
  await page.evaluate(() => Object.assign(window, { print() {} }) && null);
  await command(page, "Print");
  await page.locator(".worksheet").nth(1).waitFor({ state: "attached" });
  assert.deepEqual(await page.locator(".worksheet :is(b, em)").allTextContents(), [
    "1. Black to play and kill",
    "Answer 1",
    "dead",
  ]);
});

test("a review prints with the variations that were chosen", async () => {
  const page = await open("/dist/offline.html");
  const buffer = Buffer.from("(;SZ[9];B[aa]MN[11](;W[bb])(;W[cc])(;W[dd]C[Better]))");
  await page.setInputFiles("#picker", { name: "Review.sgf", mimeType: "text/plain", buffer });
  const [figure, variation] = ["Figure 1 (11–12)", "Variation at move 12"];
  for (const [choice, captions] of Object.entries({
    all: [figure, variation, variation],
    none: [figure],
    commented: [figure, variation],
    "only-commented": [variation],
  })) {
    await (await inBar(page, "What to print")).selectOption(choice);
    await page.keyboard.press("Escape");
    await page.evaluate(() => {
      window.printed = new Promise((print) => Object.assign(window, { print }));
    });
    await command(page, "Print");
    await page.evaluate(() => printed);
    assert.deepEqual(await page.locator("#paper [part=caption]").allTextContents(), captions);
  }
});
