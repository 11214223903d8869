// The language of a page that follows its reader's browser.
import { BUILT_IN_BY_TAG, lookUp } from "./tags.js";

/** Which of the package's languages a tag asks for, if any. */
export const shippedLanguage = (tag: string) => (/^en\b/i.test(tag) ? "en" : lookUp(BUILT_IN_BY_TAG, tag));

/** The first of the reader's languages that the page has. The whole tag, since a region has its way with numbers. */
export const browserLanguage = () => navigator.languages.find(shippedLanguage) ?? "en";
