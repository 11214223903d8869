// Building DOM without markup: text from a file can only ever become a text node.

type Attributes = Record<string, string | number | boolean>;
export type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const created = document.createElement(tag);
  for (const name in attributes) created.setAttribute(name, String(attributes[name]));
  fill(created, children);
  return created;
}

export function fill(parent: Element, children: Child[]): void {
  parent.replaceChildren();
  for (const child of children) if (child) parent.append(child);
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

export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}
