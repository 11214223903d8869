import { readFileSync } from "node:fs";
import { basename, resolve, sep } from "node:path";
import { sharedFolder } from "../apps/exported-page/names.js";
import { DRILLS, drillsOf, embedRecord } from "../apps/exported-page/page-format.js";
import { fileSummary, gameToSGF, isOtherGame } from "../core/collection.js";
import { SgfError } from "../core/error.js";
import { inNaturalOrder } from "../core/file-names.js";
import { withReview } from "../core/open-review.js";
import { parseSync } from "../core/parse.js";
import { goToStart } from "../core/start.js";
import { diagramOmissions, stillOptions } from "../core/still.js";
import type { Collection, Diagnostic, Game } from "../core/types.js";
import { embed } from "./embed.js";
import { filesIn } from "./folders.js";
import { drawGraph } from "./graph.js";
import { forEachRecord } from "./inputs.js";
import { libraryPage } from "./library-page.js";
import { merged } from "./merge.js";
import { allowOnly, checkLanguage, figureOptionsOf, modeOf, type Options } from "./options.js";
import type { Plan } from "./plan.js";
import { diagnosticLine, reportRepairs, reportWarnings } from "./repairs.js";
import { EXIT_FOUND, fail, printable, printError } from "./terminal.js";
import { CommandError } from "./usage.js";

export type Command = (names: string[], options: Options, plan: Plan) => Promise<void>;

export const FIGURE_OPTIONS = ["move", "path", "moves", "crop", "coordinates"] as const;
/** These mean nothing to `$$` text. */
export const LOOK_OPTIONS = ["coordinate-style", "orientation", "theme"] as const;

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

/** The game that `--game-index` names; else the one that an exported page shows, or the first. */
function forOnlyGame(
  names: string[],
  options: Options,
  use: (game: Game, collection: Collection, index: number) => void,
) {
  if (names.length > 1) throw new CommandError("This command takes one file. To join several, use convert first.");
  return forEachRecord(names, options, (collection) => {
    const index = Number(options["game-index"] ?? fileSummary(collection).bookmark?.game ?? 0);
    withGame(collection, index, options, (game) => use(game, collection, index));
  });
}

/** The same, for a command that draws the game. */
export function drawOnlyGame(names: string[], options: Options, draw: (game: Game) => void): Promise<void> {
  return forOnlyGame(names, options, (game, collection, index) => {
    draw(game);
    reportWarnings(collection, index, names[0] as string);
  });
}

/** Whether a file is an exported page of just this record. */
function isPageOf(path: string, sgf: string): boolean {
  using collection = parseSync(readFileSync(path));
  return Boolean(fileSummary(collection).bookmark) && collection.toSGF() === sgf;
}

/** The games of all these files, as one collection. */
async function joined(files: string[], options: Options, plan: Plan): Promise<string> {
  let sgf = "";
  await forEachRecord(files, options, (collection, file) => {
    sgf += collection.toSGF();
    plan.holdsAllOf(file);
    reportRepairs(collection, file, plan);
  });
  return sgf;
}

const html: Command = async (names, options, plan) => {
  if (options.library) return libraryPage(names, options, plan);
  allowOnly(options, ["game-index", "move", "path", "mode", ...DRILLS], "html");
  const mode = modeOf(options);
  const drills = drillsOf(options);
  if (drills && mode !== "problem") throw new CommandError("--shuffle and --vary go with --mode problem.");
  const page = readFileSync(new URL("../page.html", import.meta.url), "utf8");
  const files = inNaturalOrder(filesIn(names, options, "open").map((name) => ({ name }))).map(({ name }) => name);
  const [file] = files;
  if (!file) throw new CommandError("No record was found.");
  plan.addInputs(files);
  if (files.length > 1) {
    const sgf = await joined(files, options, plan);
    if (!sgf) return;
    using collection = parseSync(sgf);
    const game = Number(options["game-index"] ?? 0);
    const path = withGame(collection, game, options, ({ path }) => path);
    const paths = files.map((file) => resolve(file).replaceAll(sep, "/"));
    const plural = mode === "problem" ? "problems" : "records";
    const name = (names.length === 1 && sharedFolder(paths)) || `${files.length} ${plural}`;
    plan.add([embedRecord(page, { name, sgf, game, path, mode, drills })]);
    plan.remakes((path) => isPageOf(path, sgf));
    return;
  }
  return forOnlyGame(files, options, (game, collection, index) => {
    const { bookmark } = fileSummary(collection);
    if (bookmark?.game === index && !options.move && !options.path) game.goTo(bookmark.path);
    const name = bookmark?.name || (file === "-" ? "Game" : basename(file));
    const sgf = collection.toSGF();
    plan.add([embedRecord(page, { name, sgf, game: index, path: game.path, mode, drills })]);
    plan.holdsAllOf(file);
    plan.remakes((path) => isPageOf(path, sgf));
    reportRepairs(collection, file, plan);
  });
};

