export { defineBoard as define } from "../elements/board/define.js";
