// A record stored inside a copy of the offline page. Such a page carries its own viewer, and later ones open it too.

export type StoredRecord = { name: string; sgf: string; game: number; path: string };

const SLOT = /(<script type="application\/json" id="record">)([^<]*)(<\/script>)/;

export function embedRecord(page: string, record: StoredRecord): string {
  // With no `<`, nothing in the record can end the script element.
  const json = JSON.stringify({ version: 1, ...record }).replaceAll("<", "\\u003c");
  const title = record.name.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return page
    .replace(SLOT, (_, open, _old, close) => open + json + close)
    .replace(/<title>[^<]*/, () => `<title>${title}`);
}

export function embeddedRecord(page: string): StoredRecord | undefined {
  try {
    const { name, sgf, game, path } = JSON.parse(SLOT.exec(page)?.[2] ?? "");
    return typeof sgf === "string" ? { name: String(name), sgf, game: Number(game), path: String(path) } : undefined;
  } catch {
    return undefined;
  }
}
