// `sgf-viewer analyze`: reviews games, with our engine or the user's KataGo.
import { statSync } from "node:fs";
import { join, parse as parsePath } from "node:path";
import { gameToSGF, isOtherGame } from "../core/collection.js";
import { SgfError } from "../core/error.js";
import { withOutsideText } from "../core/outside-text.js";
import { parseSync } from "../core/parse.js";
import type { Collection } from "../core/types.js";
import { TeamEngine } from "../engine/engine.js";
import { readNetwork } from "../engine/network.js";
import { node, withPathOpened } from "../engine/node.js";
import { REVIEW_VISITS } from "../engine/review.js";
import type { Team } from "../engine/team.js";
import type { Engine } from "../engine/types.js";
import { startWorkers } from "../engine/workers.js";
import { read } from "./inputs.js";
import { startKataGo } from "./katago.js";
import { allowOnly, type Options } from "./options.js";
import { Plan } from "./plan.js";
import { reportRepairs } from "./repairs.js";
import { EXIT_FAILED, fromSystem, printable, printError, showProgress } from "./terminal.js";
import { CommandError } from "./usage.js";

const KATAGO_THREADS = 8;
const TIMEOUT_SECONDS = 60;
/** These errors are of one game. Any other stops the engine. */
const OF_ONE_GAME = ["unsupported-game", "too-large", "no-game"];

function countOf(options: Options, name: "visits" | "threads" | "timeout", most: number): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new CommandError(`--${name} takes a whole number from 1 to ${most}, not “${text}”.`);
}

async function startTeam(options: Options): Promise<Team> {
  const { network, katago: path, config } = options;
  if (!network) throw new CommandError("analyze needs --network FILE, one of KataGo’s. See katagotraining.org.");
  const threads = countOf(options, "threads", 64);
  try {
    const file = await withPathOpened(network);
    if (path === undefined) return await startWorkers(node, await readNetwork(file, {}), { threads });
  } catch (error) {
    throw new CommandError(fromSystem(error).message);
  }
  if (!path) throw new CommandError("--katago needs the path of the program.");
  const timeoutSeconds = countOf(options, "timeout", 86_400) ?? TIMEOUT_SECONDS;
  return startKataGo({ path, network, config, threads: threads ?? KATAGO_THREADS, timeoutSeconds });
}

/** Each output with its inputs. Several go into a folder, unless the output is named as a record. */
function outputsOf(names: string[], { output }: Options): [output: string | undefined, names: string[]][] {
  if (!output || output === "-") return [[undefined, names]];
  const status = statSync(output, { throwIfNoEntry: false });
  const isFolder = status
    ? status.isDirectory()
    : output.endsWith("/") || (names.length > 1 && !/\.sgf$/i.test(output));
  if (!isFolder) return [[output, names]];
  const taken = new Set<string>();
  return names.map((name) => {
    const stem = name === "-" ? "game" : parsePath(name).name;
    let file = `${stem}.sgf`;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem}_${copy}.sgf`;
    taken.add(file.toLowerCase());
    return [join(output, file), [name]];
  });
}

class Run {
  /** What stopped the engine. The games after it are written as they came. */
  failure: Error | undefined;
  hasSkipped = false;
  reviewed = 0;
  readonly #engine: Engine;
  readonly #options: { visits: number; replace: boolean };

  constructor(engine: Engine, options: { visits: number; replace: boolean }) {
    this.#engine = engine;
    this.#options = options;
  }

  skip(name: string, error: Error): void {
    printError(`${name}: ${error.message}`);
    this.hasSkipped = true;
  }

  async #game(collection: Collection, index: number, name: string): Promise<string | undefined> {
    if (this.failure || isOtherGame(collection, index)) return undefined;
    try {
      using game = collection.game(index);
      const onProgress = (done: number, total: number) =>
        showProgress(`${printable(name)}: ${Math.floor((done / total) * 100)}%`);
      const sgf = await this.#engine.review(game, { ...this.#options, onProgress });
      const isKept = !this.#options.replace && (await game.analysis()).length > 0;
      printError(
        `${name}: ${isKept ? "has a review already, which was only completed; --replace would replace it" : "reviewed"}`,
      );
      this.reviewed++;
      return sgf;
    } catch (error) {
      if (error instanceof SgfError && OF_ONE_GAME.includes(error.code)) this.skip(name, error);
      else this.failure ??= error as Error;
      return undefined;
    }
  }

  async file(collection: Collection, name: string): Promise<string> {
    const games = [];
    for (let index = 0; index < collection.length; index++) {
      const reviewed = await this.#game(collection, index, collection.length > 1 ? `${name} #${index + 1}` : name);
      games.push({ index, sgf: reviewed ?? gameToSGF(collection, index) });
    }
    return withOutsideText(collection, games);
  }
}

export async function analyze(names: string[], options: Options): Promise<void> {
  const forKataGo = options.katago === undefined ? [] : (["katago", "config", "timeout"] as const);
  allowOnly(options, ["network", "visits", "threads", "replace", ...forKataGo], "analyze");
  const visits = countOf(options, "visits", 1e6) ?? REVIEW_VISITS;
  const outputs = outputsOf(names, options);
  const planFor = (output: string | undefined) => new Plan(names, { ...options, output });
  // An output that would be refused is refused before the work.
  for (const [output, inputs] of outputs) {
    const plan = planFor(output);
    for (const name of inputs) plan.holdsAllOf(name);
    plan.add([]);
    plan.check();
  }
  const engine = new TeamEngine(await startTeam(options));
  const run = new Run(engine, { visits, replace: Boolean(options.replace) });
  const interrupt = () => {
    run.failure ??= new CommandError("Interrupted.");
    engine.free();
  };
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    for (const [output, inputs] of outputs) {
      const plan = planFor(output);
      const before = run.reviewed;
      const parts: string[] = [];
      for (const name of inputs) {
        try {
          using collection = parseSync(await read(name), { encoding: options.encoding ?? "" });
          reportRepairs(collection, name, plan);
          parts.push(await run.file(collection, name));
          plan.holdsAllOf(name);
        } catch (error) {
          run.skip(name, fromSystem(error));
        }
      }
      plan.add(parts);
      if (run.reviewed > before) await plan.carryOut();
      if (run.failure) break;
    }
  } finally {
    engine.free();
  }
  if (run.hasSkipped) process.exitCode = EXIT_FAILED;
  const kept = run.reviewed ? ` The games that were done (${run.reviewed}) have been written.` : "";
  if (run.failure) throw new CommandError(run.failure.message + kept);
}
