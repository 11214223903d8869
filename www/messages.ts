// The public types of `registerLanguage`.
import type { Message } from "./core/languages/types.js";
import type { en as verdicts } from "./core/languages/verdict-messages.js";
import type { Suggested } from "./core/types.js";
import type { EditorKey } from "./elements/editor/messages.js";
import type { LibraryKey } from "./elements/library/messages.js";
import type { RelayKey } from "./extensions/relay/messages.js";
import type { ReviewKey } from "./extensions/review/messages.js";
import type { en as viewer } from "./ui/languages/en.js";

/** All or part of a language. `dist/languages/en.json` has every key. */
export type Messages = {
  [Key in Suggested<keyof typeof viewer | keyof typeof verdicts | LibraryKey | RelayKey | ReviewKey>]?: Message;
};
export type EditorMessages = { [Key in EditorKey]?: Message };
