/** By their text. A style sheet serves only the document that it was made for. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Adds CSS to an element's shadow root, unless that has it already. Elements share one sheet. */
export function adoptStyles({ ownerDocument: owner, shadowRoot }: HTMLElement, css: string): void {
  if (!owner.defaultView || !shadowRoot) return;
  const byText = sheets.get(owner) ?? new Map<string, CSSStyleSheet>();
  let sheet = byText.get(css);
  if (!sheet) {
    sheet = new owner.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(owner, byText.set(css, sheet));
  }
  if (!shadowRoot.adoptedStyleSheets.includes(sheet)) shadowRoot.adoptedStyleSheets.push(sheet);
}
