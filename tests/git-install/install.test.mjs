// `npm run test:git-install`: slow, because npm builds the last commit from nothing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/run.mjs";

test("installing from git builds a package that runs", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  const run = (command, args, input) => execFileSync(command, args, { cwd, input, encoding: "utf8" });
  writeFileSync(join(cwd, "package.json"), "{}");
  run("npm", ["install", `git+${pathToFileURL(root)}`]);
  assert.equal(run("npx", ["sgf-viewer", "convert", "-"], "(;B[aa])"), "(;FF[4]CA[UTF-8]B[aa])\n");
  assert.equal(
    run("node", ["-e", "import('sgf-viewer').then(({ parseSync }) => console.log(parseSync('(;)(;)').length))"]),
    "2\n",
  );
});
