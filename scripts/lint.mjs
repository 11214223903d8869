// `npm run lint`. It needs no release build.
import { buildDebugWasm } from "./build-wasm.mjs";
import { run } from "./run.mjs";
import { ensureBuildTools, WASM_TARGET } from "./setup.mjs";

ensureBuildTools();
for (const manifest of ["Cargo.toml", "fuzz/Cargo.toml"]) {
  run("cargo", ["fmt", "--all", "--check", "--manifest-path", manifest]);
  const everything = ["--all-targets", "--all-features"];
  run("cargo", ["clippy", ...everything, "--manifest-path", manifest, "--", "-D", "warnings"]);
}
run("cargo", [
  "clippy",
  "--lib",
  "--test",
  "wasm",
  "--test",
  "handles",
  "--all-features",
  "--target",
  WASM_TARGET,
  "--",
  "-D",
  "warnings",
]);
for (const feature of ["", "viewer", "edit", "count", "review", "engine", "search"]) {
  const alone = ["--lib", "--no-default-features", "--features", feature];
  for (const target of [[], ["--target", WASM_TARGET]])
    run("cargo", ["clippy", ...alone, ...target, "--", "-D", "warnings"]);
}
run("npx", ["biome", "ci", "--error-on-warnings"]);
// The shell's types include those of the wasm's exports.
buildDebugWasm();
// Elsewhere `skipLibCheck` would turn a name that Rust did not declare into `any`.
run("npx", ["tsc", "--ignoreConfig", "--noEmit", "--lib", "esnext,dom", "build/debug/sgf_all.d.ts"]);
run("npx", ["tsc", "--project", "scripts/tsconfig.www.json"]);
run("npx", ["tsc", "--project", "scripts"]);
