import { init } from "../init.js";
import { parse, parseSync } from "../parse.js";
import type { Input, ParseOptions } from "../types.js";
import { OpenDocument, setupText } from "./document.js";
import type { GameSetup, SgfDocument } from "./types.js";

/** Opens a record in any supported format and charset, to be edited. */
export async function openDocument(input: Input | Blob, options?: ParseOptions): Promise<SgfDocument> {
  return new OpenDocument(await parse(input, options));
}

/** A document of one game without moves. */
export async function newDocument(options?: GameSetup): Promise<SgfDocument> {
  await init();
  return new OpenDocument(parseSync(setupText(options)));
}
