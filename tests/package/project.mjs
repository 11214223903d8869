// A user's project, outside the checkout, with the packed tarball installed.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { packTarball } from "../../scripts/release-files.mjs";
import { root } from "../../scripts/run.mjs";

export const project = realpathSync(mkdtempSync(join(tmpdir(), "sgf-viewer-")));
after(() => rmSync(project, { recursive: true }));

export function inProject(command, ...args) {
  return execFileSync(command, args, { cwd: project, encoding: "utf8", stdio: "pipe" });
}

export function put(path, content) {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), content);
  return join(project, path);
}

export const tarball = packTarball(project);
put("package.json", '{ "type": "module" }');
inProject("npm", "install", "--offline", tarball);
for (const name of ["react", "react-dom", "vue", "markdown-it", "remark", "remark-html", "@types"]) {
  symlinkSync(join(root, "node_modules", name), join(project, "node_modules", name));
}
for (const name of ["game.sgf", "problems.sgf", "review.sgf"])
  copyFileSync(join(root, "www/apps/demo", name), join(project, name));
copyFileSync(join(root, "tests/samples/game.gib"), join(project, "game.gib"));
for (const name of ["sgf-viewer.js", "sgf-editor.js"])
  copyFileSync(join(project, "node_modules/sgf-viewer/dist", name), join(project, name));
