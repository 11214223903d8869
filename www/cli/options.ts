import { parseArgs } from "node:util";
import { asStudyMode, type StudyMode } from "../apps/exported-page/page-format.js";
import { BUILT_IN_BY_TAG, lookUp } from "../core/languages/tags.js";
import { nameMeantBy, suggestion } from "../elements/mistakes.js";
import { CommandError } from "./usage.js";

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const OPTIONS = {
  output: { ...text, short: "o" },
  force: flag,
  encoding: text,
  "game-index": text,
  move: text,
  path: text,
  moves: text,
  crop: text,
  coordinates: flag,
  "coordinate-style": text,
  orientation: text,
  numbers: text,
  theme: text,
  lang: text,
  id: text,
  src: text,
  mode: text,
  shuffle: flag,
  vary: flag,
  width: text,
  delay: text,
  font: text,
  json: flag,
  level: text,
  to: text,
  split: flag,
  merge: flag,
  omit: text,
  "strip-analysis": flag,
  "strip-chat": flag,
  graph: flag,
  pattern: text,
  "fixed-colors": flag,
  variations: flag,
  library: flag,
  title: text,
  network: text,
  visits: text,
  threads: text,
  replace: flag,
  katago: text,
  config: text,
  timeout: text,
  player: text,
  text,
  "date-from": text,
  "date-to": text,
  help: { ...flag, short: "h" },
  version: { ...flag, short: "v" },
} as const;

export type Options = ReturnType<typeof readArguments>["values"];

export function readArguments(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const cause = (error as Error).message.split(/\.\s/)[0]?.replace("is ambiguous", "is missing");
    const unknown = /^Unknown option '--(.+)'/.exec(cause ?? "")?.[1];
    const meant = unknown && nameMeantBy(unknown, Object.keys(OPTIONS));
    throw new CommandError(`${cause}.${meant ? ` Did you mean --${meant}?` : ""} See sgf-viewer --help.`);
  }
}

/** An option that would do nothing is a mistake worth hearing about. */
export function allowOnly(options: Options, names: (keyof Options)[], command: string): void {
  const allowed: string[] = ["output", "force", "encoding", ...names];
  const stray = Object.keys(options).find((name) => !allowed.includes(name));
  if (stray) throw new CommandError(`--${stray} does not go with ${command}.`);
}

/** No page is there to register another. */
export function checkLanguage({ lang = "en" }: Options): void {
  if (/^en(\b|_)/i.test(lang) || lookUp(BUILT_IN_BY_TAG, lang)) return;
  throw new CommandError(`--lang takes en, ${[...new Set(BUILT_IN_BY_TAG.values())].join(", ")}; not “${lang}”.`);
}

/** The options, with the names that a figure's have. */
export function figureOptionsOf(options: Options) {
  return { ...options, coordinateStyle: options["coordinate-style"] };
}

export function modeOf({ mode = "view" }: Options): StudyMode | undefined {
  if (mode === "view" || asStudyMode(mode)) return asStudyMode(mode);
  throw new CommandError(
    `--mode takes view, problem or guess, not “${mode}”.${suggestion(mode, ["view", "problem", "guess"])}`,
  );
}
