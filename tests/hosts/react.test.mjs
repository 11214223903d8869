// The recipe for React on a server: rendered by Node, then hydrated in the browser.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { root } from "../../scripts/run.mjs";
import { blocksOf } from "../doc-blocks.mjs";
import { assertDrawn, assertSolvable, assertSteps, complaints, DIAGRAM, GAME, PROBLEM, read } from "./reader.mjs";
import { makeSite, runIn, serveFolder } from "./static-site.mjs";

const TAGS = "{{7*7}} {% x %}";
const literal = (text) => `{${JSON.stringify(String(text))}}`;
const APP = `import { StrictMode, useEffect } from "react";
import Game from "./Game.js";
export default function App() {
  useEffect(() => document.body.classList.add("hydrated"), []);
  return (
    <StrictMode>
      <section id="game"><Game source=${literal(GAME)} /></section>
      <section id="problem"><Game source=${literal(PROBLEM)} mode="problem" /></section>
      <section id="comment"><Game source=${literal(`(;C[${TAGS}])`)} /></section>
      <sgf-diagram source=${literal(DIAGRAM)} />
    </StrictMode>
  );
}`;
const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2022", jsx: "react-jsx" };

const site = makeSite(
  "react",
  {
    "Game.tsx": blocksOf("docs/recipes.md").find(({ heading }) => heading === "React, rendered on a server").code,
    "App.tsx": APP,
    "server.jsx": `import { renderToString } from "react-dom/server"; import App from "./App.js";
      export default renderToString(<App />);`,
    // The tests choose the moment, to stand for a slow page.
    "client.jsx": `import { hydrateRoot } from "react-dom/client"; import App from "./App.js";
      window.hydrate = () => void hydrateRoot(document.getElementById("app"), <App />);`,
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["App.tsx"] }),
  },
  root,
);
const options = { absWorkingDir: site, bundle: true, format: "esm", jsx: "automatic", outdir: "out" };
await build({ ...options, entryPoints: ["server.jsx"], platform: "node", packages: "external" });
// Only React's development build warns of attributes that differ.
await build({ ...options, entryPoints: ["client.jsx"], define: { "process.env.NODE_ENV": '"development"' } });
const { default: html } = await import(pathToFileURL(join(site, "out", "server.js")));
writeFileSync(
  join(site, "out", "index.html"),
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
  <script type="module" src="client.js"></script><div id="app">${html}</div>`,
);
const origin = await serveFolder(join(site, "out"));

afterEach(() => assert.deepEqual(complaints.splice(0), []));

async function hydrate(page) {
  await page.evaluate(() => window.hydrate());
  await page.locator("body.hydrated").waitFor();
  return page;
}

test("after hydration, React hears of moves, and a setting that is false holds", async () => {
  const page = await hydrate(await read(origin));
  await assertSteps(page.locator("#game sgf-viewer"));
  await page.locator("#game > p", { hasText: "Move 1" }).waitFor();
  assert.equal(await page.locator("#game sgf-viewer").evaluate(({ coordinates }) => coordinates), false);
});

test("a move made before hydration is kept, and React learns of it", async () => {
  const page = await read(origin);
  await assertSteps(page.locator("#game sgf-viewer"));
  assert.equal(await page.locator("#game > p").innerText(), "Move 0");
  await hydrate(page);
  await page.locator("#game > p", { hasText: "Move 1" }).waitFor();
});

test("a diagram is drawn, a problem gives its verdict, and template tags stay text", async () => {
  const page = await hydrate(await read(origin));
  await assertDrawn(page.locator("sgf-diagram"));
  await assertSolvable(page.locator("#problem sgf-viewer"));
  await page.locator("#comment [part=comment]").getByText(TAGS).waitFor();
});

test("the recipe's types are right", () => assert.equal(runIn(site, "tsc"), ""));
