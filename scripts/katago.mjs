// The real KataGo, from conda-forge, which the engine's tests and benchmarks are held to.
import { spawn } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fail, say, succeeds, which } from "./run.mjs";
import { cache } from "./setup.mjs";

const VERSION = "1.16.4";

/** Installs it, once. Gives the program, and the three networks that come with it. */
export function ensureKataGo() {
  const prefix = process.env.KATAGO_PREFIX ?? join(cache, `katago-${VERSION}`);
  const program = join(prefix, "bin", "katago");
  if (!existsSync(program)) {
    const installer = which("micromamba", "mamba", "conda") ?? fail("Install micromamba, which is to fetch KataGo.");
    say(`Installing KataGo ${VERSION} from conda-forge`);
    if (!succeeds(installer, ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", `katago=${VERSION}=cpu*`]))
      fail("KataGo could not be installed.");
  }
  const folders = ["etc/conda/test-files/katago/0/cpp/tests/models", "var/katago/weights"];
  const files = folders.flatMap((folder) =>
    readdirSync(join(prefix, folder)).map((name) => join(prefix, folder, name)),
  );
  const network = (/** @type {string} */ size) =>
    files.find((file) => file.includes(`-${size}`) && file.endsWith(".bin.gz")) ??
    fail(`KataGo has no ${size} network.`);
  return { prefix, program, b6: network("b6c96"), b10: network("b10c128"), b28: network("b28c512") };
}

/** Its analysis engine, on one thread. @param {string} network @param {Record<string, unknown>} settings */
export function openKataGo(network, settings = {}) {
  const { prefix, program } = ensureKataGo();
  const config = join(prefix, "one-thread.cfg");
  const all = { reportAnalysisWinratesAs: "BLACK", ignorePreRootHistory: false, wideRootNoise: 0, ...settings };
  writeFileSync(config, "numAnalysisThreads=1\nnumSearchThreads=1\nnumEigenThreadsPerModel=1\nnnMaxBatchSize=1\n");
  const overrides = Object.entries({ nnCacheSizePowerOfTwo: 16, ...all }).map((entry) => entry.join("="));
  const args = ["analysis", "-model", network, "-config", config, "-override-config", overrides.join()];
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    /** One at a time. @param {object} query */
    async ask(query) {
      child.stdin.write(`${JSON.stringify({ id: "0", ...query })}\n`);
      for (;;) {
        const { value = '{"error":"KataGo has stopped."}' } = await lines.next();
        const reply = JSON.parse(value);
        if (reply.error) throw new Error(reply.error);
        if (reply.rootInfo) return reply;
      }
    },
    close: () => child.kill(),
  };
}

/** @typedef {{ x: number, y: number }} Point */
const COLUMNS = "ABCDEFGHJKLMNOPQRST";

/** @param {Point | null} point @param {number} height */
export const nameOf = (point, height) => (point ? `${COLUMNS[point.x]}${height - point.y}` : "pass");

/** @param {string} name @param {number} height */
export const pointOf = (name, height) =>
  name === "pass" ? null : { x: COLUMNS.indexOf(name.charAt(0)), y: height - Number(name.slice(1)) };
