// `sgf-viewer`: the core, and the elements but the editor.
import "./register.js";
import { registerLanguage as register } from "./core/languages/tables.js";
import { defaults } from "./elements/session.js";
import type { Messages } from "./messages.js";

export * from "./core/index.js";
export type * from "./elements/board/types.js";
export type * from "./elements/types.js";
export { type UpgradeOptions, upgradeBlocks } from "./elements/upgrade/index.js";
export type { Messages };

/** Adds a language, or changes some messages of one. Those left out stay as they were, or English. */
export const registerLanguage: (tag: string, messages: Messages) => void = register;

// A page that shows no editor must not fetch the editor's wasm, even if that entry point came first.
defaults.core = "viewer";
