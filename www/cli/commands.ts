import { existsSync, readFileSync } from "node:fs";
import { basename, join, parse as parsePath } from "node:path";
import { guarded, toIndex } from "../core/boundary.js";
import { collectionHandle } from "../core/collection.js";
import { SgfError } from "../core/error.js";
import { goToStart, stillOptions } from "../core/start.js";
import type { Collection, Diagnostic, Game } from "../core/types.js";
import { embedRecord } from "../offline/page-format.js";
import { complain, EXIT_FAILED, EXIT_FOUND, forEachRecord, replacedInput, write } from "./files.js";
import { allowOnly, type Options } from "./options.js";
import { CommandError } from "./usage.js";

type Command = (names: string[], options: Options) => Promise<void>;

const FIGURE_OPTIONS = ["move", "path", "moves", "crop", "coordinates"] as const;

function withGame<T>(collection: Collection, index: number, options: Options, use: (game: Game) => T): T {
  const game = collection.game(index);
  try {
    goToStart(game, options);
    // A page falls back on the last move; a script should hear that its number is wrong.
    if (Number(options.move) > game.node.moveNumber && !options.path) {
      throw new SgfError("bad-option", `There is no move ${options.move}: the line has ${game.node.moveNumber}.`);
    }
    return use(game);
  } finally {
    game.free();
  }
}

function forOnlyGame(
  names: string[],
  options: Options,
  render: (game: Game, collection: Collection, index: number) => string,
) {
  if (names.length > 1) throw new CommandError("This command takes one file. To join several, use convert first.");
  const index = Number(options["game-index"] ?? 0);
  return forEachRecord(names, options, (collection) =>
    write(
      options.output,
      withGame(collection, index, options, (game) => render(game, collection, index)),
    ),
  );
}

const html: Command = (names, options) => {
  allowOnly(options, ["game-index", "move", "path"], "html");
  const page = readFileSync(new URL("../offline.html", import.meta.url), "utf8");
  const name = names[0] === "-" ? "Game" : basename(names[0] as string);
  return forOnlyGame(names, options, ({ path }, collection, game) =>
    embedRecord(page, { name, sgf: collection.toSGF(), game, path }),
  );
};

const svg: Command = (names, options) => {
  allowOnly(options, [...FIGURE_OPTIONS, "game-index", "numbers", "theme"], "svg");
  if (/\.(png|jpe?g|gif|pdf)$/i.test(options.output ?? ""))
    throw new CommandError("This command writes SVG; name the output .svg.");
  return forOnlyGame(names, options, (game) => `${game.toSVG(stillOptions(options))}\n`);
};

const check: Command = async (names, options) => {
  allowOnly(options, ["json"], "check");
  const found: (Diagnostic & { file: string })[] = [];
  await forEachRecord(
    names,
    options,
    (collection, file) => found.push(...collection.diagnostics().map((diagnostic) => ({ file, ...diagnostic }))),
    (file, { code, message, line = 1 }) => found.push({ file, code, message, game: null, line, column: 1 }),
  );
  const lines = found.map(
    ({ file, line, column, message, code }) => `${file}:${line}:${column}: ${message} [${code}]\n`,
  );
  write(options.output, options.json ? `${JSON.stringify(found, null, 2)}\n` : lines.join(""));
  if (found.length) process.exitCode ||= EXIT_FOUND;
};

function propertiesToOmit({ omit = "" }: Options): string {
  const names = omit
    .toUpperCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const bad = names.find((name) => !/^[A-Z]+$/.test(name));
  if (bad) throw new CommandError(`--omit takes SGF property names, such as C,BL; not “${bad}”.`);
  return names.join();
}

/** Names a file for each game, and never the same one twice. */
function splitter({ output = ".", force }: Options, ending: string) {
  const used = new Set<string>();
  return (name: string, index: number, count: number, text: string) => {
    const number = count > 1 ? `-${String(index + 1).padStart(String(count).length, "0")}` : "";
    const stem = join(output, (name === "-" ? "game" : parsePath(name).name) + number);
    let path = stem + ending;
    for (let copy = 2; used.has(path.toLowerCase()); copy++) path = `${stem}_${copy}${ending}`;
    used.add(path.toLowerCase());
    if (!force && existsSync(path))
      throw new SgfError("exists", `${path} is already there. Choose a folder with -o, or add --force.`);
    write(path, text);
  };
}

const convert: Command = async (names, options) => {
  const { to = "sgf", split } = options;
  if (to !== "sgf" && to !== "diagram") throw new CommandError(`--to takes sgf or diagram, not “${to}”.`);
  allowOnly(
    options,
    ["to", "split", ...(to === "sgf" ? (["omit"] as const) : FIGURE_OPTIONS), "game-index"],
    `convert --to ${to}`,
  );
  const omit = propertiesToOmit(options);
  const writeOwnFile = splitter(options, to === "sgf" ? ".sgf" : ".txt");
  const texts: string[] = [];
  await forEachRecord(names, options, (collection, name) => {
    const chosen = options["game-index"];
    for (const index of chosen === undefined ? Array(collection.length).keys() : [toIndex(Number(chosen))]) {
      try {
        const text: string =
          to === "sgf"
            ? guarded(() => collectionHandle(collection).sgf(index, omit))
            : withGame(collection, index, options, (game) => game.toDiagram(stillOptions(options)));
        if (split) writeOwnFile(name, index, collection.length, text);
        else texts.push(text);
      } catch (error) {
        if (!(error instanceof SgfError)) throw error;
        complain(`${name}: ${collection.length > 1 ? `game ${index + 1}: ` : ""}${error.message}`);
        process.exitCode = EXIT_FAILED;
      }
    }
    if (collection.diagnostics().length) complain(`${name}: repaired; “sgf-viewer check” lists what changed.`);
  });
  // What could not be read would be lost with the file that held it.
  if (process.exitCode && replacedInput(names, options))
    throw new CommandError("Nothing was written, because not every game was read.");
  if (texts.length) write(options.output, texts.join(to === "sgf" ? "" : "\n"));
};

export const COMMANDS = new Map(Object.entries({ html, svg, check, convert }));
