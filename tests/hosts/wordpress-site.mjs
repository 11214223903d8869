// A blog of its own, from a copy of Debian's WordPress, with the packaged plugin activated.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { packageHosts } from "../../scripts/package-hosts.mjs";
import { root } from "../../scripts/run.mjs";
import { ensureDebianPackages, freeOrigin } from "../support/system.mjs";
import { servePhp } from "./php.mjs";
import { execute, folder, startServer } from "./scratch.mjs";

export const AUTHOR = { name: "ada", password: "a ladder that works" };
const site = join(folder, "site");
const socket = join(folder, "db.sock");

const configFor = (origin) => `<?php
define( 'DB_HOST', 'localhost:${socket}' );
define( 'DB_NAME', 'test' );
define( 'DB_USER', 'root' );
define( 'DB_PASSWORD', '' );
define( 'DB_CHARSET', 'utf8mb4' );
define( 'WP_HOME', '${origin}' );
define( 'WP_SITEURL', '${origin}' );
define( 'WP_DEBUG', true );
define( 'WP_DEBUG_DISPLAY', false );
define( 'DISABLE_WP_CRON', true );
define( 'AUTOMATIC_UPDATER_DISABLED', true );
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

const STAY_OFFLINE = `<?php
add_filter( 'pre_http_request', fn () => new WP_Error( 'offline', 'This site makes no requests.' ) );
add_filter( 'pre_wp_mail', '__return_false' );`;

const LOAD = `require '${site}/wp-load.php';`;

/** What a function of WordPress makes of each text. `call` is PHP, and has the text as `$text`. */
export function filtered(call, texts) {
  const [input, output] = ["input.json", "output.json"].map((name) => join(folder, name));
  writeFileSync(input, JSON.stringify(texts));
  const results = `array_map( fn ( $text ) => ${call}, json_decode( file_get_contents( '${input}' ) ) )`;
  execute("php", ["-r", `${LOAD} file_put_contents( '${output}', json_encode( ${results} ) );`]);
  return JSON.parse(readFileSync(output, "utf8"));
}

export function setPluginActive(isActive) {
  const call = `${isActive ? "activate_plugin" : "deactivate_plugins"}( 'sgf-viewer/sgf-viewer.php' );`;
  execute("php", ["-r", `${LOAD} require_once ABSPATH . 'wp-admin/includes/plugin.php'; ${call}`]);
}

const INSTALL = `
define( 'WP_INSTALLING', true );
${LOAD}
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install( 'Go blog', 'admin', 'admin@example.invalid', false );
wp_insert_user( [ 'user_login' => '${AUTHOR.name}', 'user_pass' => '${AUTHOR.password}', 'role' => 'author' ] );
exit( is_wp_error( activate_plugin( 'sgf-viewer/sgf-viewer.php' ) ) ? 1 : 0 );`;

async function startDatabase() {
  const options = [
    "--no-defaults",
    `--datadir=${join(folder, "data")}`,
    `--user=${userInfo().username}`,
    "--innodb-log-file-size=8M",
  ];
  execute("mariadb-install-db", [...options, "--auth-root-authentication-method=normal"]);
  const isReady = (log) => log.includes("ready for connections");
  await startServer("/usr/sbin/mariadbd", [...options, `--socket=${socket}`, "--skip-networking"], isReady);
  execute("mariadb", [
    "--no-defaults",
    `--socket=${socket}`,
    "--user=root",
    "-e",
    "create database if not exists test",
  ]);
}

/** Returns its origin. */
export async function startBlog() {
  ensureDebianPackages("wordpress", "wordpress-theme-twentytwentythree", "mariadb-server", "php-cli", "php-mysql");
  packageHosts();
  await startDatabase();
  const origin = await freeOrigin();
  // Debian's copy has relative links to other packages.
  execute("cp", ["--recursive", "--dereference", "/usr/share/wordpress", site]);
  const content = join(site, "wp-content");
  cpSync(join(root, "dist", "hosts", "sgf-viewer"), join(content, "plugins", "sgf-viewer"), { recursive: true });
  mkdirSync(join(content, "mu-plugins"));
  writeFileSync(join(content, "mu-plugins", "offline.php"), STAY_OFFLINE);
  writeFileSync(join(site, "wp-config.php"), configFor(origin));
  execute("php", ["-r", INSTALL]);
  await servePhp(origin, ["-t", site]);
  return origin;
}