const svg: Command = async (names, options, plan) => {
  if (options.graph) allowOnly(options, ["graph", "path", "game-index", "theme", "lang"], "svg --graph");
  else allowOnly(options, [...FIGURE_OPTIONS, ...LOOK_OPTIONS, "game-index", "numbers", "lang"], "svg");
  checkLanguage(options);
  const picture = /\.(png|gif)$/i.exec(options.output ?? "")?.[1]?.toLowerCase();
  if (picture) throw new CommandError(`This command writes SVG; name the output .svg, or use the ${picture} command.`);
  if (/\.(jpe?g|pdf)$/i.test(options.output ?? ""))
    throw new CommandError("This command writes SVG; name the output .svg.");
  const draw = (game: Game) =>
    options.graph
      ? withReview(game, (review) => drawGraph(review, game.path, options))
      : game.toSVG(stillOptions(figureOptionsOf(options)));
  return drawOnlyGame(names, options, (game) => plan.add([`${draw(game)}\n`]));
};

const check: Command = async (names, options, plan) => {
  allowOnly(options, ["json", "level"], "check");
  const { level = "note" } = options;
  if (level !== "note" && level !== "warning") throw new CommandError(`--level takes note or warning, not “${level}”.`);
  const found: (Diagnostic & { file: string })[] = [];
  await forEachRecord(
    names,
    options,
    (collection, file) => {
      for (const diagnostic of collection.diagnostics()) {
        if (level === "note" || diagnostic.severity === "warning") found.push({ file, ...diagnostic });
      }
    },
    (file, { code, message, line = 1 }) =>
      found.push({ file, code, message, game: null, line, column: 1, severity: "warning" }),
  );
  const lines = options.json ? JSON.stringify(found, null, 2).split("\n") : found.map(diagnosticLine);
  plan.add([lines.map((line) => `${printable(line)}\n`).join("")]);
  if (found.length) process.exitCode ||= EXIT_FOUND;
};

function propertiesToOmit({ omit = "" }: Options): string[] {
  const names = omit
    .toUpperCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const bad = names.find((name) => !/^[A-Z]+$/.test(name));
  if (bad) throw new CommandError(`--omit takes SGF property names, such as C,BL; not “${bad}”.`);
  return names;
}

/** `place` names the game, for the message about what `$$` text cannot hold. */
function diagramOf(game: Game, options: Options, place: string): string {
  const omissions = diagramOmissions(game, stillOptions(options));
  const list = omissions.map(({ kind, points }) => `${kind} at ${points.join(", ")}`);
  if (list.length) printError(`${place}left out, for want of a $$ symbol: ${list.join("; ")}.`);
  return game.toDiagram(stillOptions(options));
}

const merge: Command = async (names, options, plan) => {
  allowOnly(options, ["merge", "omit"], "convert --merge");
  const text = await merged(names, options, plan, propertiesToOmit(options));
  if (text) plan.add([text]);
};

const convert: Command = async (names, options, plan) => {
  if (options.merge) return merge(names, options, plan);
  const { to = "sgf", split } = options;
  if (to !== "sgf" && to !== "diagram") throw new CommandError(`--to takes sgf or diagram, not “${to}”.`);
  allowOnly(
    options,
    [
      "to",
      "split",
      ...(to === "sgf" ? (["omit", "strip-analysis", "strip-chat"] as const) : FIGURE_OPTIONS),
      "game-index",
    ],
    `convert --to ${to}`,
  );
  const omit = propertiesToOmit(options);
  const unwanted = { analysis: Boolean(options["strip-analysis"]), chat: Boolean(options["strip-chat"]) };
  const write = (collection: Collection, index: number) =>
    (unwanted.analysis || unwanted.chat) && !isOtherGame(collection, index)
      ? withGame(collection, index, {}, (game) => withReview(game, (review) => review.stripped(unwanted, omit)))
      : gameToSGF(collection, index, omit);
  const parts: string[] = [];
  await forEachRecord(names, options, (collection, name) => {
    const chosen = options["game-index"];
    const { length } = collection;
    let converted = 0;
    for (const index of chosen === undefined ? Array(length).keys() : [Number(chosen)]) {
      const place = `${name}: ${length > 1 ? `game ${index + 1}: ` : ""}`;
      try {
        const text =
          to === "sgf"
            ? write(collection, index)
            : withGame(collection, index, options, (game) => diagramOf(game, options, place));
        if (split) plan.addOwnFile(name, index, length, to === "sgf" ? ".sgf" : ".txt", text);
        else parts.push(to === "diagram" && parts.length ? `\n${text}` : text);
        converted++;
      } catch (error) {
        if (!(error instanceof SgfError)) throw error;
        fail(place + error.message);
      }
    }
    // `$$` text holds a whole game only if that game was a diagram, and all of it is drawn.
    const isWholeDiagram =
      collection.format === "diagram" && FIGURE_OPTIONS.every((option) => option === "coordinates" || !options[option]);
    if (converted === length && (to === "sgf" || isWholeDiagram)) plan.holdsAllOf(name);
    reportRepairs(collection, name, plan);
  });
  if (parts.length) plan.add(parts);
};

export const COMMANDS = new Map(Object.entries({ html, embed, svg, check, convert }));
