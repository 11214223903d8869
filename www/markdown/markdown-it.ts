import { SgfError } from "../core/error.js";
import { type Host, renderFence } from "./fence.js";
import { escapeBraces, escapeHtml } from "./markup.js";
import type { PluginOptions } from "./options.js";

export type Options = PluginOptions;

/** As much of markdown-it as the plugin uses, so that its types need not be installed. */
export type MarkdownIt = { renderer: { rules: { fence?: unknown } } };

type Token = { info: string; content: string; map: [number, number] | null };
/** Where hosts keep the Markdown file's path: VitePress, VuePress, Eleventy. */
type Environment = { realPath?: unknown; path?: unknown; filePath?: unknown; page?: { inputPath?: unknown } };
type Rule = (tokens: Token[], index: number, ...rest: unknown[]) => string;

/** Turns `sgf` and `go-diagram` fences into inline SVG. */
export default function sgfPlugin(markdown: MarkdownIt, options: Options = {}): void {
  const { rules } = markdown.renderer;
  const asCode = rules.fence as Rule;
  const log = ({ message }: { message: string }, file: string | undefined) =>
    console.warn(`sgf-viewer: ${file ? `${file}: ` : ""}${message}`);
  const { onError = log, onWarning = log } = options;
  // Without it, a Vue host takes the element for a component of its own.
  const host: Host = { ...options, onWarning, moreAttributes: { "v-pre": "" } };
  const rule: Rule = (tokens, index, ...rest) => {
    const { info, content: text, map } = tokens[index] as Token;
    const { realPath, path, filePath, page } = (rest[1] ?? {}) as Environment;
    const file = [realPath, path, filePath, page?.inputPath].find((name) => typeof name === "string");
    try {
      const html = renderFence({ info, text, line: (map?.[0] ?? 0) + 1, file }, host);
      return html === undefined ? asCode(tokens, index, ...rest) : `${html}\n`;
    } catch (error) {
      if (!(error instanceof SgfError)) throw error;
      onError(error, file);
      return `${escapeBraces(asCode(tokens, index, ...rest))}<p class="sgf-error">${escapeHtml(error.message)}</p>\n`;
    }
  };
  rules.fence = rule;
}
