// `sgf-viewer`: the core, and the two elements.
import "./elements/register.js";

export * from "./core/index.js";
export type * from "./elements/types.js";
export { type UpgradeOptions, upgradeBlocks } from "./elements/upgrade.js";
export type { Messages } from "./languages/en.js";
export { registerLanguage } from "./languages/index.js";
