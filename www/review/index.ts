// Reviews: the part that is loaded when a record needs it. A classic script has it as a file of its own, so it takes
// only helpers without state from the other folders, and is handed the rest.
export { addToKifu } from "./kifu.js";
export { evaluations, graphSvg, stripped } from "./record.js";
export { addToViewer } from "./viewer.js";
