// The extensions of every viewer, diagram and editor. They are applied in the alphabetical order of their names.
export { engine } from "./engine/index.js";
export { guess } from "./guess/index.js";
export { library } from "./library/index.js";
export { problem } from "./problem/index.js";
export { relay } from "./relay/index.js";
export { review } from "./review/index.js";
