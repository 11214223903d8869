// `npm start`: builds, then serves the demo.
import "./build.mjs";
import { join } from "node:path";
import { root } from "./run.mjs";
import { serve } from "./serve.mjs";

const folders = { "/dist/": join(root, "dist"), "/": join(root, "www", "demo") };
// If the usual port is taken, any free one will do.
const { url } = await serve(folders, { port: Number(process.env.PORT ?? 8080) }).catch(() => serve(folders));
console.log(`\nThe demo is at ${url}/  (Ctrl+C stops it)`);
