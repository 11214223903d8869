import { SgfError } from "../core/error.js";

export function readSource(src: string): never {
  throw new SgfError("bad-option", `src “${src}” cannot be read: in a browser, a fence has no files.`);
}
