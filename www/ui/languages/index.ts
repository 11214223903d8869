import { badArgument } from "../../core/arguments.js";
import { shared } from "../../core/shared.js";
import type { ReviewMessages } from "../../extensions/review/messages/en.js";
import { announceChange } from "../environment.js";
import { type AllMessages, en, type Messages } from "./en.js";
import { BUILT_IN_BY_TAG, type BuiltIn, lookUp } from "./tags.js";

export type MessageKey = keyof AllMessages;
export type Translate = (key: MessageKey, ...values: (string | number)[]) => string;

const languages = shared("languages", new Map<string, AllMessages>());
const announcers = shared("announcers", new Set<() => void>()).add(announceChange);

export function addBuiltIn(name: BuiltIn, messages: AllMessages): void {
  for (const [tag, meant] of BUILT_IN_BY_TAG) if (meant === name && !languages.has(tag)) languages.set(tag, messages);
  announceChange();
}

/** Adds a language, or changes some messages of one. Those left out stay as they were, or English. */
export function registerLanguage(tag: string, messages: Partial<Messages & ReviewMessages>): void {
  if (typeof tag !== "string") badArgument("A language’s tag", "text, such as “fr”");
  languages.set(tag.toLowerCase(), { ...messagesFor(tag), ...messages });
  for (const announce of announcers) announce();
}

function messagesFor(tag: string): AllMessages {
  return lookUp(languages, tag) ?? en;
}

/** The nearest `lang`, looking out through shadow roots. */
export function languageAt(target: Element): string {
  const host = (target.getRootNode() as ShadowRoot).host;
  const tag = target.closest("[lang]")?.getAttribute("lang");
  return tag ?? (host instanceof Element ? languageAt(host) : "en");
}

const translators = new WeakMap<AllMessages, Translate>();

/** The same function for as long as the messages are the same. */
export function translatorAt(target: Element): Translate {
  const messages = messagesFor(languageAt(target));
  const translate: Translate =
    translators.get(messages) ??
    ((key, ...values) =>
      values.length ? messages[key].replace(/\$(\d)/g, (_, at) => String(values[at - 1])) : messages[key]);
  translators.set(messages, translate);
  return translate;
}
