// The files that names on the command line stand for.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "./options.js";
import { placeOf } from "./paths.js";
import { contentOf, isNamedForRecords } from "./recognise.js";
import { fail, fromSystem, printError } from "./terminal.js";

/** What the command does with a file. */
type Verb = "search" | "open";

function isWanted(path: string, { encoding, pattern }: Options, verb: Verb): boolean {
  if (isNamedForRecords(path)) return true;
  const content = contentOf(path, encoding);
  if (content === "other" || (pattern && placeOf(pattern) === placeOf(path))) return false;
  if (content === "mixed")
    printError(`${path}: not ${verb}ed, as it has a record among other text. Name it to ${verb} it.`);
  return content === "record";
}

/** A folder gives its records and zips, at any depth and in order of name. Links are followed, but never twice. */
export function filesIn(names: string[], options: Options, verb: Verb = "search"): string[] {
  const files: string[] = [];
  const visited = new Set<string>();
  const pending = names.map((path) => ({ path, isNamed: true, isFile: path === "-" })).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { path, isNamed, isFile } = next;
    try {
      const status = isFile ? undefined : statSync(path);
      if (!status?.isDirectory()) {
        if (isNamed || ((status?.isFile() ?? true) && isWanted(path, options, verb))) files.push(path);
      } else if (!visited.has(realpathSync(path))) {
        visited.add(realpathSync(path));
        const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
        for (const entry of entries.sort((a, b) => (a.name < b.name ? 1 : -1))) {
          pending.push({ path: join(path, entry.name), isNamed: false, isFile: entry.isFile() });
        }
      }
    } catch (error) {
      if (isNamed || isNamedForRecords(path) || (error as NodeJS.ErrnoException).code !== "ENOENT") {
        fail(`${path}: ${fromSystem(error).message}`);
      }
    }
  }
  return files;
}
