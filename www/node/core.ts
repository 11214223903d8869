import "../core/wasm/supply/bundled.js";

export * from "../core/index.js";
