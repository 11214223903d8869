// The recipes of docs/recipes.md, each in its stack, against the packed tarball.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import vue from "@vitejs/plugin-vue";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { root } from "../../scripts/run.mjs";
import { serve } from "../../scripts/serve.mjs";
import { newPage } from "../browser/support.mjs";
import { blocksOf } from "../doc-blocks.mjs";
import { inProject, project, put, tarball } from "./project.mjs";

const recipe = (name) => blocksOf("docs/recipes.md").find(({ heading }) => heading.startsWith(name)).code;
const tool = (name) => join(root, "node_modules/.bin", name);

async function assertShowsGame(url) {
  const page = await newPage();
  await page.goto(url);
  await page.getByRole("button", { name: "Next move" }).click();
  assert.deepEqual(
    await page.locator("sgf-viewer").evaluate(({ game }) => [game.info.blackName, game.node.moveNumber]),
    ["GNU Go", 1],
  );
  assert.ok(await page.locator("[part=board]").evaluate((canvas) => canvas.width > 100));
  // A review's code is a chunk, or a script, of its own.
  await page.locator("sgf-viewer").evaluate((viewer) => viewer.load("(;SBKV[40];B[aa];W[bb])"));
  await page.getByRole("slider", { name: "Win rate and lead" }).waitFor();
  await page.getByRole("button", { name: "Next move" }).click();
  return page;
}

async function assertServes(folder, path) {
  const server = await serve({ "/": folder });
  try {
    return await assertShowsGame(server.url + path);
  } finally {
    server.close();
  }
}

for (const name of ["A script tag", "A module"]) {
  test(name, async () => {
    put("page.html", recipe(name));
    await assertServes(project, "/page.html");
  });
}

const FRAMEWORKS = {
  React: ["App.jsx", "import { createRoot } from 'react-dom/client'; createRoot(app).render(<App />);", []],
  Vue: ["App.vue", "import { createApp } from 'vue'; createApp(App).mount(app);", [vue]],
};
for (const [name, [file, mount, plugins]] of Object.entries(FRAMEWORKS)) {
  test(`Vite with ${name}: dev server and build`, async () => {
    put(`${name}/${file}`, recipe(name));
    put(`${name}/main.jsx`, `import App from "./${file}"; ${mount}`);
    put(`${name}/index.html`, '<div id="app"></div><script type="module" src="./main.jsx"></script>');
    copyFileSync(join(project, "game.sgf"), put(`${name}/public/game.sgf`, ""));
    const config = () => ({
      root: join(project, name),
      configFile: false,
      logLevel: "error",
      plugins: plugins.map((create) => create()),
    });
    // Vite sets this when it is unset, and would carry it over from serving to building.
    delete process.env.NODE_ENV;
    const server = await (await vite.createServer({ ...config(), server: { host: "127.0.0.1" } })).listen();
    try {
      await (await assertShowsGame(server.resolvedUrls.local[0])).getByText("Move 1", { exact: true }).waitFor();
    } finally {
      await server.close();
    }
    delete process.env.NODE_ENV;
    await vite.build(config());
    await assertServes(join(project, name, "dist"), "/");
  });
}

test("a board of one's own in React, bundled without the wasm", async () => {
  put("board/App.jsx", blocksOf("docs/board.md").find(({ language }) => language === "jsx").code);
  const entry = put("board/main.jsx", `import App from "./App.jsx"; ${FRAMEWORKS.React[1]}`);
  await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    jsx: "automatic",
    outfile: join(project, "board/main.js"),
  });
  assert.doesNotMatch(readFileSync(join(project, "board/main.js"), "utf8"), /WebAssembly/);
  put("board/index.html", '<div id="app"></div><script src="main.js"></script>');
  const server = await serve({ "/": join(project, "board") });
  try {
    const page = await newPage();
    await page.goto(server.url);
    await page.locator("sgf-board").click();
    await page.waitForFunction(() => document.querySelector("sgf-board").shapes.length);
    assert.deepEqual(await page.locator("sgf-board").evaluate(({ shapes }) => shapes), [
      { type: "triangle", point: { x: 4, y: 4 } },
    ]);
  } finally {
    server.close();
  }
});

test("webpack and esbuild", async () => {
  const entry = put("entry.js", recipe("webpack"));
  const stats = await promisify(webpack)({
    mode: "production",
    context: project,
    entry,
    output: { path: join(project, "dist") },
  });
  assert.deepEqual(stats.toJson().errors, []);
  await esbuild.build({ entryPoints: [entry], bundle: true, outfile: join(project, "dist/esbuild.js") });
  for (const script of ["main", "esbuild"]) {
    put("page.html", `<body><script src="dist/${script}.js"></script>`);
    await assertServes(project, "/page.html");
  }
});

test("a library and <sgf-library> have their worker and their wasm in Vite and webpack", async () => {
  const entry = put(
    "library/main.js",
    `import { createLibrary } from "sgf-viewer/search";
    import "sgf-viewer/library";
    const element = document.documentElement.appendChild(document.createElement("sgf-library"));
    window.found = element.load([{ name: "a.sgf", input: "(;)" }]).then(() => createLibrary()).then(async (library) => {
      await library.add("(;PB[Ada];B[cc];W[cd])");
      const { hits } = await library.search({ pattern: "$$ X O" });
      return (await library.game(hits[0].id)).info.blackName;
    });`,
  );
  async function assertSearches(url) {
    const page = await newPage();
    await page.goto(url);
    assert.deepEqual([await page.evaluate(() => window.found), page.workers().length], ["Ada", 2]);
  }
  put("library/index.html", '<script type="module" src="./main.js"></script>');
  const config = () => ({ root: join(project, "library"), configFile: false, logLevel: "error" });
  const dev = await (await vite.createServer({ ...config(), server: { host: "127.0.0.1" } })).listen();
  await assertSearches(dev.resolvedUrls.local[0]).finally(() => dev.close());
  await vite.build(config());
  const output = { path: join(project, "library/dist/webpack") };
  const stats = await promisify(webpack)({ mode: "production", context: project, entry, output });
  assert.deepEqual(stats.toJson().errors, []);
  put("library/dist/webpack/index.html", '<script src="main.js"></script>');
  const server = await serve({ "/": join(project, "library/dist") });
  await Promise.all(["/", "/webpack/"].map((path) => assertSearches(server.url + path))).finally(server.close);
});

