// `npm test`: installs what is missing, builds, and runs every test. An argument names one folder of tests/.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run, say } from "./run.mjs";
import { ensureBrowser, ensurePackages, WASM_TARGET } from "./setup.mjs";

const [only] = process.argv.slice(2);
if (only === "unit") {
  // These import the source, and use no wasm.
  ensurePackages();
} else {
  await import(only === "site" ? "./site.mjs" : "./build.mjs");
  ensureBrowser("chromium");
  ensureBrowser("firefox");
}

if (!only) {
  say("Rust tests");
  run("cargo", ["test"]);
  say("Rust tests on wasm");
  const env = { ...process.env, CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner" };
  run("cargo", ["test", "--target", WASM_TARGET, "--test", "wasm", "--test", "handles"], { env });
}

say("JavaScript tests");
const files = (only ? [only] : ["unit", "node", "browser", "package"]).flatMap((folder) =>
  readdirSync(join(root, "tests", folder))
    .filter((name) => name.endsWith(".test.mjs"))
    .map((name) => join("tests", folder, name)),
);
// Hosts install packages, which only one process can do at a time.
const concurrency = only === "hosts" ? 1 : 2;
run(process.execPath, ["--test", `--test-concurrency=${concurrency}`, "--test-reporter=spec", ...files]);
