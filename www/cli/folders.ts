// The files that names on the command line stand for.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { RECORD_NAME } from "./plan.js";
import { fail, fromSystem } from "./terminal.js";

const isWanted = (name: string) => RECORD_NAME.test(name) || /\.zip$/i.test(name);

/** A folder gives its records and zips, at any depth and in order of name. Links are followed, but never twice. */
export function filesIn(names: string[]): string[] {
  const [files, visited]: [string[], Set<string>] = [[], new Set()];
  const pending = names.map((path) => ({ path, isNamed: true, isFile: path === "-" })).reverse();
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { path, isNamed, isFile } = next;
    try {
      const status = isFile ? undefined : statSync(path);
      if (!status?.isDirectory()) {
        if (isNamed || (isWanted(path) && (status?.isFile() ?? true))) files.push(path);
      } else if (!visited.has(realpathSync(path))) {
        visited.add(realpathSync(path));
        const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
        for (const entry of entries.sort((a, b) => (a.name < b.name ? 1 : -1))) {
          pending.push({ path: join(path, entry.name), isNamed: false, isFile: entry.isFile() });
        }
      }
    } catch (error) {
      if (isNamed || isWanted(path) || (error as NodeJS.ErrnoException).code !== "ENOENT") {
        fail(`${path}: ${fromSystem(error).message}`);
      }
    }
  }
  return files;
}
