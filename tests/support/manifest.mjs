import { readFileSync } from "node:fs";

const { modules } = JSON.parse(readFileSync(new URL("../../dist/custom-elements.json", import.meta.url), "utf8"));

export const elements = modules.flatMap(({ declarations }) => declarations);

/** The sorted names of what these elements have of one kind, such as `attributes`. */
export function declared(kind, ...tags) {
  const entries = elements.filter(({ tagName }) => tags.includes(tagName)).flatMap((element) => element[kind]);
  return [...new Set(entries.map(({ name }) => name))].sort();
}
