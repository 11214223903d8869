// The offline page's own words, and the reader's choice of a language.

import names from "languages:names";
import { browserLanguage, shippedLanguage } from "../../core/languages/browser.js";
import type { LibraryKey } from "../../elements/library/messages.js";
import { setText } from "../../ui/dom.js";
import { addMessages, type Translate } from "../../ui/languages/index.js";
import { startLanguage, t as translate } from "../exported-page/language.js";
import type { PageKey } from "../exported-page/messages.js";
import { en, type OfflineKey } from "./messages.js";

/** Not in the store, which answers only after the page has been shown. This is a stored format. */
const STORAGE_KEY = "sgf-viewer:language:1";

addMessages({ en });

export const t = translate as Translate<PageKey | LibraryKey | OfflineKey>;

/** Gives an element a text that follows the language, as those in the HTML do. */
export function setMessage<Target extends HTMLElement>(target: Target, key: OfflineKey): Target {
  target.dataset.text = key;
  setText(target, t(key));
  return target;
}

function storedLanguage(): string | undefined {
  try {
    return shippedLanguage(localStorage.getItem(STORAGE_KEY) ?? "");
  } catch {
    return undefined;
  }
}

/** With none, the page follows the browser again. */
function storeLanguage(tag: string | undefined): void {
  try {
    if (tag) localStorage.setItem(STORAGE_KEY, tag);
    else localStorage.removeItem(STORAGE_KEY);
  } catch {
    // The choice then lasts for this visit.
  }
}

/** Each language goes by its own name, so that its readers find it. */
function optionFor(tag: string): HTMLOptionElement {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) as string;
  const option = new Option(name.charAt(0).toUpperCase() + name.slice(1), tag);
  option.lang = tag;
  return option;
}

export function startLanguageChoice(): void {
  const first = storedLanguage() ?? browserLanguage();
  const lists = document.querySelectorAll<HTMLSelectElement>("select.language");
  const tags = ["en", ...names];
  startLanguage(first);
  for (const list of lists) {
    list.append(...tags.map(optionFor));
    list.value = shippedLanguage(first) as string;
    list.onchange = () => {
      const chosen = list.value === shippedLanguage(browserLanguage()) ? undefined : list.value;
      for (const other of lists) other.value = list.value;
      storeLanguage(chosen);
      document.documentElement.lang = chosen ?? browserLanguage();
    };
  }
}
