// What the host tests share: Debian's packages, a temporary folder, and servers that end with the tests.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { output, say, succeeds, which } from "../../scripts/run.mjs";

/** Debian's packages ask this program before they start a service. */
const SERVICE_POLICY = "/usr/sbin/policy-rc.d";

export function ensureDebianPackages(...names) {
  const missing = names.filter((name) => !output("dpkg-query", ["--status", name]).includes("ok installed"));
  if (!missing.length) return;
  if (process.getuid?.() !== 0 || !which("apt-get")) {
    throw new Error(`This test needs Debian's packages: apt-get install --no-install-recommends ${missing.join(" ")}`);
  }
  say(`Installing ${missing.join(", ")} with apt-get`);
  const hasOwnPolicy = existsSync(SERVICE_POLICY);
  if (!hasOwnPolicy) writeFileSync(SERVICE_POLICY, "#!/bin/sh\nexit 101\n", { mode: 0o755 });
  try {
    const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" }, timeout: 900_000 };
    succeeds("apt-get", ["update", "-qq"], options);
    if (!succeeds("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing], options)) {
      throw new Error(`apt-get could not install ${missing.join(", ")}.`);
    }
  } finally {
    if (!hasOwnPolicy) rmSync(SERVICE_POLICY);
  }
}

export const folder = mkdtempSync(join(tmpdir(), "sgf-host-"));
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

/** A host has to know its address before it is served. */
export async function freeOrigin() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return `http://127.0.0.1:${port}`;
}

const errorLog = join(folder, "php-errors.log");

export function servePhp(origin, args, env) {
  const settings = ["-d", `error_log=${errorLog}`, "-d", "log_errors=1", "-d", "error_reporting=-1"];
  const isReady = (log) => log.includes("started");
  return startServer("php", [...settings, "-S", new URL(origin).host, ...args], isReady, env);
}

/** PHP's errors, warnings and notices that name our code. The hosts have some of their own. */
export function ownPhpErrors() {
  const lines = existsSync(errorLog) ? readFileSync(errorLog, "utf8").split("\n") : [];
  return lines.filter((line) => /sgf-?viewer/i.test(line));
}
