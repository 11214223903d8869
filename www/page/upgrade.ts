// Turns the `$$` text and SGF code blocks that a page already has into elements.
import { badArgument } from "../core/arguments.js";
import { element } from "./dom.js";

export type UpgradeOptions = {
  /** What to put before a wiki name to make a link of it. */
  wiki?: string;
};

const CODE_BLOCKS = ":is(.language-sgf,.lang-sgf,[data-language=sgf],pre[lang=sgf])";
const LEFT_ALONE = "script,style,textarea,sgf-viewer,sgf-diagram,[contenteditable],[data-sgf-ignore]";
/** Two or more lines that start with `$$`. Here `\r` is a `<br>`, and `\0` any other element. */
const BLOCK =
  /(?<=^|[\r\n\0])[ \t\u00a0>]*(?:\[go\]\s*)?\$\$[^\r\n\0]*(?:(?:\r\n?|\n)[ \t\u00a0>]*\$\$[^\r\n\0]*)+(?:\s*\[\/go\])?/g;
/** A row of points, which tells a diagram from displayed mathematics. */
const ROW = /\$\$[|\s]*(?:[.,XO\d][ \u00a0]*){2}[^\\=^{$\r\n]*$/m;

function textOf(node: Node): string {
  if (node.nodeName === "BR") return "\r";
  return /^(#text|A|SPAN)$/.test(node.nodeName) ? (node.textContent as string) : "\0";
}

function upgradeDiagramsIn(parent: Element, create: (text: string) => HTMLElement): void {
  const nodes = [...parent.childNodes];
  const texts = nodes.map(textOf);
  const whole = texts.join("");
  /** The place in the DOM of an offset in `whole`. Only text can be cut in two. */
  const place = (offset: number, isEnd: boolean): [Node, number] => {
    let index = 0;
    while (offset - Number(isEnd) >= (texts[index] as string).length) offset -= (texts[index++] as string).length;
    const node = nodes[index] as Node;
    return node instanceof Text ? [node, offset] : [parent, index + Number(isEnd)];
  };
  // From the last, so that the earlier places stay good.
  for (const { 0: text, index } of [...whole.matchAll(BLOCK)].reverse()) {
    if (!ROW.test(text)) continue;
    const diagram = create(text.replace(/\r\n?/g, "\n"));
    if (text.trim() === whole.trim() && parent.matches("pre,code")) {
      (parent.closest("pre") ?? parent).replaceWith(element("div", {}, diagram));
    } else {
      const range = new Range();
      range.setStart(...place(index, false));
      range.setEnd(...place(index + text.length, true));
      range.deleteContents();
      range.insertNode(diagram);
    }
  }
}

/** Returns the new elements. Calling it again upgrades only what has been added since. */
export function upgradeBlocks(root: ParentNode = document, options: UpgradeOptions = {}): HTMLElement[] {
  if (!root?.querySelectorAll) badArgument("What to upgrade", "a document or an element");
  const { wiki } = options ?? badArgument("options", "an object");
  const created: HTMLElement[] = [];
  const create = (tag: "sgf-viewer" | "sgf-diagram", text: string | null) => {
    created.push(element(tag, wiki && tag === "sgf-diagram" ? { wiki } : {}, text ?? ""));
    return created.at(-1) as HTMLElement;
  };
  for (const block of root.querySelectorAll(CODE_BLOCKS)) {
    const outer = block.closest("pre") ?? (block.querySelector("pre") && block);
    if (!outer || !root.contains(outer) || block.closest(LEFT_ALONE)) continue;
    outer.replaceWith(create("sgf-viewer", (outer.querySelector("code") ?? outer).textContent));
  }
  const parents = new Set<Element>();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    let parent = walker.currentNode.textContent?.includes("$$") ? walker.currentNode.parentElement : null;
    // A highlighter may have wrapped each line.
    while (parent?.matches("pre span")) parent = parent.parentElement;
    if (parent && !parent.closest(LEFT_ALONE)) parents.add(parent);
  }
  for (const parent of parents) upgradeDiagramsIn(parent, (text) => create("sgf-diagram", text));
  return created;
}
