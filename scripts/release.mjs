// `npm run release`: builds, and writes the files of a release to release/.
import "./build.mjs";
import { join } from "node:path";
import { root, say } from "./run.mjs";

(await import("./release-files.mjs")).writeRelease(join(root, "release"));
say("The release is in release/");
