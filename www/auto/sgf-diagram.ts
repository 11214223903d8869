export { initFrom } from "../core/init.js";
export { defineDiagram as define } from "../elements/diagram/define.js";
