// `sgf-viewer`: the core, and the two elements.
import "./register.js";

export * from "./core/index.js";
export type * from "./elements/types.js";
export { type UpgradeOptions, upgradeBlocks } from "./elements/upgrade/index.js";
export type { Messages } from "./ui/languages/en.js";
export { registerLanguage } from "./ui/languages/index.js";
