import { SgfError } from "../core/error.js";
import { escapeHtml, renderFence, WRAPPER_CLASS } from "./fence.js";
import type { PluginOptions } from "./options.js";

export type Options = PluginOptions & {
  /** Told of each bad block, which stays in the page as code. By default a warning is logged; throw to stop the build. */
  onError?: (error: SgfError) => void;
};

/** As much of markdown-it as the plugin uses, so that its types need not be installed. */
export type MarkdownIt = { renderer: { rules: { fence?: unknown } } };

type Token = { info: string; content: string; map: [number, number] | null };
type Rule = (tokens: Token[], index: number, ...rest: unknown[]) => string;

/** Turns `sgf` and `go-diagram` fences into inline SVG. */
export default function sgfPlugin(markdown: MarkdownIt, options: Options = {}): void {
  const { rules } = markdown.renderer;
  const asCode = rules.fence as Rule;
  const { onError = (error) => console.warn(`sgf-viewer: ${error.message}`) } = options;
  const rule: Rule = (tokens, index, ...rest) => {
    const { info, content: text, map } = tokens[index] as Token;
    try {
      const html = renderFence({ info, text, line: (map?.[0] ?? 0) + 1 }, options);
      return html === undefined ? asCode(tokens, index, ...rest) : `<div class="${WRAPPER_CLASS}">${html}</div>\n`;
    } catch (error) {
      if (!(error instanceof SgfError)) throw error;
      onError(error);
      return `${asCode(tokens, index, ...rest)}<p class="sgf-error">${escapeHtml(error.message)}</p>\n`;
    }
  };
  rules.fence = rule;
}
