// The files of a release, made from dist/. None of them needs Rust to install.
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { zipSync } from "fflate";
import { root } from "./run.mjs";

const dist = join(root, "dist");

/** The zip holds the folder itself. @param {string} folder @param {string} name @param {RegExp} [unwanted] */
function zipOf(folder, name, unwanted) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => relative(folder, join(file.parentPath, file.name))).sort();
  const wanted = paths.filter((path) => !unwanted?.test(path));
  return Object.fromEntries(wanted.map((path) => [`${name}/${path}`, readFileSync(join(folder, path))]));
}

/** It is packed from a copy whose manifest has no scripts, so that nothing tries to build it. @param {string} folder */
export function packTarball(folder) {
  const copy = mkdtempSync(join(tmpdir(), "sgf-viewer-"));
  const { scripts: _, devDependencies: __, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  try {
    writeFileSync(join(copy, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    for (const name of [...manifest.files, "README.md", "LICENSE"])
      cpSync(join(root, name), join(copy, name), { recursive: true });
    return join(folder, execFileSync("npm", ["pack", "--silent", copy], { cwd: folder, encoding: "utf8" }).trim());
  } finally {
    rmSync(copy, { recursive: true });
  }
}

/** What of dist/ is not for browsers. */
export const NOT_FOR_BROWSERS = /^(hosts|node|types)(\/|$)/;

/** @param {string} folder It is emptied first. */
export function writeRelease(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  packTarball(folder);
  for (const name of ["sgf-viewer.js", "sgf-editor.js", "offline.html"])
    copyFileSync(join(dist, name), join(folder, name));
  const zips = {
    dist: { ...zipOf(dist, "dist", NOT_FOR_BROWSERS), "dist/LICENSE": readFileSync(join(root, "LICENSE")) },
    mediawiki: zipOf(join(dist, "hosts", "SgfViewer"), "SgfViewer"),
    wordpress: zipOf(join(dist, "hosts", "sgf-viewer"), "sgf-viewer"),
  };
  for (const [name, files] of Object.entries(zips))
    writeFileSync(join(folder, `sgf-viewer-${name}.zip`), zipSync(files));
}
