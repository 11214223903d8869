export { initFrom } from "../core/init.js";
export { defineDiagram as define } from "../diagram/define.js";
