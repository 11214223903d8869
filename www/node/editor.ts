import "../core/wasm/supply/bundled.js";
import "../core/wasm/supply/bundled-editor.js";

export * from "../editor.js";
