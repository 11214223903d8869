export { initFrom } from "../core/init.js";
export { defineViewer as define } from "../elements/viewer/define.js";
