import { announceChange } from "../page/environment.js";
import { en, type Messages } from "./en.js";
import { ja } from "./ja.js";
import { ko } from "./ko.js";
import { zhHans } from "./zh-hans.js";
import { zhHant } from "./zh-hant.js";

export type MessageKey = keyof Messages;
export type Translate = (key: MessageKey, ...values: (string | number)[]) => string;

const languages = new Map<string, Messages>([
  ["en", en],
  ["ja", ja],
  ["ko", ko],
  ["zh", zhHans],
  ...["hant", "tw", "hk", "mo"].map((variant) => [`zh-${variant}`, zhHant] as const),
]);

/** Adds a language, or changes some messages of one. Those left out stay as they were, or English. */
export function registerLanguage(tag: string, messages: Partial<Messages>): void {
  languages.set(tag.toLowerCase(), { ...messagesFor(tag), ...messages });
  announceChange();
}

function messagesFor(tag: string): Messages {
  const parts = tag.toLowerCase().split(/[-_]/);
  while (parts.length && !languages.has(parts.join("-"))) parts.pop();
  return languages.get(parts.join("-")) ?? en;
}

/** The messages for the nearest `lang`, looking out through shadow roots. */
export function messagesAt(target: Element): Messages {
  const host = (target.getRootNode() as ShadowRoot).host;
  const tag = target.closest("[lang]")?.getAttribute("lang");
  return tag == null && host instanceof Element ? messagesAt(host) : messagesFor(tag ?? "en");
}

export function translator(messages: Messages): Translate {
  return (key, ...values) =>
    values.length ? messages[key].replace(/\$(\d)/g, (_, at) => String(values[at - 1])) : messages[key];
}
