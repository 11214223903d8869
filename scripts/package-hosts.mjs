// Writes dist/hosts/: the MediaWiki extension and the WordPress plugin, each ready to copy into a site.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

/** Each folder of integrations/, and the name that its host expects it to have. */
const INSTALLED_NAMES = { mediawiki: "SgfViewer", wordpress: "sgf-viewer" };

/** Needs the classic scripts to have been built.
 * @returns {void} */
export function packageHosts() {
  for (const [host, name] of Object.entries(INSTALLED_NAMES)) {
    const folder = join(root, "dist", "hosts", name);
    rmSync(folder, { recursive: true, force: true });
    cpSync(join(root, "integrations", host), folder, { recursive: true });
    cpSync(join(root, "dist", "sgf-viewer.js"), join(folder, "sgf-viewer.js"));
    cpSync(join(root, "LICENSE"), join(folder, "LICENSE"));
  }
}
