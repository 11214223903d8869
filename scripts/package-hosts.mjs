// Writes dist/hosts/: the MediaWiki extension and the WordPress plugin, each ready to copy into a site.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.mjs";

const dist = join(root, "dist");

/** Each folder of integrations/, and the name that its host expects it to have. */
const INSTALLED_NAMES = { mediawiki: "SgfViewer", wordpress: "sgf-viewer" };

/** Needs the loader to have been built.
 * @returns {void} */
export function packageHosts() {
  const parts = readdirSync(join(dist, "auto")).map((name) => `auto/${name}`);
  const licences = readdirSync(dist).filter((name) => name.startsWith("LICENSE-"));
  // A chunk has its hash in its name. These get theirs as a query, which the loader passes on.
  const unhashed = ["auto.js", "sgf-viewer.wasm", "sgf-search.wasm", "sgf-search-worker.js", ...parts];
  const hash = createHash("sha256");
  for (const name of unhashed) hash.update(readFileSync(join(dist, name)));
  const version = hash.digest("hex").slice(0, 8);

  for (const [host, name] of Object.entries(INSTALLED_NAMES)) {
    const folder = join(dist, "hosts", name);
    rmSync(folder, { recursive: true, force: true });
    cpSync(join(root, "integrations", host), folder, { recursive: true });
    cpSync(join(root, "LICENSE"), join(folder, "LICENSE"));
    for (const file of [...unhashed, "chunks", ...licences]) {
      cpSync(join(dist, file), join(folder, "assets", file), { recursive: true });
    }
    writeFileSync(join(folder, "assets", "version.txt"), version);
  }
}
