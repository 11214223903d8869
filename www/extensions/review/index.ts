// Reviews: the part that is loaded when a record needs it. It is bundled by itself, so it takes
// only helpers without state from the other folders, and is handed the rest.
export { addToKifu } from "./kifu.js";
export { messages } from "./messages/index.js";
export { evaluations, graphSvg, stripped } from "./record.js";
export { addToViewer } from "./viewer.js";
