// `npm run site`: builds, and writes the project's site to site/. SITE_BASE is its path, if that is not `/`.
import "./build.mjs";
import { join } from "node:path";
import { root, run, say } from "./run.mjs";
import { ensurePackages } from "./setup.mjs";

const website = join(root, "website");
const program = (/** @type {string} */ name) => join(website, "node_modules", ".bin", name);

ensurePackages(website);
say("Gathering the site's pages");
const { gatherContent, writeRustReference, assets } = await import("./site-content.mjs");
gatherContent();
say("Writing the references");
run(program("typedoc"), ["--options", "website/typedoc.json", "--out", join(assets, "reference", "typescript")]);
writeRustReference();
run(program("vitepress"), ["build", "website"]);
