// A record stored inside a copy of the offline page, which carries its own viewer.
import { RECORD_SLOT, storedInPage } from "../../core/exported-page.js";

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

export function embedRecord(page: string, record: StoredRecord): string {
  // With no `<`, nothing in the record can end the script element.
  const json = JSON.stringify({ version: 1, ...record }).replaceAll("<", "\\u003c");
  return withTitle(page, record.name).replace(RECORD_SLOT, (_, open) => open + json);
}

export function withTitle(page: string, name: string): string {
  const title = name.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return page.replace(/<title>[^<]*/, () => `<title>${title}`);
}

/** The mode is the page's own business, so the core does not read it. */
export function studyOfPage(page: string | Uint8Array): Study {
  const { mode, drills } = storedInPage(page) ?? {};
  return { mode: asStudyMode(mode), drills: String(drills ?? "") };
}
