// What both Markdown plugins do with a fenced block.
import { SgfError } from "../core/error.js";
import { parseSync } from "../core/parse.js";
import { goToStart, stillOptions } from "../core/start.js";
import { attributeName, DIAGRAM_SETTINGS, figureOptions, VIEWER_SETTINGS } from "../elements/settings.js";
import type { PluginOptions } from "./options.js";

export type Fence = {
  /** The words after the backticks. */
  info: string;
  text: string;
  /** The line of the opening backticks in the document, from 1. */
  line: number;
};

/** The class of the block that holds a picture. */
export const WRAPPER_CLASS = "sgf-figure";

/** Never `go`, which is the programming language. */
const ELEMENTS = new Map([
  ["sgf", "sgf-viewer"],
  ["go-diagram", "sgf-diagram"],
]);
const ATTRIBUTES = new Set([...VIEWER_SETTINGS, ...DIAGRAM_SETTINGS].map(attributeName));
ATTRIBUTES.delete("src");
ATTRIBUTES.delete("source");

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"'\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function readAttributes(words: string, { theme, wiki }: PluginOptions): Map<string, string> {
  const attributes = new Map<string, string>();
  if (theme) attributes.set("theme", theme);
  if (wiki) attributes.set("wiki", wiki);
  for (const [, name = "", ...values] of words.matchAll(/([^\s={}]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s}]*)))?/g)) {
    // Other plugins have their own words on the fence line.
    if (ATTRIBUTES.has(name)) attributes.set(name, values.find((value) => value !== undefined) ?? "");
  }
  return attributes;
}

function drawSvg(text: string, isDiagram: boolean, attributes: Map<string, string>): string {
  const collection = parseSync(text, isDiagram ? { format: "diagram" } : {});
  try {
    const options = { ...figureOptions((name) => attributes.get(name)), theme: attributes.get("theme") ?? "" };
    // A picture of a problem must not give its answer.
    if (attributes.get("mode") === "problem")
      Object.assign(options, { move: options.move ?? "0", crop: options.crop ?? "auto" });
    const chosen = attributes.get("game-index");
    const indices = chosen === undefined && isDiagram ? Array(collection.length).keys() : [Number(chosen ?? 0)];
    return [...indices]
      .map((index) => {
        const game = collection.game(index);
        try {
          goToStart(game, options);
          // A problem's stones may be set up after the root.
          if (options.move === "0") while (game.node.children.length === 1 && !game.node.children[0]?.move) game.next();
          return game.toSVG(stillOptions(options));
        } finally {
          game.free();
        }
      })
      .join("");
  } finally {
    collection.free();
  }
}

/** The HTML for a block, or nothing if it is not ours. Throws an `SgfError` whose line is the document's. */
export function renderFence({ info, text, line }: Fence, options: PluginOptions): string | undefined {
  const [, language = "", words = ""] = /^\s*([^\s{]*)(.*)/s.exec(info) ?? [];
  let tag = ELEMENTS.get(language);
  if (!tag) return undefined;
  const attributes = readAttributes(words, options);
  try {
    // Drawn even for a live element, so that a bad block is found at build time.
    const svg = drawSvg(text, tag === "sgf-diagram", attributes);
    if (!options.live) return svg;
  } catch (error) {
    if (!(error instanceof SgfError)) throw error;
    const at = line + (error.line ?? 0);
    throw new SgfError(error.code, `Line ${at}: ${error.message.replace(/^Line \d+ of the diagram: /, "")}`, at);
  }
  if (attributes.has("moves") || attributes.has("figures")) tag = "sgf-diagram";
  const written = [...attributes.set("source", text)].map(([name, value]) => ` ${name}="${escapeHtml(value)}"`);
  return `<${tag}${written.join("")}></${tag}>`;
}
