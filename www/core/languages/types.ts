/** Chosen by the message's first value, as `Intl.PluralRules` says. */
export type PluralForms = { [Form in "zero" | "one" | "two" | "few" | "many"]?: string } & { other: string };
/** `$1`, `$2` and so on stand for values. */
export type Message = string | PluralForms;
export type Table = Partial<Record<string, Message>>;
