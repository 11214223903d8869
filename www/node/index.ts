import "../core/wasm/supply/bundled.js";

export * from "../index.js";
