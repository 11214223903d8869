// Why the core refused something, for the user.
import { refusals, type SgfError } from "../../core/error.js";
import type { Translate } from "../../ui/languages/index.js";
import type { EditorKey } from "./messages.js";

/** Nothing if there is only the error's own message, which is English. */
export function refusalInWords(t: Translate<EditorKey>, error: SgfError): string | undefined {
  const refusal = refusals.get(error);
  return refusal && t(refusal.key as EditorKey, ...refusal.values);
}
