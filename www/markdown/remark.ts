import { SgfError } from "../core/error.js";
import { renderFence } from "./fence.js";
import { htmlNodes } from "./html-nodes.js";
import type { FenceWarning, PluginOptions } from "./options.js";

export type Options = PluginOptions;

/** As much of mdast and vfile as the plugin uses, so that their types need not be installed. */
export type Tree = { type: string };
export type File = {
  path?: string | undefined;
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

function replacement(code: MarkdownNode, file: File, options: Options): MarkdownNode {
  const report = (ruleId: string, { message, line = 1 }: FenceWarning | SgfError) =>
    file.message(message, { place: { line, column: 1 }, ruleId, source: "sgf-viewer" });
  try {
    const fence = {
      info: `${code.lang ?? ""} ${code.meta ?? ""}`,
      text: code.value ?? "",
      line: code.position?.start.line ?? 1,
      file: file.path,
    };
    const onWarning = options.onWarning ?? ((warning) => report("attribute", warning));
    const html = renderFence(fence, { ...options, onWarning });
    if (html === undefined) return code;
    const [{ tagName, properties: { class: name, ...properties } = {}, children } = {}] = htmlNodes(html);
    // The child serves when the output is Markdown; the data, when it is HTML, with no need to allow raw HTML.
    return {
      type: "paragraph",
      children: [{ type: "html", value: html }],
      data: { hName: tagName, hProperties: { className: [name], ...properties }, hChildren: children },
    };
  } catch (error) {
    if (!(error instanceof SgfError)) throw error;
    if (options.onError) options.onError(error, file.path);
    else report(error.code, error);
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
