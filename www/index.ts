// `sgf-viewer`: the core, and the two elements.
import "./register.js";
import type { ReviewMessages } from "./extensions/review/messages/en.js";
import type { Messages } from "./ui/languages/en.js";
import { registerLanguage as register } from "./ui/languages/index.js";

export * from "./core/index.js";
export type * from "./elements/types.js";
export { type UpgradeOptions, upgradeBlocks } from "./elements/upgrade/index.js";
export type { Messages };

/** Adds a language, or changes some messages of one. Those left out stay as they were, or English. */
export const registerLanguage: (tag: string, messages: Partial<Messages & ReviewMessages>) => void = register;
