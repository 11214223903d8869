// dist/sgf-viewer.js: the viewer and all its parts, as one classic script.
import "./core/wasm/supply/bundled.js";
import "./global.js";
