// The words on a fence's line: which are ours, and which were probably meant to be.
import { attributeName, DIAGRAM_SETTINGS, VIEWER_SETTINGS } from "../elements/settings.js";

export type Attributes = Map<string, string>;
export type Output = "svg" | "sgf-viewer" | "sgf-diagram";

const OF_THE_BLOCK = ["src", "id", "caption", "live"];
const APPLICABLE: Record<Output, string[]> = {
  svg: DIAGRAM_SETTINGS.map(attributeName).filter((name) => name !== "figures" && name !== "variations"),
  "sgf-viewer": VIEWER_SETTINGS.map(attributeName),
  "sgf-diagram": DIAGRAM_SETTINGS.map(attributeName),
};
const KNOWN = new Set([...OF_THE_BLOCK, ...Object.values(APPLICABLE).flat()]);
KNOWN.delete("source");

const OTHER_NAMES = new Map([
  ["coords", "coordinates"],
  ["game", "game-index"],
  ["source", "src"],
  ["charset", "encoding"],
]);
/** Words of other plugins that happen to be a letter away from one of ours. */
const NOT_OURS = ["line", "code", "node", "more", "math", "patch", "prop", "drop", "option"];

/** Whether one letter was added, left out, changed, or swapped with the next. */
function isOneTypoApart(word: string, name: string): boolean {
  let at = 0;
  while (at < word.length && word[at] === name[at]) at++;
  const a = word.slice(at);
  const b = name.slice(at);
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwap || (name.length > 3 && (a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1)));
}

function nameMeantBy(word: string): string | undefined {
  const bare = (name: string) => name.toLowerCase().replace(/[-_]/g, "");
  if (NOT_OURS.includes(bare(word))) return undefined;
  const names = [...KNOWN];
  return (
    OTHER_NAMES.get(bare(word)) ??
    names.find((name) => bare(name) === bare(word)) ??
    names.find((name) => isOneTypoApart(bare(word), bare(name)))
  );
}

export function readAttributes(words: string, warn: (cause: string) => void): Attributes {
  const attributes: Attributes = new Map();
  // A closing brace ends a bare value, as in `{move=3}`, unless the value opened one.
  const pairs = /"[^"]*"|\[[^\]]*\]|([^\s={}]+)(?:=(?:"([^"]*)"|'([^']*)'|“([^”]*)”|([^\s{}]*\{\S*|[^\s}]*)))?/g;
  for (const [, word, ...values] of words.matchAll(pairs)) {
    if (!word) continue;
    if (KNOWN.has(word) && /^["'“]/.test(values.at(-1) ?? ""))
      warn(`The quotation mark after “${word}=” is not closed.`);
    const meant = nameMeantBy(word);
    if (KNOWN.has(word)) attributes.set(word, values.find((value) => value !== undefined) ?? "");
    else if (meant) warn(`There is no attribute “${word}”. Did you mean “${meant}”?`);
  }
  return attributes;
}

/** Why an attribute has no effect on this output, if it has none. */
export function whyIgnored(name: string, attributes: Attributes, output: Output): string | undefined {
  const value = attributes.get(name) ?? "";
  if (name === "encoding" && !attributes.has("src")) return "“encoding” applies only to a file named by “src”.";
  if (name === "mode" && !/^(view|problem|guess|)$/.test(value))
    return `mode cannot be “${value}”: use view, problem or guess.`;
  const isStillProblem = output === "svg" && name === "mode" && value === "problem";
  if (OF_THE_BLOCK.includes(name) || APPLICABLE[output].includes(name) || isStillProblem) return undefined;
  if (output === "svg") return `“${name}” does not apply to a picture. Add “live” to the block.`;
  return `“${name}” does not apply to <${output}>.`;
}
