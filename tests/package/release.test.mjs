// The files of a release, used as they would be on a machine that has no Rust.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { writeRelease } from "../../scripts/release-files.mjs";
import { which } from "../../scripts/run.mjs";
import { serve } from "../../scripts/serve.mjs";
import { newPage } from "../browser/support.mjs";
import { project, put } from "./project.mjs";

const release = join(project, "release");
writeRelease(release);
const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const unzipped = (name) => unzipSync(readFileSync(join(release, `sgf-viewer-${name}.zip`)));

test("the tarball installs and runs with only Node on the path, and its docs have no dead link", () => {
  const bin = join(project, "bin");
  mkdirSync(bin);
  for (const name of ["node", "npm", "sh"]) symlinkSync(which(name), join(bin, name));
  const options = {
    cwd: dirname(put("plain/package.json", "{}")),
    env: { ...process.env, PATH: bin },
    encoding: "utf8",
  };
  assert.equal(spawnSync("cargo", ["--version"], options).error?.code, "ENOENT");
  execFileSync("npm", ["install", "--offline", join(release, `sgf-viewer-${version}.tgz`)], options);
  assert.match(execFileSync("node_modules/.bin/sgf-viewer", ["svg", "-"], { ...options, input: "(;B[pd])" }), /^<svg/);

  const installed = join(options.cwd, "node_modules/sgf-viewer");
  const pages = readdirSync(installed, { recursive: true }).filter((name) => name.endsWith(".md"));
  const links = pages.flatMap((page) =>
    [...readFileSync(join(installed, page), "utf8").matchAll(/\]\((?!https?:|;)([^)#]+)/g)].map(([, path]) =>
      join(dirname(page), path),
    ),
  );
  assert.ok(links.length > 100);
  assert.deepEqual(
    links.filter((path) => !existsSync(join(installed, path))),
    [],
  );
});

test("the folder and the scripts each show a game", async (context) => {
  for (const [name, bytes] of Object.entries(unzipped("dist"))) put(`release/${name}`, bytes);
  const server = await serve({ "/": release });
  context.after(server.close);
  for (const [script, tag] of [
    ['type="module" src="dist/auto.js"', "viewer"],
    ['src="sgf-viewer.js"', "viewer"],
    ['src="sgf-editor.js"', "editor"],
  ]) {
    put("release/page.html", `<script ${script}></script><sgf-${tag} source="(;B[pd]C[Here.])" move="1"></sgf-${tag}>`);
    const page = await newPage();
    await page.goto(`${server.url}/page.html`);
    await page.waitForFunction((tag) => document.querySelector(`sgf-${tag}`).game?.node.comment === "Here.", tag);
  }
});

test("each plugin's zip holds the folder that its host expects, at the package's version", () => {
  const [wordpress, mediawiki] = ["wordpress", "mediawiki"].map(unzipped);
  const text = (bytes) => new TextDecoder().decode(bytes);
  assert.ok(text(wordpress["sgf-viewer/readme.txt"]).includes(`Stable tag: ${version}\n`));
  assert.ok(text(wordpress["sgf-viewer/sgf-viewer.php"]).includes(`Version: ${version}\n`));
  assert.equal(JSON.parse(text(mediawiki["SgfViewer/extension.json"])).version, version);
  assert.ok(wordpress["sgf-viewer/assets/sgf-viewer.wasm"] && mediawiki["SgfViewer/assets/auto.js"]);
});
