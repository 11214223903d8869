// Which build is measured. `compare.mjs` names one, and then the peers are left out.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/run.mjs";

export const dist = process.env.BENCH_DIST ?? join(root, "dist");
export const hasPeers = !process.env.BENCH_DIST;

/** By address, so that tsc does not check the bundle. @param {string} name */
export const importFromDist = (name) => import(pathToFileURL(join(dist, "node", name)).href);
