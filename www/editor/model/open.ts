import { init } from "../../core/init.js";
import { parse, parseSync } from "../../core/parse.js";
import type { Input, ParseOptions } from "../../core/types.js";
import type { GameSetup, SgfDocument } from "../types.js";
import { OpenDocument, setupText } from "./document.js";

/** Opens a record in any supported format and charset, to be edited. */
export async function openDocument(input: Input | Blob, options?: ParseOptions): Promise<SgfDocument> {
  return new OpenDocument(await parse(input, options));
}

/** A document of one game without moves. */
export async function newDocument(options?: GameSetup): Promise<SgfDocument> {
  await init();
  return new OpenDocument(parseSync(setupText(options)));
}
