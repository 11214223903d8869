// The one translator. A message is the page's own if it has registered one, or else built in, or else English.
import { badArgument } from "../../core/arguments.js";
import { shared } from "../../core/shared.js";
import { announceChange } from "../environment.js";
import { type AllMessages, en, type Messages } from "./en.js";
import { BUILT_IN_BY_TAG, type BuiltIn, fallbacksOf } from "./tags.js";

/** The viewer's keys, and those that an extension adds. */
export type MessageKey<Added extends string = never> = keyof AllMessages | Added;
export type Translate<Added extends string = never> = (
  key: MessageKey<Added>,
  ...values: (string | number)[]
) => string;
/** An extension's messages, by language. */
export type Translations<Key extends string> = { en: Record<Key, string> } & {
  [Name in BuiltIn]?: Partial<Record<Key, string>>;
};

type Table = Partial<Record<string, string>>;

const builtIn: Record<BuiltIn | "en", Table> = { en: { ...en }, ja: {}, ko: {}, "zh-hans": {}, "zh-hant": {} };
const registered = shared("registered languages", new Map<string, Table>());
const translators = new Map<string, Translate<string>>();
/** One for each of the package's scripts on the page. */
const changeListeners = shared("language listeners", new Set<() => void>()).add(languagesChanged);

function languagesChanged(): void {
  translators.clear();
  announceChange();
}

/** For keys that nothing shows yet, so no element is redrawn. */
export function addMessages(translations: { [Name in BuiltIn | "en"]?: Table }): void {
  for (const [name, table] of Object.entries(translations)) Object.assign(builtIn[name as BuiltIn], table);
}

export function addBuiltIn(name: BuiltIn, messages: AllMessages): void {
  addMessages({ [name]: messages });
  languagesChanged();
}

/** Adds a language, or changes some messages of one. Those left out stay as they were, or English. */
export function registerLanguage(tag: string, messages: Partial<Messages>): void {
  if (typeof tag !== "string") badArgument("A language’s tag", "text, such as “fr”");
  registered.set(tag.toLowerCase(), { ...registered.get(tag.toLowerCase()), ...messages });
  for (const listener of changeListeners) listener();
}

/** The nearest `lang`, looking out through shadow roots. */
export function languageAt(target: Element): string {
  const host = (target.getRootNode() as ShadowRoot).host;
  const tag = target.closest("[lang]")?.getAttribute("lang");
  return tag ?? (host instanceof Element ? languageAt(host) : "en");
}

function createTranslator(language: string): Translate<string> {
  const tables = fallbacksOf(language).flatMap((tag) => {
    const name = BUILT_IN_BY_TAG.get(tag);
    return [registered.get(tag), name && builtIn[name]];
  });
  tables.push(builtIn.en);
  return (key, ...values) => {
    const text = tables.find((table) => table?.[key] !== undefined)?.[key] ?? key;
    return values.length ? text.replace(/\$(\d)/g, (_, at) => String(values[at - 1])) : text;
  };
}

/** The same function until the element's language, or a language's messages, change. */
export function translatorAt(target: Element): Translate {
  const language = languageAt(target);
  const translate = translators.get(language) ?? createTranslator(language);
  translators.set(language, translate);
  return translate;
}
