// The linter keeps imports pointing one way. Each case is a small project with this one's settings.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/run.mjs";

const LAYERS = ["core", "ui", "elements", "extensions", "apps"];

/** The files of `www` that break the rule. */
function refusedBy(rule, files) {
  const cwd = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
  copyFileSync(join(root, "biome.json"), join(cwd, "biome.json"));
  for (const [name, code] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, "www", name)), { recursive: true });
    writeFileSync(join(cwd, "www", name), code);
  }
  const options = ["lint", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(join(root, "node_modules/.bin/biome"), options, { cwd, encoding: "utf8" });
  rmSync(cwd, { recursive: true });
  const errors = stdout.matchAll(new RegExp(`^::error title=lint/\\w+/${rule},file=[^,]*www/([^,]+)`, "gm"));
  return [...errors].map(([, name]) => name).sort();
}

test("a folder may import only from those under it, be it a value, a type or a part loaded later", () => {
  const ways = {
    value: (path) => `export { thing } from "${path}";`,
    type: (path) => `import type { Thing } from "${path}";\nexport type Things = Thing[];`,
    later: (path) => `export const load = () => import("${path}");`,
  };
  const files = {};
  const upward = [];
  for (const from of LAYERS) {
    for (const to of LAYERS) {
      for (const [way, write] of Object.entries(ways)) {
        const name = `${from}/inner/${way}-${to}.ts`;
        files[name] = write(`../../${to}/thing.js`);
        if (LAYERS.indexOf(to) > LAYERS.indexOf(from)) upward.push(name);
      }
    }
  }
  assert.deepEqual(refusedBy("noRestrictedImports", files), upward.sort());
});

test("imports may not form a circle", () => {
  const importing = (name) => `import { other } from "./${name}.js";\nexport const own = () => other;`;
  const files = { "ui/a.ts": importing("b"), "ui/b.ts": importing("a"), "ui/c.ts": importing("a") };
  assert.deepEqual(refusedBy("noImportCycles", files), ["ui/a.ts", "ui/b.ts"]);
});
