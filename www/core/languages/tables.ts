// Where a message comes from: the page's own tables first, and then the built-in ones.
import { badArgument } from "../arguments.js";
import { shared } from "../shared.js";
import { BUILT_IN_BY_TAG, fallbacksOf } from "./tags.js";
import type { Table } from "./types.js";

/** The built-in languages whose files have arrived, by name. */
export const loaded: Partial<Record<string, Table>> = {};
export const registered = shared("registered languages", new Map<string, Table>());
/** One for each of the package's scripts on the page. */
export const registrationListeners = shared("language listeners", new Set<() => void>());

/** Adds a language, or changes some messages of one. Those left out stay as they were, or English. */
export function registerLanguage(tag: string, messages: Table): void {
  if (typeof tag !== "string") badArgument("A language’s tag", "text, such as “fr”");
  const name = fallbacksOf(tag)[0] as string;
  registered.set(name, { ...registered.get(name), ...messages });
  for (const listener of registrationListeners) listener();
}

/** Best first, and without the English that comes after them all. */
export function tablesFor(language: string, builtIn: Partial<Record<string, Table>>): Table[] {
  return fallbacksOf(language)
    .flatMap((tag) => [registered.get(tag), builtIn[BUILT_IN_BY_TAG.get(tag) ?? ""]])
    .filter((table) => table !== undefined);
}

/** For a message that has no count to choose a form by. */
export function plainMessage(tables: Table[], key: string): string | undefined {
  const message = tables.find((table) => table[key])?.[key];
  return typeof message === "object" ? message.other : message;
}
