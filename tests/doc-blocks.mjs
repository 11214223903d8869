// The code in the docs, for the tests that run it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/run.mjs";

/** The fenced blocks of a page, each with its heading, and with the file that a line such as "`a/b.js`:" names before it. */
export function blocksOf(page) {
  let heading = "";
  const parts = /^#+ ([^\n]*)|(?:^`([^`\s]+)`:\n\n)?^(`{3,})(\w*)\n(.*?)^\3$/gms;
  return [...readFileSync(join(root, page), "utf8").matchAll(parts)].flatMap(([, title, file, , language, code]) => {
    heading = title ?? heading;
    return title ? [] : { heading, file, language, code };
  });
}
