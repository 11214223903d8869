// `scripts/site-content.mjs` fills website/content, from which this builds.
import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { defineConfig } from "vitepress";

const root = process.cwd();
const base = process.env.SITE_BASE ?? "/";
const sgf = createRequire(import.meta.url)(join(root, "dist/node/markdown-it.js"));

const MANUAL = {
  "Showing games": "elements diagrams problems reviews engine relay library styling languages",
  Editing: "editor counting",
  Publishing: "publishing markdown static-sites mediawiki wordpress pictures",
  "Your own files": "offline command-line files diagnostics",
  Programming: "api board editor-api search recipes",
  "The project": "performance architecture development",
};

const listed = Object.values(MANUAL).flatMap((names) => names.split(" "));
const unlisted = readdirSync(join(root, "docs")).filter(
  (file) => file.endsWith(".md") && !listed.includes(file.slice(0, -3)),
);
if (unlisted.length) throw new Error(`The site's sidebar lacks ${unlisted}.`);

const titleOf = (name) => /^# (.*)/.exec(readFileSync(join(root, "docs", `${name}.md`), "utf8"))[1];
const escaped = (text) => text.replaceAll("`", "").replaceAll("<", "&lt;");
const sections = Object.entries(MANUAL).map(([text, names]) => ({
  text,
  items: names.split(" ").map((name) => ({ text: escaped(titleOf(name)), link: `/manual/${name}` })),
}));
/** These are not VitePress's pages, so its router must leave them alone. */
const outside = (text, link) => ({ text, link, target: "_self" });

export default defineConfig({
  title: "sgf-viewer",
  description: "Go records on the web: a viewer, diagrams, problems, an editor, AI reviews and search by position",
  base,
  srcDir: "content",
  srcExclude: ["public/**"],
  outDir: "../site",
  // The elements follow the reader's system, and so must the page around them.
  appearance: "force-auto",
  ignoreDeadLinks: [/^\/(app|download)\//],
  head: [
    ["link", { rel: "icon", href: `${base}app/icon-192.png` }],
    ["script", { type: "module", src: `${base}dist/auto.js` }],
  ],
  markdown: {
    config: (markdown) => markdown.use(sgf, { root: join(root, "website/content"), onError: assert.ifError }),
    // As GitHub makes them, so that the manual's links work in both places.
    anchor: {
      slugify: (text) =>
        text
          .toLowerCase()
          .replace(/[^\p{L}\p{N} _-]/gu, "")
          .replaceAll(" ", "-"),
    },
    theme: { light: "github-light-high-contrast", dark: "github-dark-default" },
  },
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith("sgf-") } } },
  // VitePress's prefetcher throws when a link inside an SVG comes into view.
  router: { prefetchLinks: false },
  themeConfig: {
    logo: "/app/icon-192.png",
    search: { provider: "local" },
    nav: [
      { text: "Get started", link: "/start" },
      { text: "Make a board", link: "/make" },
      { text: "Manual", link: "/manual/elements", activeMatch: "/manual/" },
      {
        text: "Reference",
        items: [
          outside("TypeScript", "/reference/typescript/index.html"),
          outside("Rust", "/reference/rust/sgf_viewer/index.html"),
          { text: "Changelog", link: "/changelog" },
        ],
      },
      outside("Open the app", "/app/"),
    ],
    sidebar: [{ items: [{ text: "Get started", link: "/start" }] }, ...sections],
    footer: { message: "MIT licence. The commentary and the translations are model-written." },
  },
});
