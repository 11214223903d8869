// What the png and gif commands read when they run. The package has no dependencies, so it carries copies.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

const FONT_SUBSETS = ["latin", "latin-ext", "vietnamese", "cyrillic", "greek"];

const installed = (/** @type {string} */ path) => join(root, "node_modules", path);

/** Its package has no licence file to copy. */
function resvgNotice() {
  const { version } = JSON.parse(readFileSync(installed("@resvg/resvg-wasm/package.json"), "utf8"));
  return `resvg.wasm, and the script in ../chunks that loads it, come from @resvg/resvg-wasm ${version}.
They are subject to the Mozilla Public License, version 2.0: https://mozilla.org/MPL/2.0/
Their source code is at https://github.com/yisibl/resvg-js/tree/v${version}
`;
}

/** @param {string} dist */
export function copyPictureAssets(dist) {
  const folder = join(dist, "node", "pictures");
  mkdirSync(folder, { recursive: true });
  const fonts = FONT_SUBSETS.map((subset) => `inter-${subset}-500-normal.woff2`);
  for (const name of fonts) copyFileSync(installed(`@fontsource/inter/files/${name}`), join(folder, name));
  copyFileSync(installed("@resvg/resvg-wasm/index_bg.wasm"), join(folder, "resvg.wasm"));
  copyFileSync(installed("@fontsource/inter/LICENSE"), join(folder, "LICENSE-inter"));
  copyFileSync(installed("gifenc/LICENSE.md"), join(folder, "LICENSE-gifenc"));
  writeFileSync(join(folder, "LICENSE-resvg"), resvgNotice());
}
