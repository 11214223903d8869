// Which language a `lang` attribute asks for.

export type BuiltIn = "ja" | "ko" | "zh-hans" | "zh-hant";

export const BUILT_IN_BY_TAG = new Map<string, BuiltIn>([
  ["ja", "ja"],
  ["ko", "ko"],
  ["zh", "zh-hans"],
  ...["hant", "tw", "hk", "mo"].map((variant) => [`zh-${variant}`, "zh-hant"] as const),
]);

/** The tag and each start of it, longest first: `zh-hant-hk`, `zh-hant`, `zh`. */
export function fallbacksOf(tag: string): string[] {
  const parts = tag.toLowerCase().split(/[-_]/);
  return parts.map((_, index) => parts.slice(0, parts.length - index).join("-"));
}

/** The entry for a tag, or else for the longest start of it. */
export function lookUp<Entry>(table: Map<string, Entry>, tag: string): Entry | undefined {
  return table.get(fallbacksOf(tag).find((start) => table.has(start)) ?? "");
}
