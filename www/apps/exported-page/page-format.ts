// A record stored inside a copy of the offline page. Such a page carries its own viewer, and the core reads
// the record out of it, in `src/formats/page.rs`.

/** Reading is the usual way, and is not stored. */
export type StudyMode = "problem" | "guess";

/** The viewer's flags that a teacher can set for problems. */
export const DRILLS = ["shuffle", "vary"] as const;

/** `drills` names some of `DRILLS`, with commas between. */
export type Study = { mode?: StudyMode | undefined; drills?: string | undefined };

export type StoredRecord = Study & { name: string; sgf: string; game: number; path: string };

export function drillsOf(flags: { [Drill in (typeof DRILLS)[number]]?: boolean | null }): string | undefined {
  return DRILLS.filter((drill) => flags[drill]).join() || undefined;
}

export function asStudyMode(name: unknown): StudyMode | undefined {
  return name === "problem" || name === "guess" ? name : undefined;
}

const SLOT = /(<script type="application\/json" id="record">)([^<]*)(<\/script>)/;

export function embedRecord(page: string, record: StoredRecord): string {
  // With no `<`, nothing in the record can end the script element.
  const json = JSON.stringify({ version: 1, ...record }).replaceAll("<", "\\u003c");
  const title = record.name.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return page
    .replace(SLOT, (_, open, _old, close) => open + json + close)
    .replace(/<title>[^<]*/, () => `<title>${title}`);
}

/** The mode is the page's own business, so the core does not read it. */
export function studyOfPage(page: string | Uint8Array): Study {
  try {
    const text = typeof page === "string" ? page : new TextDecoder().decode(page);
    const { mode, drills } = JSON.parse(SLOT.exec(text)?.[2] ?? "");
    return { mode: asStudyMode(mode), drills: String(drills ?? "") };
  } catch {
    return {};
  }
}
