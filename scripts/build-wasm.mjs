// Rust to build/wasm/: each module, its glue, and the module again as packed text.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { optimise } from "./optimise-wasm.mjs";
import { fail, output, root, run, say } from "./run.mjs";
import { WASM_TARGET } from "./setup.mjs";
import { shortenNames } from "./shorten-names.mjs";

export const wasmFolder = join(root, "build", "wasm");
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const built = (/** @type {string} */ name) => join(wasmFolder, name);

/**
 * One crate gives several modules, so that a page pays only for what it uses. The module `name` is written as
 * `sgf-name.wasm`, with its glue in `sgf_name.js` and, if it travels inside a script, its text in `name-payload.js`.
 * One that `isForSpeed` is optimised for that, where the others are for size.
 * @typedef {{ features: string, isPacked: boolean, isForSpeed?: boolean }} WasmModule
 * @type {Record<string, WasmModule>}
 */
export const WASM_MODULES = {
  viewer: { features: "viewer", isPacked: true },
  editor: { features: "viewer,edit,count", isPacked: true },
  review: { features: "review-module", isPacked: true },
  search: { features: "search", isPacked: false, isForSpeed: true },
};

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

/** Modules share Cargo's one output file, so Cargo cannot tell that one is up to date. */
function digestOfSources() {
  const files = ["src", "packer"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, String(name))),
  );
  const hash = createHash("sha256").update(process.env.KEEP_WASM_NAMES ?? "");
  const scripts = ["build-wasm", "optimise-wasm", "shorten-names", "setup"].map((name) => `scripts/${name}.mjs`);
  for (const file of [...files.sort(), "Cargo.toml", "Cargo.lock", ...scripts]) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** @param {string} name @param {Record<string, string>} texts */
export function writeTexts(name, texts) {
  const declare = (/** @type {(text: string) => string} */ rest) =>
    Object.entries(texts)
      .map(([key, text]) => `export const ${key}${rest(text)};\n`)
      .join("");
  writeFileSync(
    built(`${name}.js`),
    declare((text) => ` = ${JSON.stringify(text)}`),
  );
  writeFileSync(
    built(`${name}.d.ts`),
    declare(() => ": string"),
  );
}

/** The packer, the module that undoes its work, and the constants that the shell shares with the core. */
function buildTools() {
  writeTexts("unpacker", { unpacker: Buffer.from(optimise(readFileSync(compile("packer")))).toString("base64") });
  run("cargo", ["build", "--package", "packer"], { stdio: ["ignore", 2, 2] });
  const constants = output(join(target, "debug", "constants"), []) || fail("The constants could not be printed.");
  writeFileSync(built("constants.js"), `${constants}\n`);
  writeFileSync(built("constants.d.ts"), `${constants.replaceAll(" = ", ": ")}\n`);
}

/** @param {string} name @param {WasmModule} module */
function buildModule(name, { features, isPacked, isForSpeed }) {
  say(`Compiling the ${name} to WebAssembly`);
  const level = isForSpeed ? ["--config", "profile.wasm.package.sgf-viewer.opt-level=2"] : [];
  const compiled = compile(
    "sgf-viewer",
    ...level,
    "--no-default-features",
    "--features",
    `small-allocator,${features}`,
  );
  // The reset gives a new instance after a trap.
  const options = ["--target", "web", "--omit-default-module-path", "--experimental-reset-state-function"];
  run("wasm-bindgen", [...options, "--out-dir", wasmFolder, "--out-name", `sgf_${name}`, compiled]);
  const [file, glueFile] = [built(`sgf-${name}.wasm`), built(`sgf_${name}.js`)];
  const short = shortenNames(readFileSync(built(`sgf_${name}_bg.wasm`)), readFileSync(glueFile, "utf8"));
  writeFileSync(glueFile, short.glue);
  writeFileSync(file, optimise(short.wasm, isForSpeed));
  if (!isPacked) return;
  const packed = output(join(target, "debug", "packer"), [file], 600_000, "inherit");
  writeTexts(`${name}-payload`, { packed: packed || fail("The wasm could not be packed.") });
}

/** `ONLY_WASM=editor,search` leaves the other modules as they were last built. */
export async function buildWasm() {
  const [digest, only] = [digestOfSources(), process.env.ONLY_WASM?.split(",")];
  const stamp = (/** @type {string} */ name) => built(`${name}-built-from`);
  const stale = Object.entries(WASM_MODULES).filter(
    ([name]) =>
      !existsSync(stamp(name)) || ((only?.includes(name) ?? true) && readFileSync(stamp(name), "utf8") !== digest),
  );
  if (!stale.length) return;
  mkdirSync(wasmFolder, { recursive: true });
  buildTools();
  for (const [name, module] of stale) {
    buildModule(name, module);
    writeFileSync(stamp(name), digest);
  }
}
