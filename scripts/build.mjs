// `npm run build`: installs what is missing, and writes dist/.
import { ensureBuildTools } from "./setup.mjs";

ensureBuildTools();
// Imported late, because they use packages that may only just have been installed.
(await import("./build-wasm.mjs")).buildWasm();
await (await import("./bundle.mjs")).bundle();
