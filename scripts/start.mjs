// `npm start`: builds the site, and serves it.
import "./site.mjs";
import { join } from "node:path";
import { root } from "./run.mjs";
import { serveAndSay } from "./serve.mjs";

await serveAndSay("The site", { [process.env.SITE_BASE ?? "/"]: join(root, "site") });
