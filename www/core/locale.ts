/** The reader's country, as a hint for the guess at a charset: `ja` gives `JP`, and `zh-Hant` gives `TW`. */
export function countryOf(tag: string): string | undefined {
  // English is read everywhere, so it says nothing of where a record is from.
  if (!tag || /^en\b/i.test(tag)) return undefined;
  try {
    return new Intl.Locale(tag.replaceAll("_", "-")).maximize().region;
  } catch {
    // A page's `lang` may be anything.
    return undefined;
  }
}
