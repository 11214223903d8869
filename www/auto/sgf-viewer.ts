export { initFrom } from "../core/init.js";
export { defineViewer as define } from "../viewer/define.js";
