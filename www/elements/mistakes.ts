// Words for an author's mistakes in attributes, wherever those are written: in HTML, on a fence's line or as options.
import { attributeName, SETTINGS, type SettingName, strayWords } from "./settings.js";

const SETTING_BY_ATTRIBUTE = new Map(
  (Object.keys(SETTINGS) as SettingName[]).map((name) => [attributeName(name), name]),
);
export const ATTRIBUTES = [...SETTING_BY_ATTRIBUTE.keys()];

/** What authors write for each of our names and words. */
const SYNONYMS: Record<string, string[]> = {
  coordinates: ["coords"],
  "game-index": ["game"],
  src: ["source", "url", "href"],
  encoding: ["charset"],
  wood: ["light"],
  true: ["yes", "on", "1"],
  false: ["no", "off", "0", "none"],
};
/** Words of other programs that happen to be a letter away from one of ours. */
const NOT_OURS = ["line", "code", "node", "more", "math", "patch", "prop", "drop", "option", "model"];

/** Whether one letter was added, left out, changed, or swapped with the next. */
function isOneTypoApart(word: string, name: string): boolean {
  let at = 0;
  while (at < word.length && word[at] === name[at]) at++;
  const a = word.slice(at);
  const b = name.slice(at);
  const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
  return isSwap || (name.length > 3 && (a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1)));
}

/** The one of `names` that a word was probably meant to be. */
export function nameMeantBy(word: string, names: string[]): string | undefined {
  const bare = (name: string) => name.toLowerCase().replace(/[-_\s]/g, "");
  const written = bare(word);
  if (NOT_OURS.includes(written)) return undefined;
  return (
    names.find((name) => bare(name) === written || SYNONYMS[name]?.includes(written)) ??
    names.find((name) => isOneTypoApart(written, bare(name)))
  );
}

/** A sentence to follow another, or nothing. */
export function suggestion(word: string, names: string[]): string {
  const meant = nameMeantBy(word, names);
  return meant ? ` Did you mean “${meant}”?` : "";
}

export function refusal(attribute: string, word: string, choices: string[]): string {
  const list = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
  return `${attribute} cannot be “${word}”: use ${list}.${suggestion(word, choices)}`;
}

export function valueMistakes(attribute: string, text: string): string[] {
  const name = SETTING_BY_ATTRIBUTE.get(attribute);
  if (!name) return [];
  const { kind, words = kind === "flag" ? ["true", "false"] : ["true", "false", "a count"] } = SETTINGS[name];
  return strayWords(name, text).map((word) => refusal(attribute, word, words));
}

export const NEEDS_FIGURES = "“variations” applies only with “figures”.";

function mistakesIn(host: Element, own: string[], { name, value }: Attr): string[] {
  if (name === "variations" && own.includes(name) && !host.hasAttribute("figures")) return [NEEDS_FIGURES];
  if (own.includes(name)) return valueMistakes(name, value);
  if (ATTRIBUTES.includes(name)) return [`“${name}” does not apply to this element.`];
  if (name === "caption")
    return ["“caption” is for a Markdown fence. Put the element in a <figure> with a <figcaption>."];
  // A framework's `:mode` or `@move` is its own.
  const hint = /^\w/.test(name) && suggestion(name, own);
  return hint ? [`There is no attribute “${name}”.${hint}`] : [];
}

const warned = new Set<string>();

/** Each warning comes once for a page, with the first element that it is about. */
export function warnOfMistakes(host: Element, settings: SettingName[]): void {
  const own = settings.map(attributeName);
  for (const cause of [...host.attributes].flatMap((attribute) => mistakesIn(host, own, attribute))) {
    const warning = `<${host.localName}>: ${cause}`;
    if (!warned.has(warning)) console.warn(warning, host);
    warned.add(warning);
  }
}
