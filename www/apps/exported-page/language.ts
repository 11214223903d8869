// The page's language, which is its root's `lang`, and its words and numbers in that.

import type { ParseOptions } from "../../core/types.js";
import { watchPage } from "../../ui/environment.js";
import { addMessages, type Translate, translatorAt } from "../../ui/languages/index.js";
import { localesOf } from "../../ui/languages/numbers.js";
import { en, type PageKey } from "./messages.js";

const root = document.documentElement;
const LABELLED_ATTRIBUTES = ["aria-label", "title", "placeholder"];

addMessages({ en });

export const t: Translate<PageKey> = (key, ...values) => (translatorAt(root) as Translate<PageKey>)(key, ...values);

/** Unlike the translator's own numbers, it has its digits in groups. A message takes it as a count all the same. */
export const formatNumber = (value: number, options?: Intl.NumberFormatOptions) =>
  value.toLocaleString(localesOf(root.lang), options);

export const formatList = (items: string[]) =>
  new Intl.ListFormat(localesOf(root.lang), { style: "narrow" }).format(items);

/** The guess at a charset goes by the browser's language, so that a file reads the same in whichever the page has. */
export const parseOptions = (encoding?: string): ParseOptions => ({ encoding, locale: navigator.language });

export function onLanguageChange(listener: () => void): void {
  let last = translatorAt(root);
  watchPage(() => {
    if (last === translatorAt(root)) return;
    last = translatorAt(root);
    listener();
  });
}

/** In the HTML, `data-text`, `data-title` and so on each name a message, and `data-value` is its `$1`. */
function labelPage(): void {
  for (const target of document.querySelectorAll<HTMLElement>("[data-text]")) {
    const { text, value } = target.dataset;
    target.textContent = value ? t(text as PageKey, value) : t(text as PageKey);
  }
  for (const name of LABELLED_ATTRIBUTES) {
    for (const target of document.querySelectorAll(`[data-${name}]`))
      target.setAttribute(name, t(target.getAttribute(`data-${name}`) as PageKey));
  }
}

/** Comes before whatever else follows the language. */
export function startLanguage(tag: string): void {
  root.lang = tag;
  labelPage();
  onLanguageChange(labelPage);
}
