// Where the reader is, which is the hint for the guess at a charset.

/** `ja` gives `JP`, and `zh-Hant` gives `TW`. */
export function countryOf(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-")).maximize().region;
  } catch {
    // A page's `lang` may be anything.
    return undefined;
  }
}

/** A page in English says nothing of where its records are from, so there the system's language counts. */
export function localeOfPage(
  lang: string | undefined = globalThis.document?.documentElement?.lang,
): string | undefined {
  return !lang || /^en\b/i.test(lang) ? undefined : lang;
}
