// Gathers what VitePress is to build in website/content: the site's own pages, the manual, and all that they load.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { zipSync } from "fflate";
import { NOT_FOR_BROWSERS, writeRelease } from "./release-files.mjs";
import { root, run, say, succeeds, which } from "./run.mjs";

const website = join(root, "website");
const content = join(website, "content");
/** VitePress copies this to the top of the site. */
export const assets = join(content, "public");
const FAMOUS_GAME = join(website, "records", "ear-reddening.sgf");
/** From Debian's `goban-original-games`. */
const TITLE_GAMES = "/usr/share/goban";

/** @param {string} path @param {string | Uint8Array} data */
function put(path, data) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, data);
}

/** Our own command line. @param {string[]} words @param {string} [input] */
const cli = (words, input) =>
  execFileSync(process.execPath, [join(root, "dist/node/cli.js"), ...words], { input, maxBuffer: 1e8 });

/** The examples name these files. */
function writeRecords() {
  const plain = cli(["convert", FAMOUS_GAME, "--strip-analysis"]);
  put(join(assets, "game.sgf"), plain);
  const nodes = String(plain).replace("RE[B+2]", "").split(";");
  for (const board of [1, 2]) put(join(assets, `board-${board}.sgf`), `${nodes.slice(0, board * 50).join(";")})`);
  // A fence's `src` is looked for here.
  put(join(content, "game.sgf"), plain);
  cpSync(FAMOUS_GAME, join(assets, "review.sgf"));
  cpSync(join(root, "www/apps/demo/problems.sgf"), join(assets, "problems.sgf"));

  if (!existsSync(TITLE_GAMES) && process.getuid?.() === 0 && which("apt-get"))
    succeeds("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "goban-original-games"]);
  const names = existsSync(TITLE_GAMES) ? readdirSync(TITLE_GAMES).filter((name) => /\.(sgf|mgt)$/.test(name)) : [];
  if (!names.length) say("Without Debian's goban-original-games, the site's library has only one game");
  const games = names.sort().map((name) => [name, readFileSync(join(TITLE_GAMES, name))]);
  put(join(assets, "games.zip"), zipSync({ "ear-reddening.sgf": plain, ...Object.fromEntries(games) }));
}

/** The offline page, with what lets a browser install it. Its worker's text changes whenever the page does. */
function writeApp() {
  const page = readFileSync(join(root, "dist", "offline.html"), "utf8")
    .replace("img-src data:; worker-src blob:", "img-src 'self' data:; worker-src 'self' blob:; manifest-src 'self'")
    .replace("<title>", () => `${readFileSync(join(website, "app", "head.html"), "utf8")}<title>`);
  const version = createHash("sha256").update(page).digest("hex").slice(0, 12);
  put(join(assets, "app", "index.html"), page);
  put(join(assets, "app", "worker.js"), `// ${version}\n${readFileSync(join(website, "app", "worker.js"), "utf8")}`);
  cpSync(join(website, "app", "manifest.json"), join(assets, "app", "manifest.json"));
  const icon = "$$ . . . .\n$$ . X O .\n$$ . O X .\n$$ . . . .";
  for (const width of ["192", "512"])
    put(join(assets, "app", `icon-${width}.png`), cli(["png", "-", "--width", width], icon));
}

/** Each HTML example becomes a page of its own, which is shown in a frame under it.
 * @param {string} markdown @param {string} name */
function withLiveExamples(markdown, name) {
  const frame = readFileSync(join(website, "example.html"), "utf8");
  let count = 0;
  return markdown.replace(
    /(`:\n\n)?^(`{3,})(\w*)( still)?\n(.*?)^\2$/gms,
    (block, isFile, _, language, isStill, code) => {
      // The plugin draws these.
      if (language === "markdown" && !isFile) return `${block}\n\n${code}`;
      if (language !== "html" || isFile || isStill || !/<sgf-|data-upgrade/.test(code))
        return block.replace("html still", "html");
      const page = `example-${name}-${++count}.html`;
      const running = code
        .replaceAll("node_modules/sgf-viewer/", "")
        .replace(/"(sgf-(viewer|editor)\.js)"/g, '"dist/$1"')
        .replace(/ network="[^"]*"/, " network");
      const loader = /dist\//.test(running) ? "" : '<script type="module" src="dist/auto.js"></script>\n';
      put(
        join(assets, page),
        frame.replace("<!-- EXAMPLE -->", () => loader + running),
      );
      return `${block}\n\n<LiveExample page="${page}" />`;
    },
  );
}

export function gatherContent() {
  rmSync(content, { recursive: true, force: true });
  const dist = join(root, "dist");
  cpSync(dist, join(assets, "dist"), {
    recursive: true,
    filter: (path) => !NOT_FOR_BROWSERS.test(relative(dist, path)),
  });
  writeRecords();
  writeApp();
  writeRelease(join(assets, "download"));

  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const hero = String(cli(["embed", FAMOUS_GAME, "--src", "review.sgf", "--move", "127"]))
    .trim()
    // The review needs more room than the poster would hold it to.
    .replace(' data-holds-place=""', "")
    .replace("<sgf-viewer", '<sgf-viewer v-pre network panels="players controls graph comment"');
  for (const [from, to] of Object.entries({ "website/pages": "", docs: "manual" })) {
    for (const file of readdirSync(join(root, from)).filter((file) => file.endsWith(".md"))) {
      const text = withLiveExamples(readFileSync(join(root, from, file), "utf8"), file.replace(".md", ""));
      put(
        join(content, to, file),
        to ? text : text.replace("<!-- HERO -->", () => hero).replaceAll("VERSION", version),
      );
    }
  }
  const changes = readFileSync(join(root, "CHANGELOG.md"), "utf8");
  put(join(content, "changelog.md"), changes.replaceAll("](docs/", "](manual/"));
}

export function writeRustReference() {
  run("cargo", ["doc", "--no-deps", "--features", "count,edit,engine,review,search"]);
  const written = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "doc");
  cpSync(written, join(assets, "reference", "rust"), { recursive: true });
}
