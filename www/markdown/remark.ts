import { SgfError } from "../core/error.js";
import { renderFence, WRAPPER_CLASS } from "./fence.js";
import type { PluginOptions } from "./options.js";

export type Options = PluginOptions;

/** As much of mdast and vfile as the plugin uses, so that their types need not be installed. */
export type Tree = { type: string };
export type File = {
  message(
    reason: string,
    options: { place: { line: number; column: number }; ruleId: string; source: string },
  ): unknown;
};

type MarkdownNode = Tree & {
  children?: MarkdownNode[];
  lang?: string | null;
  meta?: string | null;
  value?: string;
  position?: { start: { line: number } };
  data?: object;
};
type HtmlNode = { type: string; tagName?: string; value?: string; properties?: object; children?: HtmlNode[] };

/** Reads back the markup that `renderFence` wrote, in which `<`, `>` and `"` are only ever syntax. */
function htmlNodes(html: string): HtmlNode[] {
  const unescaped = (text = "") => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const open: HtmlNode[][] = [[]];
  for (const [, isEnd, tagName, attributes = "", isEmpty, text] of html.matchAll(
    /<(\/)?([\w-]+)([^>]*?)(\/)?>|([^<]+)/g,
  )) {
    const [siblings, children] = [open.at(-1), [] as HtmlNode[]];
    const pairs = [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, unescaped(value)]);
    if (isEnd) open.pop();
    else if (!tagName) siblings?.push({ type: "text", value: unescaped(text) });
    else siblings?.push({ type: "element", tagName, properties: Object.fromEntries(pairs), children });
    if (tagName && !isEnd && !isEmpty) open.push(children);
  }
  return open[0] as HtmlNode[];
}

function replacement(code: MarkdownNode, file: File, options: Options): MarkdownNode {
  try {
    const fence = {
      info: `${code.lang ?? ""} ${code.meta ?? ""}`,
      text: code.value ?? "",
      line: code.position?.start.line ?? 1,
    };
    const html = renderFence(fence, options);
    if (html === undefined) return code;
    // The child serves when the output is Markdown; the data, when it is HTML, with no need to allow raw HTML.
    return {
      type: "paragraph",
      children: [{ type: "html", value: `<div class="${WRAPPER_CLASS}">${html}</div>` }],
      data: { hName: "div", hProperties: { className: [WRAPPER_CLASS] }, hChildren: htmlNodes(html) },
    };
  } catch (error) {
    if (!(error instanceof SgfError)) throw error;
    file.message(error.message, {
      place: { line: error.line ?? 1, column: 1 },
      ruleId: error.code,
      source: "sgf-viewer",
    });
    return code;
  }
}

/** Turns `sgf` and `go-diagram` fences into inline SVG. A bad block stays as code, with a message on the file. */
export default function remarkSgf(options?: Options | null): (tree: Tree, file: File) => undefined {
  return (tree, file) => {
    const pending: MarkdownNode[] = [tree];
    for (const { children = [] } of pending) {
      for (const [index, child] of children.entries()) {
        if (child.type === "code") children[index] = replacement(child, file, options ?? {});
        else pending.push(child);
      }
    }
  };
}
