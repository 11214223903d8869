// Running other programs, for the scripts beside this one. Uses nothing that has to be installed.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Progress goes to standard error, so that `npm pack --json` stays parseable.
 * @param {string} message */
export function say(message) {
  console.error(`» ${message}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** @param {string} command @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options] */
export function succeeds(command, args, options = {}) {
  return spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** @param {string} command @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options] */
export function run(command, args, options = {}) {
  if (!succeeds(command, args, { stdio: "inherit", ...options })) fail(`Failed: ${command} ${args.join(" ")}`);
}

/** What a command prints, or "" if it fails.
 * @param {string} command @param {string[]} args @param {"ignore" | "inherit"} errors */
export function output(command, args, timeout = 60_000, errors = "ignore") {
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8", timeout, stdio: ["ignore", "pipe", errors] });
  return result.status === 0 ? result.stdout.trim() : "";
}

/** The first of `names` that is a program, on PATH or by its full path.
 * @param {(string | undefined)[]} names */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => {
    if (!name) return [];
    return name.startsWith("/") ? [name] : folders.map((folder) => join(folder, name));
  });
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}
