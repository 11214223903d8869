// Fetches Kombilo's source package with pip, builds its C++ library, and runs kombilo.cpp.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { root, say } from "../../scripts/run.mjs";
import { asKombilo, PATTERNS } from "./patterns.mjs";

export const VERSION = "0.8.4";
const folder = join(root, "build", "bench", "kombilo");
const program = join(folder, "kombilo");
const driver = join(root, "bench", "search", "kombilo.cpp");

/** @param {string} command @param {string[]} args */
function inFolder(command, ...args) {
  // Threads would only add to its CPU time.
  const env = { ...process.env, OMP_NUM_THREADS: "1" };
  return execFileSync(command, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26 });
}

/** Returns why it could not be built, if it could not. */
export function buildKombilo() {
  if (existsSync(program) && statSync(program).mtimeMs > statSync(driver).mtimeMs) return;
  say("Building Kombilo");
  mkdirSync(folder, { recursive: true });
  const library = `kombilo-${VERSION}/kombilo/libkombilo`;
  const sources = ["abstractboard", "algos", "pattern", "search", "sgfparser"].map((name) => `${library}/${name}.cpp`);
  try {
    inFolder("python3", "-m", "pip", "download", "--no-deps", "--no-binary", "kombilo", `kombilo==${VERSION}`);
    inFolder("tar", "xzf", `kombilo-${VERSION}.tar.gz`);
    inFolder(
      "g++",
      "-std=c++11",
      "-O3",
      "-fopenmp",
      "-w",
      `-I${library}`,
      driver,
      ...sources,
      "-lsqlite3",
      "-o",
      program,
    );
  } catch (error) {
    const lines = String(error).trim().split("\n");
    return lines.find((line, index) => index > 0 && /error/i.test(line)) ?? lines.at(-1);
  }
}

/** @param {string} games A file. @param {number} runs */
export function measureKombilo(games, runs) {
  const database = join(folder, "database");
  rmSync(database, { recursive: true, force: true });
  mkdirSync(database);
  const patterns = Object.entries(PATTERNS).flatMap(([name, pattern]) => [name, ...asKombilo(pattern)]);
  try {
    return JSON.parse(inFolder(program, games, join(database, "games.db"), String(runs), ...patterns));
  } finally {
    rmSync(database, { recursive: true });
  }
}
