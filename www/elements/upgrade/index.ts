// Turns the `$$` text, SGF code blocks and links to records that a page already has into elements.
import { badArgument } from "../../core/arguments.js";
import { element } from "../../ui/dom.js";
import { attributeName, DIAGRAM_SETTINGS, VIEWER_SETTINGS } from "../settings.js";
import { BARRIER, findDiagrams, INLINE_START, LINE_BREAK, PARAGRAPH_EDGE, type Span } from "./diagram-finder.js";

export type UpgradeOptions = {
  /** What to put before a wiki name to make a link of it. */
  wiki?: string;
  /** Also shows a viewer under each link to an .sgf file. */
  links?: boolean;
};

const CODE_BLOCKS = ":is(.language-sgf,.lang-sgf,[data-language=sgf],pre[lang=sgf])";
const LEFT_ALONE = "script,style,textarea,sgf-viewer,sgf-diagram,[contenteditable],[data-sgf-ignore]";
const INLINE = "a,b,i,u,s,em,strong,span,font,code,tt,mark,small,sub,sup,img,wbr";

/** A text or a `<br>`, and where it starts in the page's text. */
type Piece = [node: Text | Element, start: number];

const upgradedLinks = new WeakSet<Element>();

function flatten(root: ParentNode): [string, Piece[]] {
  const pieces: Piece[] = [];
  let text = "";
  const add = (node: Node) => {
    if (node.nodeType === 3 || node.nodeName === "BR") {
      pieces.push([node as Text, text.length]);
      text += (node as Text).data ?? LINE_BREAK;
    } else if (node.nodeType === 1) {
      const is = (selector: string) => (node as Element).matches(selector);
      const edge = is(LEFT_ALONE) ? BARRIER : is(INLINE) ? "" : is("p,div") ? PARAGRAPH_EDGE : BARRIER;
      text += edge || INLINE_START;
      if (!is(LEFT_ALONE)) node.childNodes.forEach(add);
      text += edge;
    }
  };
  if (!(root as Element).closest?.(LEFT_ALONE)) root.childNodes.forEach(add);
  return [text, pieces];
}

/** Takes a span's text away, with only the elements that held nothing else, and puts any diagram in its place. */
function replaceText(pieces: Piece[], { start, end }: Span, diagram?: Element): void {
  for (let piece = pieces.at(-1); piece; piece = pieces.at(-1)) {
    const [node, from] = piece as [Text, number];
    if (from < end) {
      const held = from < start ? node.splitText(start - from) : node;
      if (from <= start && diagram) held.before(diagram);
      held.deleteData?.(0, end - Math.max(from, start));
      for (let empty: ChildNode | null = held; empty && !empty.firstChild && !empty.textContent; ) {
        const parent: Element | null = empty.parentElement;
        empty.remove();
        empty = parent;
      }
    }
    if (from <= start) return;
    pieces.pop();
  }
}

/** Returns the new elements. Calling it again upgrades only what has been added since. */
export function upgradeBlocks(root: ParentNode = document, options: UpgradeOptions = {}): HTMLElement[] {
  if (!root?.querySelectorAll) badArgument("What to upgrade", "a document or an element");
  const { wiki, links } = options ?? badArgument("options", "an object");
  const created: HTMLElement[] = [];
  /** Each attribute comes from the nearest `data-sgf-…` of its name. */
  const settle = (made: HTMLElement, place: Element, settings: string[]) => {
    for (const name of settings.filter((name) => !/^s(rc|ource)/.test(name)).map(attributeName)) {
      const value = place.closest(`[data-sgf-${name}]`)?.getAttribute(`data-sgf-${name}`);
      if (value != null) made.setAttribute(name, value);
    }
    created.push(made);
    return made;
  };

  for (const block of root.querySelectorAll(CODE_BLOCKS)) {
    const outer = block.closest("pre") ?? (block.querySelector("pre") && block);
    if (!outer || !root.contains(outer) || block.closest(LEFT_ALONE)) continue;
    const code = outer.querySelector("code") ?? outer;
    outer.replaceWith(settle(element("sgf-viewer", {}, code.textContent), code, VIEWER_SETTINGS));
  }

  const [text, pieces] = flatten(root);
  const diagrams = findDiagrams(text).map((found) => [found, element("sgf-diagram", wiki ? { wiki } : {})] as const);
  // From the last, so that the earlier places stay good.
  for (const [{ spans }, diagram] of [...diagrams].reverse()) {
    for (const span of [...spans].reverse()) replaceText(pieces, span, span === spans[0] ? diagram : undefined);
  }
  for (const [, diagram] of diagrams) settle(diagram, diagram, DIAGRAM_SETTINGS);
  for (const [, diagram] of diagrams) {
    const code = diagram.closest("pre") ?? diagram.closest("code");
    if (code && !code.textContent.trim() && !code.querySelector("img"))
      code.replaceWith(element("div", {}, ...code.querySelectorAll("sgf-diagram")));
  }
  for (const [{ lines }, diagram] of diagrams) diagram.append(lines.map((line) => `$$${line}`).join("\n"));

  // From the last, so that a paragraph's viewers are in the order of its links.
  for (const link of links ? [...root.querySelectorAll("a")].reverse() : []) {
    // A name with a colon is a wiki's page about the file.
    if (!/\/[^/:]*\.sgf$/i.test(link.pathname) || link.closest(LEFT_ALONE) || upgradedLinks.has(link)) continue;
    upgradedLinks.add(link);
    (link.closest("p") ?? link).after(settle(element("sgf-viewer", { src: link.href }), link, VIEWER_SETTINGS));
  }
  return created;
}

/** Does what a script's `data-upgrade` and `data-wiki` ask for. The page must have been parsed. */
export function upgradeAsAsked({ upgrade = "", wiki = "" }: DOMStringMap): void {
  upgradeBlocks(document, { wiki, links: upgrade.includes("links") });
}
