// Rust to WebAssembly, with Cargo, wasm-bindgen and wasm-opt.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, output, root, run, say } from "./run.mjs";
import { WASM_TARGET } from "./setup.mjs";

export const releaseFolder = join(root, "build", "wasm");
export const debugFolder = join(root, "build", "debug");
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/**
 * One crate gives several modules, so that a page pays only for what it uses. The module `name` is written as
 * `sgf-name.wasm`, gzipped beside that for scripts to embed, and with its glue in `sgf_name.js`.
 * One that `isForSpeed` is optimised for that, where the others are for size.
 * @typedef {{ features: string, isForSpeed?: boolean, hasSimd?: boolean }} WasmModule
 * @type {Record<string, WasmModule>}
 */
export const WASM_MODULES = {
  viewer: { features: "viewer,formats-apart,charsets-apart" },
  editor: { features: "viewer,edit,count,engine,charsets-apart", isForSpeed: true },
  review: { features: "review,engine" },
  engine: { features: "engine-module", isForSpeed: true, hasSimd: true },
  formats: { features: "formats-module" },
  diagrams: { features: "diagrams-module" },
  charsets: { features: "charsets-module" },
  search: { features: "search,charsets-apart", isForSpeed: true, hasSimd: true },
};

/** Standard output is kept clear for `npm pack --json`. @type {import("node:child_process").SpawnSyncOptions} */
const TO_STDERR = { stdio: ["ignore", 2, 2] };

/** Compiles a module and writes its glue. Returns the path of the wasm.
 * @param {string} folder @param {string} name @param {string} profile @param {string} features @param {string[]} options */
function compile(folder, name, profile, features, ...options) {
  // Panic messages name source files, which must not tell whose machine built them.
  const folders = {
    cargo: process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
    rust: output("rustc", ["--print", "sysroot"]),
  };
  const remap = Object.entries(folders).map(([name, path]) => `--remap-path-prefix=${path}=${name}`);
  const args = `rustc --lib --crate-type cdylib --profile ${profile} --target ${WASM_TARGET} --no-default-features`;
  const simd = profile === "wasm-simd" ? ["-Ctarget-feature=+simd128"] : [];
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: [...remap, ...simd].join("\x1f") };
  run("cargo", [...args.split(" "), "--features", features, ...options], { ...TO_STDERR, env });
  const compiled = join(target, WASM_TARGET, profile, "sgf_viewer.wasm");
  // The reset gives a new instance after a trap.
  const glue = ["--target", "web", "--omit-default-module-path", "--experimental-reset-state-function"];
  run("wasm-bindgen", [...glue, "--out-dir", folder, "--out-name", `sgf_${name}`, compiled]);
  return join(folder, `sgf_${name}_bg.wasm`);
}

/** @param {string} folder */
function writeConstants(folder) {
  mkdirSync(folder, { recursive: true });
  // It needs none of the crate, so Cargo would only make it slow.
  const program = join(folder, "print-constants");
  run("rustc", ["--edition", "2024", "examples/constants.rs", "-o", program], TO_STDERR);
  const constants = output(program, []) || fail("The constants could not be printed.");
  writeFileSync(join(folder, "constants.js"), `${constants}\n`);
  writeFileSync(join(folder, "constants.d.ts"), `${constants.replaceAll(" = ", ": ")}\n`);
}

/** @param {string} name @param {WasmModule} module */
function buildModule(name, { features, isForSpeed, hasSimd }) {
  say(`Compiling the ${name} to WebAssembly`);
  const profile = hasSimd ? "wasm-simd" : "wasm";
  const level = isForSpeed ? ["--config", `profile.${profile}.package.sgf-viewer.opt-level=2`] : [];
  const compiled = compile(releaseFolder, name, profile, `small-allocator,${features}`, ...level);
  const file = join(releaseFolder, `sgf-${name}.wasm`);
  const options = [
    // A second round finds more, and like functions compress better side by side.
    ...(isForSpeed ? ["-O2"] : ["-Oz", "-Oz", "--reorder-functions-by-name"]),
    // Browsers compile a function when it is first called, and optimise it only for its next call.
    // So a loop over a whole file must not be merged into its caller, nor rare code into common.
    "--one-caller-inline-max-function-size=60",
    // The first kilobyte is the far end of Rust's stack.
    "--low-memory-unused",
    "--strip-producers",
    process.env.KEEP_WASM_NAMES ? "--debuginfo" : "--strip-debug",
  ];
  run(join(root, "node_modules/.bin/wasm-opt"), [compiled, ...options, "-o", file], TO_STDERR);
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}

/** Modules share Cargo's one output file, so Cargo cannot tell that one is up to date. */
function digestOfSources() {
  const sources = readdirSync(join(root, "src"), { recursive: true }).map((name) => join("src", String(name)));
  const hash = createHash("sha256").update(`${process.env.KEEP_WASM_NAMES} ${output("rustc", ["--version"])}`);
  for (const file of [...sources.sort(), "Cargo.toml", "Cargo.lock", "scripts/build-wasm.mjs"]) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** `ONLY_WASM=editor,search` leaves the other modules as they were last built. */
export function buildWasm() {
  const digest = digestOfSources();
  const only = process.env.ONLY_WASM?.split(",");
  writeConstants(releaseFolder);
  for (const [name, module] of Object.entries(WASM_MODULES)) {
    const stamp = join(releaseFolder, `${name}-built-from`);
    if (existsSync(stamp) && (only?.includes(name) === false || readFileSync(stamp, "utf8") === digest)) continue;
    buildModule(name, module);
    writeFileSync(stamp, digest);
  }
}

/** One module with every feature, quickly built, under the names of all. Its panics print their messages. */
export function buildDebugWasm() {
  say("Compiling for debugging");
  writeConstants(debugFolder);
  const features = ["panic-messages", ...Object.values(WASM_MODULES).map((module) => module.features)];
  const gzipped = gzipSync(readFileSync(compile(debugFolder, "all", "wasm-debug", features.join())), { level: 1 });
  for (const name of Object.keys(WASM_MODULES)) {
    writeFileSync(join(debugFolder, `sgf-${name}.wasm.gz`), gzipped);
    for (const ending of [".js", ".d.ts"]) {
      copyFileSync(join(debugFolder, `sgf_all${ending}`), join(debugFolder, `sgf_${name}${ending}`));
    }
  }
}