test("the editor finds its wasm in Vite, webpack and esbuild", async () => {
  const entry = put("editor/main.js", 'import "sgf-viewer/editor";');
  const pageOf = (script) => `<sgf-editor></sgf-editor><script type="module" src="./${script}"></script>`;
  put("editor/index.html", pageOf("main.js"));
  await vite.build({ root: join(project, "editor"), configFile: false, logLevel: "error" });
  const output = { path: join(project, "editor/dist/webpack") };
  const stats = await promisify(webpack)({ mode: "production", context: project, entry, output });
  assert.deepEqual(stats.toJson().errors, []);
  await esbuild.build({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    outdir: join(project, "editor/dist/esbuild"),
  });
  for (const name of ["webpack", "esbuild"]) put(`editor/dist/${name}/index.html`, pageOf("main.js"));
  const server = await serve({ "/": join(project, "editor/dist") });
  try {
    for (const path of ["/", "/webpack/", "/esbuild/"]) {
      const page = await newPage();
      await page.goto(server.url + path);
      await page.getByRole("button", { name: "Pass" }).click();
      assert.match(await page.locator("sgf-editor").evaluate(({ value }) => value), /;B\[\]/);
    }
  } finally {
    server.close();
  }
});

test("rendering on a server is harmless, with either build", () => {
  const script = `import "sgf-viewer"; import "sgf-viewer/editor"; import "sgf-viewer/board"; import "./node_modules/sgf-viewer/dist/index.js";
    import { createElement } from "react"; import { renderToString } from "react-dom/server";
    console.log(renderToString(createElement("sgf-viewer", { src: "game.sgf" })));`;
  assert.equal(inProject(process.execPath, put("server.js", script)), '<sgf-viewer src="game.sgf"></sgf-viewer>\n');
});

test("the types work, in plain TypeScript, JSX and Vue", () => {
  put(
    "types.tsx",
    `import { parseSync, type Game } from "sgf-viewer"; import plugin from "sgf-viewer/markdown-it"; import remarkSgf from "sgf-viewer/remark";
    import type {} from "sgf-viewer/react"; import type {} from "sgf-viewer/vue"; import type { GlobalComponents } from "vue";
    import MarkdownIt from "markdown-it"; import { remark } from "remark";
    new MarkdownIt().use(plugin, { live: true }); remark().use(remarkSgf, { theme: "print" });
    const game: Game | null = document.createElement("sgf-viewer").game;
    { using games = parseSync("(;)"); games.length satisfies number; }
    document.addEventListener("sgf-verdict", (event) => event.detail.correct satisfies boolean);
    <sgf-viewer src="a" move={3} onsgf-navigate={(event) => event.detail.path satisfies string} />;
    ({ moves: "1-9" }) satisfies InstanceType<GlobalComponents["sgf-diagram"]>["$props"];
    import { count, openDocument } from "sgf-viewer/editor";
    (await count((await openDocument("(;)")).game())).result satisfies string;
    <sgf-editor name="record" onsgf-change={(event) => event.detail.document.canUndo satisfies boolean} />;
    import { createLibrary } from "sgf-viewer/search";
    { using library = await createLibrary({ worker: false }); (await library.game(0)) satisfies Game; }
    import type { Shape } from "sgf-viewer/board";
    const shapes: Shape[] = [{ type: "heat", point: { x: 0, y: 0 }, value: 1 }];
    const { position } = document.createElement("sgf-board");
    <sgf-board position={position} shapes={shapes} orientation={180} onsgf-hover={(event) => event.detail.point?.x} />;
    <sgf-viewer shapes={shapes} coordinate-style="sgf" readonly />;
    ({ position, shapes, crop: "A1:E5" }) satisfies InstanceType<GlobalComponents["sgf-board"]>["$props"];
    // @ts-expect-error
    <sgf-board src="game.sgf" />;
    // @ts-expect-error
    game?.goToMove("1");
    // @ts-expect-error
    <sgf-diagram mode="problem" />;`,
  );
  put(
    "tsconfig.json",
    JSON.stringify({
      compilerOptions: {
        strict: true,
        noEmit: true,
        module: "nodenext",
        target: "es2022",
        jsx: "react-jsx",
        types: ["node"],
      },
      files: ["types.tsx"],
    }),
  );
  assert.equal(inProject(tool("tsc")), "");
});

test("publint, are-the-types-wrong and cargo package are content", () => {
  assert.match(inProject(tool("publint"), "run", tarball, "--strict"), /All good/);
  inProject(
    tool("attw"),
    tarball,
    "--profile",
    "esm-only",
    "--exclude-entrypoints",
    "dist/auto.js",
    "dist/sgf-viewer.js",
    "dist/sgf-viewer.wasm",
    "dist/sgf-editor.js",
    "dist/sgf-editor.wasm",
    "dist/sgf-search.wasm",
    "dist/sgf-search-worker.js",
    "dist/offline.html",
  );
  execFileSync("cargo", ["package", "--allow-dirty", "--quiet"], { cwd: root, stdio: "pipe" });
});
