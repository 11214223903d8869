// Node's `require` of a module gives the export of this name, so the plugin needs no `.default`; but it still has one.
import plugin from "./markdown-it.js";

const required = Object.assign(plugin, { default: plugin });

export { plugin as default, required as "module.exports" };
