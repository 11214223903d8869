// Rust to build/wasm/: the module, its glue, and the module again as packed text.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { optimise } from "./optimise-wasm.mjs";
import { fail, output, root, run, say } from "./run.mjs";
import { WASM_TARGET } from "./setup.mjs";

export const wasmFolder = join(root, "build", "wasm");
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const built = (/** @type {string} */ name) => join(wasmFolder, name);

/**
 * A panic in the wasm can only trap, so the compiler is told to do that at once, in the standard library too. That
 * spares readers the messages and file names. The options are not stable yet, which the pinned compiler makes safe.
 */
const WITHOUT_PANIC_MESSAGES = {
  RUSTC_BOOTSTRAP: "1",
  CARGO_UNSTABLE_BUILD_STD: "std,panic_abort",
  CARGO_UNSTABLE_BUILD_STD_FEATURES: "",
};

const RUST_FLAGS = [
  "-Zunstable-options",
  "-Cpanic=immediate-abort",
  // These tune code for a real processor, which the browser's compiler does again; here they only add bytes.
  ...["disable-lsr", "disable-machine-licm", "enable-pre=false", "enable-load-pre=false"].map(
    (option) => `-Cllvm-args=-${option}`,
  ),
];

/** Returns the module's path. @param {string} crate @param {string[]} options */
function compile(crate, ...options) {
  const env = { ...process.env, ...WITHOUT_PANIC_MESSAGES, CARGO_ENCODED_RUSTFLAGS: RUST_FLAGS.join("\x1f") };
  const args = `rustc --package ${crate} --lib --crate-type cdylib --profile wasm --target ${WASM_TARGET}`.split(" ");
  run("cargo", [...args, ...options], { env, stdio: ["ignore", 2, 2] });
  return join(target, WASM_TARGET, "wasm", `${crate.replace("-", "_")}.wasm`);
}

export async function buildWasm() {
  say("Compiling the core to WebAssembly");
  const core = compile("sgf-viewer", "--features", "small-allocator");
  const unpacker = compile("packer");
  run("cargo", ["build", "--package", "packer"], { stdio: ["ignore", 2, 2] });
  const packer = join(target, "debug", "packer");

  mkdirSync(wasmFolder, { recursive: true });
  const constants = output(join(target, "debug", "constants"), []) || fail("The constants could not be printed.");
  writeFileSync(built("constants.js"), `${constants}\n`);
  writeFileSync(built("constants.d.ts"), `${constants.replaceAll(" = ", ": ")}\n`);

  const hash = createHash("sha256");
  const scripts = ["build-wasm.mjs", "optimise-wasm.mjs"].map((name) => join(root, "scripts", name));
  for (const input of [core, unpacker, packer, ...scripts]) hash.update(readFileSync(input));
  const [stamp, inputs] = [built("built-from"), hash.digest("hex")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;

  say("Optimising it");
  // The reset gives a new instance after a trap.
  const options = ["--target", "web", "--omit-default-module-path", "--experimental-reset-state-function"];
  run("wasm-bindgen", [...options, "--out-dir", wasmFolder, core]);
  writeFileSync(built("sgf-viewer.wasm"), optimise(readFileSync(built("sgf_viewer_bg.wasm"))));
  const packed =
    output(packer, [built("sgf-viewer.wasm")], 600_000, "inherit") || fail("The wasm could not be packed.");
  const payload = { packed, unpacker: Buffer.from(optimise(readFileSync(unpacker))).toString("base64") };
  const declare = (/** @type {(text: string) => string} */ rest) =>
    Object.entries(payload)
      .map(([name, text]) => `export const ${name}${rest(text)};\n`)
      .join("");
  writeFileSync(
    built("payload.js"),
    declare((text) => ` = ${JSON.stringify(text)}`),
  );
  writeFileSync(
    built("payload.d.ts"),
    declare(() => ": string"),
  );
  writeFileSync(stamp, inputs);
}
