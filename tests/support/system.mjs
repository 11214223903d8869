// What tests need of the machine: Debian's packages, and a free port.
import { once } from "node:events";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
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

/** A server has to know its address before it is served. */
export async function freeOrigin() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return `http://127.0.0.1:${port}`;
}
