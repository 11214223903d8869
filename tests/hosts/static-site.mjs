// A user's site: the files that docs/static-sites.md prints, the generator from npm, and this package as built.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { root } from "../../scripts/run.mjs";
import { serve } from "../../scripts/serve.mjs";
import { ensurePackages } from "../../scripts/setup.mjs";
import { blocksOf } from "../doc-blocks.mjs";
import { folder } from "./scratch.mjs";

const servers = [];
after(() => {
  for (const server of servers) server.close();
});

/** The files of a recipe, by their paths. */
export function recipeFor(host) {
  const blocks = blocksOf("docs/static-sites.md").filter(({ heading, file }) => heading === host && file);
  return Object.fromEntries(blocks.map(({ file, code }) => [file, code]));
}

function writeSite(name, files) {
  const site = join(folder, name);
  for (const [path, content] of Object.entries({ "package.json": '{ "type": "module" }', ...files })) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), content);
  }
  return site;
}

/** A copy, because bundlers treat a linked package as the site's own code. */
function addThisPackage(site) {
  for (const part of ["dist", "package.json"]) {
    cpSync(join(root, part), join(site, "node_modules", "sgf-viewer", part), { recursive: true });
  }
}

/** With the packages that the folder `name` lists, really installed: Turbopack follows no link out of a site. */
export function installSite(name, files) {
  const site = writeSite(name, files);
  cpSync(join(root, "tests", "hosts", name), site, { recursive: true });
  ensurePackages(site);
  addThisPackage(site);
  return site;
}

/** `packages` is the folder whose npm packages the site has. */
export function makeSite(name, files, packages = join(root, "tests", "hosts")) {
  const site = writeSite(name, files);
  if (packages !== root) ensurePackages(packages);
  addThisPackage(site);
  for (const entry of readdirSync(join(packages, "node_modules"))) {
    if (entry === ".bin" || !entry.startsWith("."))
      symlinkSync(join(packages, "node_modules", entry), join(site, "node_modules", entry));
  }
  return site;
}

/** Runs one of the site's programs, and returns all that it printed. */
export function runIn(site, program, ...args) {
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", NEXT_TELEMETRY_DISABLED: "1", NO_COLOR: "1" };
  const options = { cwd: site, env, encoding: "utf8", timeout: 180_000 };
  const { status, stdout, stderr, error } = spawnSync(join(site, "node_modules", ".bin", program), args, options);
  assert.equal(status, 0, error?.message ?? stdout + stderr);
  return stdout + stderr;
}

/** Returns its origin. */
export async function serveFolder(path) {
  const server = await serve({ "/": path });
  servers.push(server);
  return server.url;
}
