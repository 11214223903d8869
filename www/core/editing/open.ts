import type { Input, ParseOptions } from "../types.js";
import { modules } from "../wasm/modules.js";
import { OpenDocument, setupText } from "./document.js";
import { parseEditable, parseEditableSync } from "./parse.js";
import type { GameSetup, SgfDocument } from "./types.js";

/** Opens a record in any supported format and charset, to be edited. */
export async function openDocument(input: Input | Blob, options?: ParseOptions): Promise<SgfDocument> {
  return new OpenDocument(await parseEditable(input, options));
}

/** A document of one game without moves. */
export async function newDocument(options?: GameSetup): Promise<SgfDocument> {
  await modules.editor.start();
  return new OpenDocument(parseEditableSync(setupText(options)));
}
