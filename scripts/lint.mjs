// `npm run lint`. Building checks the types of www/.
import "./build.mjs";
import { run } from "./run.mjs";
import { WASM_TARGET } from "./setup.mjs";

for (const manifest of ["Cargo.toml", "fuzz/Cargo.toml"]) {
  run("cargo", ["fmt", "--all", "--check", "--manifest-path", manifest]);
  const everything = ["--workspace", "--all-targets", "--all-features"];
  run("cargo", ["clippy", ...everything, "--manifest-path", manifest, "--", "-D", "warnings"]);
}
run("cargo", ["clippy", "--lib", "--test", "wasm", "--all-features", "--target", WASM_TARGET, "--", "-D", "warnings"]);
run("cargo", ["clippy", "--package", "packer", "--lib", "--target", WASM_TARGET, "--", "-D", "warnings"]);
run("npx", ["biome", "ci", "--error-on-warnings"]);
run("npx", ["tsc", "--project", "scripts"]);
