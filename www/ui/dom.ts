// Building DOM without markup: text from a file can only ever become a text node.

type Attributes = Record<string, string | number | boolean>;
export type Child = Node | string | false | undefined;

function populate<Created extends Element>(created: Created, attributes: Attributes, children: Child[]): Created {
  for (const name in attributes) created.setAttribute(name, String(attributes[name]));
  for (const child of children) if (child) created.append(child);
  return created;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return populate(document.createElement(tag), attributes, children);
}

export function svgElement(tag: "svg" | "path", attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function fill(parent: Element, children: Child[]): void {
  parent.replaceChildren();
  populate(parent, {}, children);
}

// These touch the DOM only for a change, because they run on every step.

export function setText(target: Element, text: string): void {
  const only = target.firstChild as Text | null;
  if (!only || only.nextSibling || only.nodeType !== 3) target.textContent = text;
  else if (only.data !== text) only.data = text;
}

export function setAttribute(target: Element, name: string, value: string | number | boolean): void {
  if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}

export function setShown(target: HTMLElement, isShown: unknown): void {
  if (target.hidden === Boolean(isShown)) target.hidden = !isShown;
}

/** Not `disabled`, which would drop the keyboard's focus at the end of a game. */
export function setEnabled(target: Element, isEnabled: unknown): void {
  setAttribute(target, "aria-disabled", !isEnabled);
}
