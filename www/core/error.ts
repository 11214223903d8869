import type { Suggested } from "./types.js";

export type SgfErrorCode = Suggested<
  | "no-game"
  | "too-large"
  | "unsupported-game"
  | "unknown-encoding"
  | "bad-diagram"
  | "bad-option"
  | "freed"
  | "not-initialized"
  | "wasm-blocked"
  | "wasm-failed"
  | "fetch-failed"
  | "aborted"
  | "failed"
>;

/** Codes are stable; messages are not. */
export class SgfError extends Error {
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

export function asSgfError(error: unknown): SgfError {
  return error instanceof SgfError ? error : new SgfError("failed", String(error));
}
