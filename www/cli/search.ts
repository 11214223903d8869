// The `search` command.
import { openLibraryInNode } from "../search/node.js";
import type { Continuation, Entry, Hit, Library, LibraryFile, Query } from "../search/types.js";
import { filesIn } from "./folders.js";
import { read } from "./inputs.js";
import { allowOnly, type Options } from "./options.js";
import type { Plan } from "./plan.js";
import { RECORD_NAME } from "./recognise.js";
import { fail, fromSystem, printable, printError, showProgress } from "./terminal.js";
import { CommandError } from "./usage.js";

const WASM = new URL("../sgf-search.wasm", import.meta.url);
/** Files are read and added this much at a time. */
const BATCH = { files: 500, bytes: 16 << 20 };

type Found = Omit<Hit, "id"> & Pick<Entry, "index" | "info"> & { file: string };

async function queryOf(options: Options): Promise<Query> {
  const { pattern: source, player, text, "date-from": dateFrom, "date-to": dateTo } = options;
  const unreadable = (error: unknown) => {
    throw new CommandError(
      `--pattern takes a file, or $$ text in single quotes. ${source}: ${fromSystem(error).message}`,
    );
  };
  const isFile = source !== undefined && !source.trimStart().startsWith("$$");
  const pattern = isFile ? new TextDecoder().decode(await read(source).catch(unreadable)) : source;
  if (pattern?.trim() === "") throw new CommandError(`The pattern in ${source} is empty.`);
  return {
    pattern,
    swapColors: !options["fixed-colors"],
    variations: options.variations,
    player,
    text,
    dateFrom,
    dateTo,
  };
}

export const refuse = (error: unknown) => Promise.reject(new CommandError(fromSystem(error).message));

export const openLibrary = () => openLibraryInNode(WASM).catch(refuse);

export async function addAll(library: Library, paths: string[], { encoding }: Options): Promise<void> {
  for (let done = 0; done < paths.length; ) {
    const batch: LibraryFile[] = [];
    const before = done;
    for (let bytes = 0; done < paths.length && batch.length < BATCH.files && bytes < BATCH.bytes; done++) {
      const name = paths[done] as string;
      try {
        const input = await read(name);
        bytes += input.length;
        batch.push({ name, input, encoding });
      } catch (error) {
        fail(`${name}: ${fromSystem(error).message}`);
      }
    }
    const onProgress = (bytes: number, total: number) => {
      const files = before + (done - before) * (bytes / total || 0);
      showProgress(`Reading: ${Math.floor((100 * files) / paths.length)}%`);
    };
    const given = new Set(batch.map(({ name }) => name));
    for (const { name, index, error } of (await library.addFiles(batch, { onProgress })).skipped) {
      // A zip's notes and pictures were never meant to be records.
      const report = given.has(name) || RECORD_NAME.test(name) ? fail : printError;
      report(`${name}: ${index === null ? "" : `game ${index + 1}: `}${error.message}`);
    }
  }
}

const counted = (count: number, noun: string) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function hitLine({ file, index, moveNumber, path, match, info }: Found): string {
  const players = `${info.blackName ?? "?"} (B) - ${info.whiteName ?? "?"} (W)`;
  const variation = path.includes("_") ? `, in the variation at ${path}` : "";
  const place = `${file}: game ${index + 1}${match ? `, move ${moveNumber}` : ""}${variation}`;
  return `${place}: ${[players, info.date, info.result].filter(Boolean).join(", ")}`;
}

function continuationLine({ move: { color, point }, count, blackWins, whiteWins }: Continuation): string {
  const place = point ? `column ${point.x + 1}, row ${point.y + 1}` : "a pass";
  const wins = `Black won ${blackWins.toLocaleString("en")}, White ${whiteWins.toLocaleString("en")}`;
  return `  ${color === "B" ? "Black" : "White"} at ${place}: ${counted(count, "time")}; ${wins}`;
}

function report(games: number, hits: Found[], continuations: Continuation[]): string[] {
  const summary = `${hits.length.toLocaleString("en")} of ${counted(games, "game")} matched.`;
  const next = continuations.length
    ? ["Next moves, from the pattern’s top left:", ...continuations.map(continuationLine)]
    : [];
  return [...hits.map(hitLine), ...(hits.length ? [""] : []), ...next, summary];
}

export async function search(names: string[], options: Options, plan: Plan): Promise<void> {
  allowOnly(
    options,
    ["pattern", "fixed-colors", "variations", "player", "text", "date-from", "date-to", "json"],
    "search",
  );
  if (options.pattern === "-" && names.includes("-")) throw new CommandError("Standard input can be read only once.");
  const query = await queryOf(options);
  const library = await openLibrary();
  // A bad query is heard of before the wait, not after it.
  await library.search(query).catch(({ message }) => {
    throw new CommandError(message.replace(/^dateFrom/, "--date-from").replace(/^dateTo/, "--date-to"));
  });
  const paths = filesIn(names, options);
  plan.addInputs([...paths, options.pattern ?? ""]);
  await addAll(library, paths, options).catch(refuse);
  const onProgress = (done: number, total: number) => showProgress(`Searching: ${Math.floor((100 * done) / total)}%`);
  const { hits, continuations } = await library.search(query, { onProgress }).catch(refuse);
  showProgress("");
  if (!library.length) fail("No game was found to search.");
  const found = (await library.entries(hits.map(({ id }) => id))).map(({ name, index, info }, at): Found => {
    const { id: _, ...hit } = hits[at] as Hit;
    return { file: name, index, ...hit, info };
  });
  const lines = options.json
    ? JSON.stringify({ games: library.length, hits: found, continuations }, null, 2).split("\n")
    : report(library.length, found, continuations);
  plan.add([lines.map((line) => `${printable(line)}\n`).join("")]);
}
