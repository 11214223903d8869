// `npm start`: builds, then serves the demo.
import "./build.mjs";
import { serveDemo } from "./serve.mjs";

await serveDemo();
