// `html --library`: one page that holds many games, with a list and a search by position.
import { readFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { freeName, sharedFolder } from "../apps/exported-page/names.js";
import { withTitle } from "../apps/exported-page/page-format.js";
import { inNaturalOrder } from "../core/file-names.js";
import { filesIn } from "./folders.js";
import type { Options } from "./options.js";
import { allowOnly } from "./options.js";
import type { Plan } from "./plan.js";
import { addAll, openLibrary, refuse } from "./search.js";
import { showProgress } from "./terminal.js";
import { CommandError } from "./usage.js";

const SLOT = '<script type="text/plain" id="packed-games">';

/** The deepest folder that has all of these files. */
function commonFolder([first = "", ...others]: string[]): string {
  let folder = resolve(first, "..");
  while (others.some((path) => relative(folder, path).startsWith(`..${sep}`))) folder = resolve(folder, "..");
  return folder;
}

export async function libraryPage(names: string[], options: Options, plan: Plan): Promise<void> {
  allowOnly(options, ["library", "title"], "html --library");
  const paths = inNaturalOrder(filesIn(names, options, "open").map((name) => ({ name }))).map(({ name }) => name);
  plan.addInputs(paths);
  using library = await openLibrary();
  await addAll(library, paths, options).catch(refuse);
  showProgress("");
  if (!library.length) throw new CommandError("No game was found.");

  const idsByFile = new Map<string, number[]>();
  for (const { id, name } of await library.entries((await library.search({})).hits.map(({ id }) => id))) {
    if (!idsByFile.has(name)) idsByFile.set(name, []);
    idsByFile.get(name)?.push(id);
  }
  // The page is for others, who have no use for the folders of this machine.
  const fullNames = [...idsByFile.keys()].map((name) => resolve(name));
  const folder = commonFolder(fullNames);
  const taken = new Set<string>();
  const files: { name: string; input: string }[] = [];
  for (const [path, ids] of idsByFile) {
    const name = freeName(relative(folder, resolve(path)).replaceAll(sep, "/"), taken);
    taken.add(name);
    files.push({ name, input: await library.toSGF(ids) });
  }

  const shared =
    names.length === 1 && files.length > 1 && sharedFolder(fullNames.map((name) => name.replaceAll(sep, "/")));
  const page = readFileSync(new URL("../library.html", import.meta.url), "utf8");
  const packed = gzipSync(JSON.stringify(files), { level: 9 }).toString("base64");
  plan.add([withTitle(page, options.title ?? (shared || `${library.length} games`)).replace(SLOT, SLOT + packed)]);
  plan.remakes((path) => readFileSync(path, "utf8").includes(SLOT));
}
