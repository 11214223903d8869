// Node's `require` of a module gives the export of this name, so the plugin needs no `.default`; but it still has one.
import "../core/wasm/supply/bundled.js";
import "./read-source.js";
import plugin from "../markdown/remark.js";

const required = Object.assign(plugin, { default: plugin });

export { plugin as default, required as "module.exports" };
