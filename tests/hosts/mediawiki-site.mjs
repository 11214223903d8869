// A wiki of its own, from Debian's MediaWiki, with the packaged extension installed.
import { appendFileSync, cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageHosts } from "../../scripts/package-hosts.mjs";
import { root } from "../../scripts/run.mjs";
import { ensureDebianPackages, freeOrigin } from "../support/system.mjs";
import { servePhp } from "./php.mjs";
import { execute, folder } from "./scratch.mjs";

const MEDIAWIKI = "/usr/share/mediawiki";
export const AUTHOR = { name: "Ada", password: "a ladder that works" };

/** Pages are at /go/Name, so that nothing passes by assuming /wiki/. */
const ROUTER = `<?php
if ( !str_starts_with( $_SERVER['REQUEST_URI'], '/go/' ) ) return false;
require '${MEDIAWIKI}/index.php';`;

const settingsFor = (scripts) => `
$wgArticlePath = '/go/$1';
$wgEnableUploads = true;
$wgUploadDirectory = '${scripts}/images';
$wgCacheDirectory = '${folder}/cache';
$wgExtensionDirectory = '${scripts}/extensions';
$wgPingback = $wgUseInstantCommons = $wgEnableEmail = false;
$wgRateLimits = [];
$wgJobRunRate = 0;
$wgUsePigLatinVariant = true; // Turns the language converter on for English.
$wgDevelopmentWarnings = true;
wfLoadExtension( 'SgfViewer' );
`;

const env = { MW_INSTALL_PATH: MEDIAWIKI, MW_CONFIG_FILE: join(folder, "LocalSettings.php"), TMPDIR: folder };
const maintain = (script, ...args) => execute("php", [join(MEDIAWIKI, "maintenance", script), ...args], env);

/** Does the work that the wiki has put off, such as refreshing the pages that use a new file. */
export const runJobs = () => maintain("runJobs.php");

/** Returns its origin. */
export async function startWiki() {
  ensureDebianPackages("mediawiki", "php-cli", "php-sqlite3");
  packageHosts();
  const origin = await freeOrigin();
  const scripts = join(folder, "site", "w");
  mkdirSync(join(scripts, "images"), { recursive: true });
  for (const name of ["api.php", "index.php", "load.php", "rest.php", "resources", "skins"]) {
    symlinkSync(join(MEDIAWIKI, name), join(scripts, name));
  }
  cpSync(join(root, "dist", "hosts", "SgfViewer"), join(scripts, "extensions", "SgfViewer"), { recursive: true });

  maintain(
    "install.php",
    ...["--dbtype", "sqlite", "--dbpath", join(folder, "data"), "--confpath", folder, "--skins", "Vector,MinervaNeue"],
    ...["--server", origin, "--scriptpath", "/w", "--pass", "not used by any test", "Go wiki", "Admin"],
  );
  appendFileSync(env.MW_CONFIG_FILE, settingsFor(scripts));
  maintain("createAndPromote.php", AUTHOR.name, AUTHOR.password);

  writeFileSync(join(folder, "router.php"), ROUTER);
  await servePhp(origin, ["-t", join(folder, "site"), join(folder, "router.php")], env);
  return origin;
}
