// Rust to build/wasm/: the module, its glue, and the module again as deflated base64.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { deflateAsync } from "@gfx/zopfli";
import { root, run, say } from "./run.mjs";
import { WASM_TARGET } from "./setup.mjs";
import { shrink } from "./shrink-wasm.mjs";

export const wasmFolder = join(root, "build", "wasm");

export async function buildWasm() {
  say("Compiling the core to WebAssembly");
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${cargoHome}=` };
  const args = [
    "rustc",
    "--lib",
    "--features",
    "small-allocator",
    "--crate-type",
    "cdylib",
    "--profile",
    "wasm",
    "--target",
    WASM_TARGET,
  ];
  run("cargo", args, { env, stdio: ["ignore", 2, 2] });

  const compiled = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm", "sgf_viewer.wasm");
  const hash = createHash("sha256");
  for (const input of [compiled, join(root, "scripts/build-wasm.mjs"), join(root, "scripts/shrink-wasm.mjs")])
    hash.update(readFileSync(input));
  const [stamp, inputs] = [join(wasmFolder, "built-from"), hash.digest("hex")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;

  say("Optimising it");
  mkdirSync(wasmFolder, { recursive: true });
  run("wasm-bindgen", ["--target", "web", "--omit-default-module-path", "--out-dir", wasmFolder, compiled]);
  const gluePath = join(wasmFolder, "sgf_viewer.js");
  const { wasm, glue } = await shrink(
    readFileSync(join(wasmFolder, "sgf_viewer_bg.wasm")),
    readFileSync(gluePath, "utf8"),
  );
  writeFileSync(gluePath, glue);
  writeFileSync(join(wasmFolder, "sgf-viewer.wasm"), wasm);
  const deflated = Buffer.from(await deflateAsync(wasm, { numiterations: 30 }));
  writeFileSync(
    join(wasmFolder, "payload.js"),
    `export default "${deflated.toString("base64")}";\nexport const length = ${wasm.length};\n`,
  );
  writeFileSync(
    join(wasmFolder, "payload.d.ts"),
    "declare const base64: string;\nexport default base64;\nexport const length: number;\n",
  );
  writeFileSync(stamp, inputs);
}
