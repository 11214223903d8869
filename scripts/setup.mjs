// Installs what is missing. Tools go in the user's cache folder, so that every clone shares them.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, output, prependToPath, root, say, succeeds, which } from "./run.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const OLDEST_RUST = readFileSync(join(root, "Cargo.toml"), "utf8").match(/^rust-version = "(.+)"/m)?.[1] ?? "";
/** What is installed on a machine whose own Rust will not do. */
const RUST = "1.96.0";
export const cache =
  process.env.SGF_VIEWER_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "sgf-viewer");

/** Installs a folder's npm packages, unless they match its lock file already.
 * @param {string} [folder] */
export function ensurePackages(folder = root) {
  const stamp = join(folder, "node_modules", ".installed-from");
  const lock = createHash("sha256")
    .update(readFileSync(join(folder, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  // Under `prepare`, npm has just installed them itself.
  if (process.env.npm_lifecycle_event !== "prepare" || !existsSync(join(folder, "node_modules", "esbuild"))) {
    say("Installing npm packages");
    const args = ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run"];
    if (!succeeds("npm", args, { cwd: folder })) fail("npm could not install the packages.");
  }
  writeFileSync(stamp, lock);
}

const hasTarget = (/** @type {string} */ sysroot) => existsSync(join(sysroot, "lib", "rustlib", WASM_TARGET));

function hasUsableRust() {
  const version = output("rustc", ["--version"]).split(" ")[1] ?? "";
  const isNewEnough = version.localeCompare(OLDEST_RUST, "en", { numeric: true }) >= 0;
  return isNewEnough && hasTarget(output("rustc", ["--print", "sysroot"]));
}

function ensureRust() {
  if (hasUsableRust()) return;
  const prefix = join(cache, `rust-${RUST}`);
  if (!hasTarget(prefix) && which("micromamba")) {
    say(`Installing Rust ${RUST} with its wasm target from conda-forge`);
    const packages = [`rust=${RUST}`, `rust-std-${WASM_TARGET}=${RUST}`];
    rmSync(prefix, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    if (!succeeds("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages])) {
      rmSync(prefix, { recursive: true, force: true });
    }
  }
  if (hasTarget(prefix)) prependToPath(join(prefix, "bin"));
  else if (which("rustup")) {
    process.env.RUSTUP_TOOLCHAIN = RUST;
    const isListed = output("rustup", ["toolchain", "list"]).includes(`${RUST}-`);
    if (!isListed || !hasUsableRust()) {
      say(`Installing Rust ${RUST} with rustup (giving up after ten minutes)`);
      const args = `toolchain install ${RUST} --profile minimal -c clippy,rustfmt -t ${WASM_TARGET}`;
      succeeds("rustup", args.split(" "), { timeout: 600_000 });
    }
  }
  if (!hasUsableRust()) {
    fail(
      `Building needs Rust ${OLDEST_RUST} or later, with the ${WASM_TARGET} target.\n` +
        `Install rustup from https://rustup.rs, then run: rustup target add ${WASM_TARGET}`,
    );
  }
}

/** The command line's version must equal the crate's. */
function ensureWasmBindgen() {
  const version = readFileSync(join(root, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\nversion = "(.+)"/)?.[1];
  const prefix = join(cache, `wasm-bindgen-${version}`);
  prependToPath(join(prefix, "bin"));
  if (output("wasm-bindgen", ["--version"]).split(" ")[1] === version && which("wasm-bindgen-test-runner")) return;
  say(`Compiling wasm-bindgen ${version}: a few minutes, and only once`);
  if (!succeeds("cargo", ["install", "wasm-bindgen-cli", "--version", String(version), "--root", prefix])) {
    fail("wasm-bindgen could not be compiled. It needs a C compiler, such as Debian's build-essential or Xcode's.");
  }
}

export function ensureBuildTools() {
  ensurePackages();
  ensureRust();
  ensureWasmBindgen();
}

const BROWSERS = {
  chromium: {
    variable: "CHROMIUM_PATH",
    programs: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    debian: "chromium",
    download: "chrome@stable",
  },
  firefox: {
    variable: "FIREFOX_PATH",
    programs: ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    debian: "firefox-esr",
    download: "firefox@stable",
  },
};

/** The path of a browser: the user's own, else Debian's when running as root, else its maker's download.
 * @param {keyof typeof BROWSERS} name */
export function ensureBrowser(name) {
  const { variable, programs, debian, download } = BROWSERS[name];
  let path = which(process.env[variable], ...programs);
  if (!path && process.getuid?.() === 0 && which("apt-get")) {
    say(`Installing ${debian} with apt-get`);
    succeeds("apt-get", ["update", "-qq"]);
    succeeds("apt-get", ["install", "-y", "-qq", debian], {
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
    path = which(...programs);
  }
  if (!path) {
    say(`Downloading ${name}`);
    const args = ["browsers", "install", download, "--path", join(cache, "browsers"), "--format", "{{path}}"];
    path = which(output("npx", args, 900_000).split("\n").pop());
  }
  process.env[variable] = path ?? fail(`Install ${name}, or set ${variable} to its program.`);
  return process.env[variable];
}
