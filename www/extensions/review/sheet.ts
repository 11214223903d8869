import css from "./style.css";

/** A style sheet serves only the document that it was made for. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

export function adoptStyles({ ownerDocument: owner, shadowRoot }: HTMLElement): void {
  if (!owner.defaultView || !shadowRoot) return;
  let sheet = sheets.get(owner);
  if (!sheet) {
    sheet = new owner.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(owner, sheet);
  }
  if (!shadowRoot.adoptedStyleSheets.includes(sheet)) shadowRoot.adoptedStyleSheets.push(sheet);
}
