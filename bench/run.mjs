// `npm run bench`: builds, installs the peers, and measures.
import "../scripts/build.mjs";
import { join } from "node:path";
import { root } from "../scripts/run.mjs";
import { ensurePackages } from "../scripts/setup.mjs";

ensurePackages(join(root, "bench"));
await import("./report.mjs");
