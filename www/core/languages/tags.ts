// Which language a `lang` attribute asks for.
import names from "languages:names";

const CHINESE = { zh: "zh-hans", "zh-tw": "zh-hant", "zh-hk": "zh-hant", "zh-mo": "zh-hant" };

/** The names of the files in `languages/`. */
export const BUILT_IN_BY_TAG = new Map([...names.map((name) => [name, name] as const), ...Object.entries(CHINESE)]);

/** The tag and each start of it, longest first: `zh-hant-hk`, `zh-hant`, `zh`. */
export function fallbacksOf(tag: string): string[] {
  const parts = tag.toLowerCase().split(/[-_]/);
  return parts.map((_, index) => parts.slice(0, parts.length - index).join("-"));
}

/** The entry for a tag, or else for the longest start of it. */
export function lookUp<Entry>(table: Map<string, Entry>, tag: string): Entry | undefined {
  return table.get(fallbacksOf(tag).find((start) => table.has(start)) ?? "");
}
