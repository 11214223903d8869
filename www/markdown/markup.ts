// HTML in which a file's text stays text, also for a template language that reads the page afterwards.

/** Vue, Liquid and Nunjucks all open their tags with a brace. */
export function escapeBraces(html: string): string {
  return html.replace(/[{}]/g, (brace) => `&#${brace.charCodeAt(0)};`);
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"'\n\r{}]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function markup(tag: string, attributes: Iterable<[string, string | undefined]>, content: string): string {
  const written = [...attributes].map(([name, value]) =>
    value === undefined ? "" : ` ${name}="${escapeHtml(value)}"`,
  );
  return `<${tag}${written.join("")}>${content}</${tag}>`;
}
