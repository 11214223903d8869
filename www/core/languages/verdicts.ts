// The phrases that mark a problem's answer. A file's language need not be the page's, so those of all count.
import builtIn from "languages:excerpt/verdicts";
import { plainMessage, registered } from "./tables.js";
import { en } from "./verdict-messages.js";

/** As it is compared: without what stands around the words, unless that makes them a question. */
function folded(phrase: string): string {
  const letters = phrase.normalize().toLowerCase().replaceAll("’", "'").replaceAll("ё", "е").replace(/\s+/g, " ");
  return letters.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}?？]+$/gu, "");
}

/** Gives the key that lists a clause. `src/game/problem/phrases.rs` says what that means. */
export function verdictPhrases(): (clause: string) => string | undefined {
  const keys = new Map<string, string>();
  // Of two keys that list a phrase the later has it, so one language's praise cannot hide another's verdict.
  for (const key of ["verdictPraise", "verdictRight", "verdictAlsoRight", "verdictWrong"]) {
    for (const table of [en, ...Object.values(builtIn), ...registered.values()]) {
      for (const phrase of plainMessage([table], key)?.split("|") ?? []) keys.set(folded(phrase), key);
    }
  }
  keys.delete("");
  return (clause) => keys.get(folded(clause));
}
