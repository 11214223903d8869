// Counting. The game may come from any entry or script, so only its public members are read.
import type { CountHandle } from "#wasm/sgf_editor.js";
import { badArgument, toPoint } from "../arguments.js";
import type { Color, Game, GameInfo, Point, Position, Suggested } from "../types.js";
import { modules } from "../wasm/modules.js";

export type RuleSetName =
  "Japanese" | "Korean" | "Chinese" | "AGA" | "NZ" | "Ing" | "Tromp-Taylor" | "Stone scoring" | "Ancient territory";

export type CountOptions = {
  /** Every dead stone. Without it, they are guessed. */
  dead?: Point[];
  /** By default the record's, else Japanese. */
  rules?: Suggested<RuleSetName>;
  /** In points. By default the record's, else 0. */
  komi?: number;
};

export type Tally = {
  /** With the points under dead stones. */
  territory: Point[];
  /** Those taken in play, and the other side's dead stones. They score only by territory. */
  prisoners: number;
  /** Those that live. They score only by area. */
  stones: number;
  /** Two points for each group, where the rules take them off the score. */
  tax?: number;
  /** White's includes the komi and the handicap compensation. */
  score: number;
};

export type Count = {
  /** As given, or else guessed, the same each time. */
  dead: Point[];
  black: Tally;
  white: Tally;
  /** The points that hold no living stone and count for no one. */
  neutral: Point[];
  /** Open borders, and groups whose fate is not clear. While there are any, the result is in doubt. */
  unsettled: Point[];
  rules: string;
  /** What the record says of its rules, if they are not known. The count is then by Japanese rules. */
  unknownRules?: string;
  method: "territory" | "area";
  komi: number;
  /** For White. It is negative if the handicap stones are White's. */
  handicapCompensation: number;
  /** Who gets half a point for passing first, where the rules have a button. */
  button?: Color;
  /** As SGF writes it: `B+3.5`, `W+12` or `0`. */
  result: string;
};

type Snapshot = { width: number; height: number; position: Position; info: GameInfo; options: CountOptions };

/** The moves, which show who has the handicap and who passed first. */
type Course = { sgf: string; path: string };

function courseOf(game: Game): Course {
  return { sgf: game.toSGF({ omit: ["C"] }), path: game.path };
}

/** All that a count depends on, checked and copied, since the caller may go on while the wasm loads. */
function snapshot(game: Game, options: CountOptions = {}): Snapshot {
  const position = game?.position;
  if (!position?.stones) badArgument("game", "a game, such as `collection.game(0)`");
  if (typeof options !== "object" || !options || Array.isArray(options)) badArgument("options", "an object");
  const { dead, rules, komi } = options;
  if (dead != null && !Array.isArray(dead)) badArgument("dead", "an array of points");
  if (rules != null && typeof rules !== "string") badArgument("rules", "the name of a rule set");
  if (komi != null && typeof komi !== "number") badArgument("komi", "a number");
  const { width, height, info } = game;
  return {
    width,
    height,
    position,
    info,
    options: { dead: dead ? Array.from(dead, toPoint) : undefined, rules, komi },
  };
}

/** `use` also gets the dead stones that were given, each once. */
function withMarks<T>(
  { width, height, position, options: { dead } }: Snapshot,
  use: (handle: CountHandle, dead?: Point[]) => T,
): T {
  const held = modules.editor.hold((wasm) => new wasm.CountHandle(width, height, position.stones, Boolean(dead)));
  try {
    return held.use((handle) =>
      use(
        handle,
        dead?.filter(({ x, y }) => handle.markDead(x, y)),
      ),
    );
  } finally {
    held.free();
  }
}

function countOf(taken: Snapshot, { sgf, path }: Course): Count {
  const { black, white } = taken.position.captures;
  return withMarks(taken, (handle, dead) => {
    const counted = handle.count(taken.info, taken.options, black, white, sgf, path);
    return { ...counted, dead: dead ?? counted.dead };
  });
}

/** Counts the position at the cursor, which stays where it is. */
export async function count(game: Game, options?: CountOptions): Promise<Count> {
  const taken = snapshot(game, options);
  const course = courseOf(game);
  await modules.editor.start();
  return countOf(taken, course);
}

/** As `count`, once the wasm has loaded. */
export function countNow(game: Game, options?: CountOptions): Count {
  return countOf(snapshot(game, options), courseOf(game));
}

/** `dead`, with the group on `point` marked the other way. Where there is no stone, nothing changes. */
export function toggledDead(game: Game, dead: Point[], point: Point): Point[] {
  const { x, y } = toPoint(point);
  return withMarks(snapshot(game, { dead }), (handle) => handle.toggled(x, y));
}
