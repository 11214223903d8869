// The files in languages/, the English that they are translated from, and what keeps the two in step.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./run.mjs";

/** @typedef {string | Record<string, string>} Message */
/** @typedef {Record<string, Message>} Table */

export function languageNames() {
  const files = readdirSync(join(root, "languages")).filter((file) => file.endsWith(".json"));
  return files.map((file) => file.replace(".json", "")).sort();
}

/** @param {string} name @returns {Table} */
export const readLanguage = (name) => JSON.parse(readFileSync(join(root, "languages", `${name}.json`), "utf8"));

/** The folders of www/, in the order in which a translator should meet their messages. */
const ORDER = ["core", "ui", "elements", "extensions", "apps"];

/** All the tables of www/, each of which is an `export const en`, as one. @returns {Promise<Table>} */
export async function readEnglish() {
  const files = ORDER.flatMap((folder) =>
    readdirSync(join(root, "www", folder), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .sort()
      .map((file) => join(root, "www", folder, file)),
  ).filter((file) => /^export const en\b/m.test(readFileSync(file, "utf8")));
  const { outputFiles } = await build({ entryPoints: files, bundle: true, format: "esm", outdir: root, write: false });
  /** @type {Table} */
  const english = {};
  for (const { text } of outputFiles) {
    const { en } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
    for (const [key, message] of Object.entries(en)) {
      if (key in english && JSON.stringify(english[key]) !== JSON.stringify(message))
        throw new Error(`Two English tables give different messages the key “${key}”.`);
      english[key] = message;
    }
  }
  return english;
}

/** The counts that messages are given, so that French needs no form for millions. */
const COUNTS = [...Array(1000).keys(), 0.5, 1.5, 2.5];

/** For each plural form of a language, how many of those counts call for it. @param {string} name */
function pluralFormsOf(name) {
  const rules = new Intl.PluralRules(name);
  const forms = new Map(rules.resolvedOptions().pluralCategories.map((form) => [String(form), 0]));
  for (const form of COUNTS.map((count) => rules.select(count))) forms.set(form, (forms.get(form) ?? 0) + 1);
  return forms;
}

const placeholders = (/** @type {string} */ text) => [...new Set(text.match(/\$\d/g))].sort().join(" ") || "none";

/** @param {Message} message @param {Message} english @param {Map<string, number>} forms @returns {string[]} */
function faultsOfMessage(message, english, forms) {
  const wanted = placeholders(typeof english === "string" ? english : (english.other ?? ""));
  const texts = typeof message === "string" ? { other: message } : (message ?? {});
  const isPlural = typeof message !== "string" || typeof english !== "string";
  const needed = isPlural ? [...forms].filter(([form, counts]) => counts || form === "other") : [];
  const faults = needed.filter(([form]) => !(form in texts)).map(([form]) => `has no plural form “${form}”`);
  for (const [form, text] of Object.entries(texts)) {
    if (!forms.has(form)) faults.push(`has the plural form “${form}”, which the language has not`);
    else if (typeof text !== "string" || !text.trim()) faults.push("is empty, or is not text");
    // A form for just one number may spell it out.
    else if (placeholders(forms.get(form) === 1 ? `$1 ${text}` : text) !== wanted)
      faults.push(`has the placeholders ${placeholders(text)}, where English has ${wanted}`);
  }
  return faults;
}

/** `missing` has the English of the keys that the table lacks. `faults` says what is wrong with those that it has.
 * @param {string} name @param {Table} table @param {Table} english */
export function compareWithEnglish(name, table, english) {
  const forms = pluralFormsOf(name);
  const missing = Object.fromEntries(Object.entries(english).filter(([key]) => !(key in table)));
  const faults = Object.entries(table).flatMap(([key, message]) => {
    const source = english[key];
    return (source ? faultsOfMessage(message, source, forms) : ["is not a key"]).map((fault) => `${key} ${fault}`);
  });
  return { missing, faults };
}
