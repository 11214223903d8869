// `npm run bench`: builds, installs the peers, and measures.
import "../scripts/build.mjs";
import { join } from "node:path";
import { root } from "../scripts/run.mjs";
import { ensurePackages } from "../scripts/setup.mjs";

ensurePackages(join(root, "bench"));
if (process.env.BASELINE) (await import("./compare.mjs")).compare(process.env.BASELINE, process.argv.slice(2));
else await import("./report.mjs");
