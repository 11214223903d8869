// Numbers in a message: how they are written, and which plural form they call for.
import { fallbacksOf } from "../../core/languages/tags.js";
import type { PluralForms } from "../../core/languages/types.js";

/** With `digits`, it has just so many after the point. */
export type Quantity = number | { value: number; digits: number; style?: "percent" };

function isWellFormed(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** A page's `lang` may be anything. Where `Intl` does not know it, the rules are English and not the reader's own. */
export const localesOf = (language: string) => [...fallbacksOf(language).filter(isWellFormed), "en"];

function withOptions(quantity: Quantity): [number, Intl.NumberFormatOptions] {
  if (typeof quantity === "number") return [quantity, {}];
  const { value, digits, style } = quantity;
  return [value, { minimumFractionDigits: digits, maximumFractionDigits: digits, style }];
}

export function formatNumber(quantity: Quantity, locales: string[]): string {
  // Most are move numbers, which are written as they are on the stones.
  if (Number.isInteger(quantity)) return String(quantity);
  const [value, options] = withOptions(quantity);
  return value.toLocaleString(locales, { ...options, useGrouping: false });
}

export function pluralForm(forms: PluralForms, count: string | Quantity | undefined, locales: string[]): string {
  // A count that is written out already, such as "1,000", is read by its digits.
  const [value, options] = withOptions(typeof count === "string" ? Number(count.replace(/\D/g, "")) : (count ?? 0));
  return forms[new Intl.PluralRules(locales, options).select(value)] ?? forms.other;
}
