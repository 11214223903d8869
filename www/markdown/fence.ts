// What both Markdown plugins do with a fenced block.
import { SgfError } from "../core/error.js";
import { parseSync } from "../core/parse.js";
import { diagramTexts } from "../core/still.js";
import type { Collection } from "../core/types.js";
import { type Attributes, findMistakes, isMode, readAttributes } from "./attributes.js";
import { liveElements, pictures, type SourceOf, sgfSource, tagFor } from "./embed.js";
import { escapeHtml, markup } from "./markup.js";
import type { FenceWarning, PluginOptions } from "./options.js";

export type Fence = {
  /** The words after the backticks. */
  info: string;
  text: string;
  /** The line of the opening backticks in the document, from 1. */
  line: number;
  /** The Markdown file's path, where the host tells it. */
  file: string | undefined;
};

export type Host = PluginOptions & {
  onWarning: (warning: FenceWarning, file: string | undefined) => void;
  /** For each live element. */
  moreAttributes?: Record<string, string>;
};

/** How a fence gets the file that its `src` names. In Node, the entry points let it read the project's. */
export const fenceFiles = {
  read(src: string, _markdownFile: string | undefined, _root: string | undefined): Uint8Array {
    throw new SgfError("bad-option", `src “${src}” cannot be read: in a browser, a fence has no files.`);
  },
};

/** The class of the block that holds a picture. */
const WRAPPER_CLASS = "sgf-figure";

function take(attributes: Attributes, name: string): string | undefined {
  const value = attributes.get(name);
  attributes.delete(name);
  return value;
}

/** A block's own text goes into the page as it was typed. A file is decoded by the core, as it is for a picture. */
function sourceOf(collection: Collection, input: Uint8Array | string, encoding: string | undefined): SourceOf {
  const diagrams = collection.format === "diagram" ? diagramTexts(input, { encoding }) : undefined;
  return (index) => {
    if (index === undefined && typeof input === "string") return input;
    if (!diagrams) return sgfSource(collection)(index);
    return index === undefined ? diagrams.join("\n") : (diagrams[index] as string);
  };
}

function renderBlock(isDiagram: boolean, words: string, { text, line, file }: Fence, host: Host): string {
  const warn = (cause: string) => host.onWarning({ message: `Line ${line}: ${cause}`, line }, file);
  const attributes = readAttributes(words, warn);
  if (text.trim() && take(attributes, "src") !== undefined) warn("“src” does not apply to a block that has text.");
  const isLive = attributes.has("live") ? attributes.get("live") !== "false" : host.live;
  const tag = tagFor(isDiagram, attributes);
  const output = isLive ? tag : "svg";
  for (const cause of findMistakes(attributes, output)) warn(cause);
  attributes.delete("live");
  // The element would refuse it. A problem is the mode that gives least away.
  if (!isMode(attributes.get("mode") ?? "")) attributes.set("mode", "problem");
  for (const name of ["theme", "wiki", "lang"] as const) {
    const value = name === "wiki" && output === "sgf-viewer" ? undefined : host[name];
    if (value && !attributes.has(name)) attributes.set(name, value);
  }

  const src = take(attributes, "src");
  const caption = take(attributes, "caption");
  const encoding = take(attributes, "encoding");
  const bytes = src === undefined ? undefined : fenceFiles.read(src, file, host.root);
  try {
    const collection = parseSync(bytes ?? text, {
      ...(isDiagram && { format: "diagram" }),
      ...(bytes && { encoding }),
    });
    try {
      const repair = collection.diagnostics().find(({ severity }) => severity === "warning");
      if (repair) warn(`${src ?? "The block"} was repaired at its line ${repair.line}: ${repair.message}`);
      const content = isLive
        ? liveElements(tag, collection, attributes, sourceOf(collection, bytes ?? text, encoding), host.moreAttributes)
        : pictures(collection, attributes);
      const wrapper = Object.entries({ class: WRAPPER_CLASS, id: isLive ? undefined : attributes.get("id") });
      if (!caption) return markup("div", wrapper, content);
      return markup("figure", wrapper, content + markup("figcaption", [], escapeHtml(caption)));
    } finally {
      collection.free();
    }
  } catch (error) {
    // A line of another file is not one of the document's.
    throw bytes && error instanceof SgfError ? new SgfError(error.code, `${src}: ${error.message}`) : error;
  }
}

/** The HTML for a block, or nothing if it is not ours. Throws an `SgfError` whose line is the document's. */
export function renderFence(fence: Fence, host: Host): string | undefined {
  const [, language = "", words = ""] = /^\s*([^\s{]*)(.*)/s.exec(fence.info) ?? [];
  // Never `go`, which is the programming language.
  if (language !== "sgf" && language !== "go-diagram") return undefined;
  try {
    return renderBlock(language === "go-diagram", words, fence, host);
  } catch (error) {
    if (!(error instanceof SgfError)) throw error;
    const at = fence.line + (error.line ?? 0);
    throw new SgfError(error.code, `Line ${at}: ${error.message.replace(/^Line \d+ of the diagram: /, "")}`, at);
  }
}
