// `sgf-viewer`: the core, and the two elements.
import "./register.js";

export * from "./core/index.js";
export type * from "./elements/types.js";
export type { Messages } from "./languages/en.js";
export { registerLanguage } from "./languages/index.js";
export { type UpgradeOptions, upgradeBlocks } from "./page/upgrade.js";
