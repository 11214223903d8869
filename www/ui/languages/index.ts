// The one translator. A message is the page's own if it has registered one, or else built in, or else English.
import loaders from "languages:loaders";
import { loaded, registrationListeners, tablesFor } from "../../core/languages/tables.js";
import { BUILT_IN_BY_TAG, lookUp } from "../../core/languages/tags.js";
import type { Message, Table } from "../../core/languages/types.js";
import { announceChange } from "../environment.js";
import { en } from "./en.js";
import { formatNumber, localesOf, pluralForm, type Quantity } from "./numbers.js";

/** The viewer's keys, and those that an extension adds. */
export type MessageKey<Added extends string = never> = keyof typeof en | Added;
/** A number is written as the message's language writes it. */
export type Translate<Added extends string = never> = (
  key: MessageKey<Added>,
  ...values: (string | Quantity)[]
) => string;
/** A feature's messages. Their translations are in `languages/`. */
export type Translations<Key extends string> = { en: Record<Key, Message> };

const english: Table = { ...en };
const arriving = new Map<string, Promise<void>>();
const translators = new Map<string, Translate<string>>();

function languagesChanged(): void {
  translators.clear();
  announceChange();
}

registrationListeners.add(languagesChanged);

/** For keys that nothing shows yet, so no element is redrawn. */
export function addMessages(messages: { en?: Table }): void {
  Object.assign(english, messages.en);
}

/** The nearest `lang`, looking out through shadow roots. */
export function languageAt(target: Element): string {
  const host = (target.getRootNode() as ShadowRoot).host;
  const tag = target.closest("[lang]")?.getAttribute("lang");
  return tag ?? (host instanceof Element ? languageAt(host) : "en");
}

/** Not `instanceof`, since a page may have replaced `Promise`, as Angular does. */
const isPending = (file: object | undefined): file is Promise<{ default: Table }> => "then" in (file ?? {});

async function receive(name: string, file: Promise<{ default: Table }>): Promise<void> {
  // English will do, if it fails.
  loaded[name] = (await file.catch(reportError))?.default ?? {};
  arriving.delete(name);
  for (const tag of translators.keys()) if (lookUp(BUILT_IN_BY_TAG, tag) === name) translators.delete(tag);
  announceChange();
}

/** Asks for a language's file. There is a promise only while that is on its way, and it never rejects. */
export function loadLanguage(language: string): Promise<void> | undefined {
  const name = lookUp(BUILT_IN_BY_TAG, language);
  if (!name || loaded[name]) return undefined;
  if (!arriving.has(name)) {
    const file = loaders[name]?.();
    if (isPending(file)) arriving.set(name, receive(name, file));
    else loaded[name] = file;
  }
  return arriving.get(name);
}

function createTranslator(language: string): Translate<string> {
  loadLanguage(language);
  const tables = tablesFor(language, loaded);
  const ownLocales = localesOf(language);
  return (key, ...values) => {
    const own = tables.find((table) => table[key] != null)?.[key];
    const message = own ?? english[key] ?? key;
    const locales = own === undefined ? ["en"] : ownLocales;
    const text = typeof message === "string" ? message : pluralForm(message, values[0], locales);
    const written = values.map((value) => (typeof value === "string" ? value : formatNumber(value, locales)));
    return text.replace(/\$(\d)/g, (placeholder, at) => written[at - 1] ?? placeholder);
  };
}

/** For a number that stands alone among the messages at an element. */
export function numberAt(target: Element, quantity: Quantity): string {
  const language = languageAt(target);
  return formatNumber(quantity, tablesFor(language, loaded).length ? localesOf(language) : ["en"]);
}

/** The same function until the language's messages change, as they do when its file arrives. */
export function translatorFor(language: string): Translate {
  const translate = translators.get(language) ?? createTranslator(language);
  translators.set(language, translate);
  return translate;
}

export function translatorAt(target: Element): Translate {
  return translatorFor(languageAt(target));
}
