// Runs the code in the README and docs/. stacks.test.mjs runs the recipes that need a bundler, and
// tests/hosts those that need a site generator.
import assert from "node:assert/strict";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { strToU8, zipSync } from "fflate";
import MarkdownIt from "markdown-it";
import sgfPlugin from "sgf-viewer/markdown-it";
import { serve } from "../../scripts/serve.mjs";
import { eventsOf, newPage, settled } from "../browser/support.mjs";
import { blocksOf } from "../doc-blocks.mjs";
import { TINY_NETWORK } from "../node/tiny-network.mjs";
import { inProject, project, put } from "./project.mjs";

symlinkSync(join(project, "node_modules/sgf-viewer/dist"), join(project, "dist"));
for (const name of ["board-1.sgf", "board-2.sgf"]) put(name, "(;PB[Ada]PW[Bo];B[pd])");
put("games.zip", zipSync({ "a.sgf": strToU8("(;PB[Ada]PW[Bo];B[pd];W[qf])") }));
put("g170-b6c96.bin.gz", TINY_NETWORK);
const server = await serve({ "/": project });
after(() => server.close());

async function runInPage(html) {
  put(
    "page.html",
    `<!doctype html><meta charset="utf-8">${/(sgf-viewer|sgf-editor|auto|board)\.js/.test(html) ? "" : '<script src="sgf-viewer.js"></script>'}${html}`,
  );
  const page = await newPage();
  await page.goto(`${server.url}/page.html`);
  // The loader defines an element only once it is near.
  await page.waitForFunction(() => !document.querySelector(":not(:defined)"));
  await settled(page);
  await page.$$eval("sgf-library", (all) => Promise.all(all.map(({ ready }) => ready)));
  assert.deepEqual(await eventsOf(page, "sgf-error"), []);
  const areShown = await page.$$eval(
    ":is(sgf-viewer,sgf-diagram,sgf-editor,sgf-board,sgf-library):not([part])",
    (all) =>
      all.map((element) =>
        Boolean(element.position ? element.pointRect({ x: 0, y: 0 }) : (element.game ?? element.library?.length)),
      ),
  );
  assert.deepEqual(new Set(areShown), new Set([true]));
  // So that the example's listeners run too.
  for (const board of await page.locator("sgf-board").all()) await board.click();
}

const RUNNERS = {
  html: runInPage,
  async js(code) {
    if (/document|SgfViewer/.test(code)) {
      const imports =
        '<script type="importmap">{ "imports": { "sgf-viewer": "./node_modules/sgf-viewer/dist/index.js" } }</script>';
      return runInPage(`${imports}<sgf-viewer src="game.sgf"></sgf-viewer><script type="module">${code}</script>`);
    }
    // A line's `// →` comment is what it prints.
    const expected = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join("");
    assert.equal(inProject(process.execPath, put("example.js", code)), expected);
  },
  sh(code) {
    for (const line of code
      .split("\n")
      .filter((line) => line.startsWith("npx sgf-viewer") && !line.includes("--katago")))
      inProject("sh", "-c", line);
  },
  markdown(code) {
    const options = { root: project, onError: assert.ifError, onWarning: assert.ifError };
    assert.match(new MarkdownIt().use(sgfPlugin, options).render(code), /<svg/);
  },
};

for (const page of [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
]) {
  for (const { heading, file, language, code } of blocksOf(page)) {
    if (file && page === "docs/static-sites.md") continue;
    if (language === "sh" && !code.includes("npx sgf-viewer")) continue;
    if (language in RUNNERS) test(`${page}: ${heading} (${language})`, () => RUNNERS[language](code));
  }
}
