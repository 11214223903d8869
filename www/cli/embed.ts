// The `embed` command: an element with its poster, to paste into a page.
import { readFileSync } from "node:fs";
import { findMistakes } from "../markdown/attributes.js";
import { liveElements, sgfSource, tagFor } from "../markdown/embed.js";
import { forEachRecord } from "./inputs.js";
import { allowOnly, modeOf, type Options } from "./options.js";
import type { Plan } from "./plan.js";
import { reportRepairs } from "./repairs.js";
import { printError } from "./terminal.js";
import { CommandError } from "./usage.js";

const ATTRIBUTES = [
  "id",
  "src",
  "game-index",
  "mode",
  "move",
  "path",
  "moves",
  "crop",
  "coordinates",
  "coordinate-style",
  "orientation",
  "numbers",
  "theme",
  "lang",
] as const;

/** What this command writes. Its record came from another file. */
const ELEMENTS_ALONE = /^<(sgf-viewer|sgf-diagram) [^>]*><div slot="poster".*<\/\1>\n$/s;

export async function embed(names: string[], options: Options, plan: Plan): Promise<void> {
  allowOnly(options, [...ATTRIBUTES], "embed");
  if (names.length > 1) throw new CommandError("This command takes one file. To join several, use convert first.");
  const isStudied = Boolean(modeOf(options));
  const attributes = new Map<string, string>();
  for (const name of ATTRIBUTES) {
    if (options[name] !== undefined) attributes.set(name, String(options[name]));
  }
  await forEachRecord(names, options, (collection, name) => {
    if (options.src && options.encoding) attributes.set("encoding", options.encoding);
    const tag = tagFor(collection.format === "diagram" && !isStudied, attributes);
    for (const cause of findMistakes(attributes, tag)) printError(`sgf-viewer: ${cause}`);
    plan.add([`${liveElements(tag, collection, attributes, options.src ? undefined : sgfSource(collection))}\n`]);
    plan.remakes((path) => ELEMENTS_ALONE.test(readFileSync(path, "utf8")));
    if (!options.src) reportRepairs(collection, name, plan);
  });
}
