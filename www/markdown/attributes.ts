// The words on a fence's line: which are ours, and which were probably meant to be.
import { NEEDS_FIGURES, nameMeantBy, refusal, suggestion, valueMistakes } from "../elements/mistakes.js";
import { attributeName, DIAGRAM_SETTINGS, SETTINGS, VIEWER_SETTINGS } from "../elements/settings.js";

export type Attributes = Map<string, string>;
export type Output = "svg" | "sgf-viewer" | "sgf-diagram";

const OF_THE_BLOCK = ["src", "id", "caption", "live", "lang"];
const APPLICABLE: Record<Output, string[]> = {
  svg: DIAGRAM_SETTINGS.map(attributeName).filter(
    (name) => !["figures", "variations", "readonly", "sound"].includes(name),
  ),
  "sgf-viewer": VIEWER_SETTINGS.map(attributeName),
  "sgf-diagram": DIAGRAM_SETTINGS.map(attributeName),
};
const KNOWN = new Set([...OF_THE_BLOCK, ...Object.values(APPLICABLE).flat()]);
KNOWN.delete("source");

const NAMES = [...KNOWN];
/** These mean something without a value. */
const FLAGS = Object.entries(SETTINGS)
  .flatMap(([name, { kind }]) => (kind.includes("flag") ? attributeName(name) : []))
  .concat("live");
const MODES = ["view", "problem", "guess"];
const OF_PROBLEMS = ["remember", "shuffle", "vary"];

const OTHER_PLUGINS = /"[^"]*"|\[[^\]]*\]/;
/** `caption:"x"`, `move: 3` or `move = 3`. */
const MISJOINED = /(?<name>[\w-]+)(?::|\s+=)\s*(?<text>"[^"]*"|'[^']*'|[^\s=}]*(?![^\s}]))/;
/** A closing brace ends a bare value, as in `{move=3}`, unless the value opened one. */
const PAIR =
  /(?<word>[^\s={}]+)(?:=(?:"(?<double>[^"]*)"|'(?<single>[^']*)'|“(?<curly>[^”]*)”|(?<bare>[^\s{}]*\{\S*|[^\s}]*)))?/;
const TOKENS = new RegExp([OTHER_PLUGINS, MISJOINED, PAIR].map(({ source }) => source).join("|"), "g");

/** The words that follow a bare value and seem to be part of it. `rest` starts where the value ends. */
function spilledWords(attribute: string, rest: string): string[] {
  const words = /^(\s+[^\s={}"[.#:][^\s={}]*(?![^\s}]))+/.exec(rest)?.[0].trim().split(/\s+/) ?? [];
  const isPart = (word: string) =>
    attribute === "caption"
      ? !FLAGS.includes(word)
      : attribute === "panels" && nameMeantBy(word, SETTINGS.panels.words ?? []);
  return words.slice(0, words.findLastIndex(isPart) + 1);
}

export function readAttributes(line: string, warn: (cause: string) => void): Attributes {
  const attributes: Attributes = new Map();
  let spilled = 0;
  for (const { 0: token, index, groups = {} } of line.matchAll(TOKENS)) {
    const { name, text, word, double, single, curly, bare } = groups;
    const value = double ?? single ?? curly ?? bare;
    if (spilled) {
      spilled--;
      if (word && FLAGS.includes(word)) attributes.set(word, "");
    } else if (name) {
      const meant = nameMeantBy(name, NAMES);
      if (meant) warn(`“${token}” is not an attribute. Write ${meant}=${text || "…"}.`);
    } else if (word && KNOWN.has(word)) {
      const more = bare ? spilledWords(word, line.slice(index + token.length)) : [];
      spilled = more.length;
      if (/^["'“]/.test(bare ?? "")) warn(`The quotation mark after “${word}=” is not closed.`);
      else if (spilled)
        warn(`A value of several words needs quotation marks. Write ${word}="${[bare, ...more].join(" ")}".`);
      else if ((value === undefined || bare === "") && !FLAGS.includes(word))
        warn(`“${word}” has no value. Write ${word}=…, with no space.`);
      else if (attributes.has(word)) warn(`“${word}” is given twice. The last one counts.`);
      attributes.set(word, value ?? "");
    } else if (word && nameMeantBy(word, NAMES)) {
      warn(`There is no attribute “${word}”.${suggestion(word, NAMES)}`);
    }
  }
  return attributes;
}

export const isMode = (text: string) => !text || MODES.includes(text);

function mistakesIn(name: string, attributes: Attributes, output: Output): string[] {
  const value = attributes.get(name) ?? "";
  if (name === "encoding" && !attributes.has("src")) return ["“encoding” applies only to a file named by “src”."];
  if (name === "refresh") return ["“refresh” does not apply to a block, whose record is put in the page."];
  if (name === "mode" && !isMode(value)) return [refusal(name, value, MODES)];
  if (name === "live" && !/^(true|false|live|)$/.test(value)) return [refusal(name, value, ["true", "false"])];
  if (OF_THE_BLOCK.includes(name) || (output === "svg" && name === "mode" && value === "problem")) return [];
  if (!APPLICABLE[output].includes(name)) {
    return [
      output === "svg"
        ? `“${name}” does not apply to a picture. Add “live” to the block.`
        : `“${name}” does not apply to <${output}>.`,
    ];
  }
  if (name === "variations" && !attributes.has("figures")) return [NEEDS_FIGURES];
  if (OF_PROBLEMS.includes(name) && value !== "false" && /^(view|guess|)$/.test(attributes.get("mode") ?? ""))
    return [`“${name}” applies only with mode=problem.`];
  // The core draws the picture or the poster, and refuses a theme that it does not know.
  return name === "theme" ? [] : valueMistakes(name, value);
}

/** Why attributes will not do what their author meant, on this output. */
export function findMistakes(attributes: Attributes, output: Output): string[] {
  return [...attributes.keys()].flatMap((name) => mistakesIn(name, attributes, output));
}
