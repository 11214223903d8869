// What the PHP hosts share: PHP's server, and its log.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach } from "node:test";
import { folder, startServer } from "./scratch.mjs";

const errorLog = join(folder, "php-errors.log");

export function servePhp(origin, args, env) {
  const settings = ["-d", `error_log=${errorLog}`, "-d", "log_errors=1", "-d", "error_reporting=-1"];
  const isReady = (log) => log.includes("started");
  return startServer("php", [...settings, "-S", new URL(origin).host, ...args], isReady, env);
}

/** PHP's errors, warnings and notices that name our code. The hosts have some of their own. */
function ownPhpErrors() {
  const lines = existsSync(errorLog) ? readFileSync(errorLog, "utf8").split("\n") : [];
  return lines.filter((line) => /sgf-?viewer/i.test(line));
}

afterEach(() => assert.deepEqual(ownPhpErrors(), []));
