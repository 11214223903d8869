// Which language a `lang` attribute asks for.

export type BuiltIn = "ja" | "ko" | "zh-hans" | "zh-hant";

export const BUILT_IN_BY_TAG = new Map<string, BuiltIn>([
  ["ja", "ja"],
  ["ko", "ko"],
  ["zh", "zh-hans"],
  ...["hant", "tw", "hk", "mo"].map((variant) => [`zh-${variant}`, "zh-hant"] as const),
]);

/** The entry for a tag, or else for the longest start of it. */
export function lookUp<Entry>(table: Map<string, Entry>, tag: string): Entry | undefined {
  const parts = tag.toLowerCase().split(/[-_]/);
  while (parts.length && !table.has(parts.join("-"))) parts.pop();
  return table.get(parts.join("-"));
}
