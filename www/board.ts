// `sgf-viewer/board`: <sgf-board> alone, with no wasm.
import { registerLanguage as register } from "./core/languages/tables.js";
import { defineBoard } from "./elements/board/define.js";
import type { Messages } from "./messages.js";

export { SgfError, type SgfErrorCode } from "./core/error.js";
export type { Color, MarkType, Point } from "./core/types.js";
export type * from "./elements/board/types.js";
export type { BoardMembers } from "./elements/types.js";
export type { Shape } from "./ui/board/types.js";

/** The same as the viewer's. */
export const registerLanguage: (tag: string, messages: Messages) => void = register;

// On a server there is nothing to register with.
if (globalThis.customElements) defineBoard();
