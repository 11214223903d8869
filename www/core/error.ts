/** Codes are stable; messages are not. */
export class SgfError extends Error {
  override name = "SgfError";
  code: string;
  /** The line of the input at fault, from 1, if there is one. */
  line: number | undefined;

  constructor(code: string, message: string, line?: number) {
    super(message);
    this.code = code;
    this.line = line;
  }
}
