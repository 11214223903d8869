// A temporary folder, and programs that end with the tests.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

export const folder = realpathSync(mkdtempSync(join(tmpdir(), "sgf-host-")));
const servers = [];

after(async () => {
  for (const server of servers) {
    server.ref();
    if (server.kill("SIGKILL")) await once(server, "exit");
  }
});
// Also on exit, so that an interrupted run leaves nothing behind.
process.on("exit", () => {
  for (const server of servers) server.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/** Throws, with what the program printed, if it fails. */
export function execute(command, args, env = {}) {
  execFileSync(command, args, { env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe", timeout: 120_000 });
}

export async function startServer(command, args, isReady, env = {}) {
  const logPath = join(folder, `server-${servers.length}.log`);
  const log = openSync(logPath, "w");
  const server = spawn(command, args, { env: { ...process.env, ...env }, stdio: ["ignore", log, log] });
  server.unref();
  servers.push(server);
  const deadline = Date.now() + 60_000;
  while (!isReady(readFileSync(logPath, "utf8"))) {
    if (server.exitCode !== null || Date.now() > deadline) {
      throw new Error(`${command} did not start:\n${readFileSync(logPath, "utf8")}`);
    }
    await sleep(100);
  }
}
