import { shared } from "./shared.js";
import type { Suggested } from "./types.js";

export type SgfErrorCode = Suggested<
  | "no-game"
  | "too-large"
  | "unsupported-game"
  | "unknown-encoding"
  | "bad-diagram"
  | "bad-option"
  | "bad-edit"
  | "bad-zip"
  | "bad-network"
  | "unreadable"
  | "freed"
  | "not-initialized"
  | "wasm-blocked"
  | "wasm-failed"
  | "fetch-failed"
  | "aborted"
  | "failed"
>;

class OwnError extends Error {
  override name = "SgfError";
  code: SgfErrorCode;
  /** The line of the input at fault, from 1, if there is one. */
  line: number | undefined;

  constructor(code: SgfErrorCode, message: string, line?: number) {
    super(message);
    this.code = code;
    this.line = line;
  }
}

/** Codes are stable; messages are not. */
export const SgfError = shared("error", OwnError);
export type SgfError = OwnError;

/** The cause as one of the editor's messages, for the errors that its user can meet. */
export type Refusal = { key: string; values: string[] };
export const refusals = new WeakMap<SgfError, Refusal>();

export function asSgfError(error: unknown): SgfError {
  return error instanceof SgfError ? error : new SgfError("failed", String(error));
}
