// What `index.ts` loads.
export { addToKifu } from "./kifu.js";
export { createReview } from "./viewer.js";
