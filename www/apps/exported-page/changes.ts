// What a reader has changed in a file. The file and its changes together are the one current version of each game.
// A `Changes` is never modified, so one that is the same object is the same version.
import { type CollectionView, gameToSGF } from "../../core/collection.js";
import { DISPOSE } from "../../core/disposable.js";
import { toMarkedSGF } from "../../core/game.js";
import { withOutsideText } from "../../core/outside-text.js";
import { parseSync } from "../../core/parse.js";
import type { Collection, Game, Point } from "../../core/types.js";
import { translatorAt } from "../../ui/languages/index.js";

export type TriedMove = { path: string; point: Point | null };

export type GameChanges = {
  /** The game's text, in place of the file's. */
  sgf?: string;
  /** Set if `sgf` is no edit, but the game read in this charset. */
  encoding?: string;
  /** In the order in which they were tried. */
  tried?: TriedMove[];
};

/** A game's key is its index in the file as it came. That of an added game is negative. */
export type Changes = {
  /** The charset chosen for the file. */
  encoding?: string;
  /** The games' keys, once a game has been added, removed or moved. */
  order?: number[];
  games?: Record<number, GameChanges>;
  /** What lay outside the games of the files that were added to this one. */
  addedText?: string;
};

export const isSame = (one: unknown, other: unknown) => one === other || JSON.stringify(one) === JSON.stringify(other);

export const keyAt = ({ order }: Changes, index: number) => (order ? (order[index] ?? Number.NaN) : index);

/** Negative if the game is not there. */
export const indexOfKey = ({ order }: Changes, key: number) => order?.indexOf(key) ?? key;

export const gameAt = (changes: Changes, index: number): GameChanges => changes.games?.[keyAt(changes, index)] ?? {};

export const isEdited = ({ sgf, encoding }: GameChanges) => Boolean(sgf && !encoding);

export function someGame({ games = {} }: Changes, test: (game: GameChanges) => unknown): boolean {
  return Object.values(games).some(test);
}

export const hasEdits = (changes: Changes) => Boolean(changes.order) || someGame(changes, isEdited);

export const hasWork = (changes: Changes) => hasEdits(changes) || someGame(changes, ({ tried }) => tried);

/** Puts these games' changes in place of those that they had. */
export function withGames(changes: Changes, games: Record<number, GameChanges>): Changes {
  const all = Object.entries({ ...changes.games, ...games });
  return { ...changes, games: Object.fromEntries(all.filter(([, { sgf, tried }]) => sgf || tried)) };
}

/** Both sides' changes since `base`; or nothing, if they changed the same game, or one changed more than games. */
export function merge(base: Changes, ours: Changes, theirs: Changes): Changes | undefined {
  if (isSame(ours, base) || isSame(ours, theirs)) return theirs;
  if (isSame(theirs, base)) return ours;
  if ([ours, theirs].some(({ order, encoding }) => !isSame([order, encoding], [base.order, base.encoding]))) return;
  const games: Record<number, GameChanges> = {};
  for (const key of Object.keys({ ...base.games, ...ours.games }).map(Number)) {
    const [before, our, their] = [base, ours, theirs].map((changes) => changes.games?.[key]);
    if (isSame(our, before)) continue;
    if (!isSame(their, before) && !isSame(their, our)) return;
    games[key] = our ?? {};
  }
  return withGames(theirs, games);
}

/** The moves tried since `before`, by the game's key; or nothing, if anything else has changed. */
export function triedSince(before: Changes, after: Changes): Map<number, TriedMove[]> | undefined {
  const added = new Map<number, TriedMove[]>();
  const without: Record<number, GameChanges> = {};
  for (const [key, game] of Object.entries(after.games ?? {})) {
    const known = before.games?.[Number(key)]?.tried?.length ?? 0;
    if (!game.tried || game.tried.length <= known) continue;
    added.set(Number(key), game.tried.slice(known));
    without[Number(key)] = { ...game, tried: known ? game.tried.slice(0, known) : undefined };
  }
  return isSame(withGames(after, without), withGames(before, {})) ? added : undefined;
}

function parentPath(path: string): string {
  const steps = path.split("_").map(Number);
  const last = steps.pop() ?? 0;
  return (last ? [...steps, last - 1] : steps.slice(0, -1)).join("_");
}

/** Gives the moves with the paths that they have now, which differ if others have been tried at the same places. */
export function replay(game: Game, tried: TriedMove[]): TriedMove[] {
  const paths = new Map<string, string>();
  return tried.flatMap(({ path, point }) => {
    const parent = parentPath(path);
    if (!game.goTo(paths.get(parent) ?? parent) || !game.play(point)) return [];
    paths.set(path, game.path);
    return { path: game.path, point };
  });
}

/** Both lists of moves tried in one game, as one. */
export function joinTried(sgf: string, first: TriedMove[], second: TriedMove[]): TriedMove[] {
  using collection = parseSync(sgf);
  using game = collection.game();
  const all = [...replay(game, first), ...replay(game, second)];
  return [...new Map(all.map((move) => [move.path, move])).values()];
}

/** Marks tried moves that would otherwise pass for more of the record. */
export const markedText = (game: Game) => toMarkedSGF(game, translatorAt(document.body)("recordEnded"));

export function withTriedMoves(sgf: string, tried: TriedMove[] | undefined, write = markedText): string {
  if (!tried) return sgf;
  using collection = parseSync(sgf);
  using game = collection.game();
  replay(game, tried);
  return write(game);
}

/** The current games. Their tried moves are left out for a viewer to replay, or for an editor written in. */
export function currentGames(original: Collection, changes: Changes, isForEditor: boolean): CollectionView {
  const length = changes.order?.length ?? original.length;
  const parsed = new Map<number, Collection>();

  function locate(index = 0): [Collection, number] {
    const key = keyAt(changes, index);
    const { sgf, tried } = gameAt(changes, index);
    if (!sgf && !(isForEditor && tried)) return [original, key];
    if (!parsed.has(key)) {
      const text = sgf ?? gameToSGF(original, key);
      parsed.set(key, parseSync(isForEditor ? withTriedMoves(text, tried, (game) => game.toSGF()) : text));
    }
    return [parsed.get(key) as Collection, 0];
  }

  const at =
    <T>(use: (collection: Collection, index: number) => T) =>
    (index?: number) =>
      use(...locate(index));
  return {
    original,
    locate,
    length,
    format: original.format,
    encoding: original.encoding,
    game: at((collection, index) => collection.game(index)),
    info: at((collection, index) => collection.info(index)),
    diagnostics: at((collection, index) => collection.diagnostics(index)),
    toSGF: () => Array.from({ length }, (_, index) => gameToSGF(...locate(index))).join(""),
    free() {},
    [DISPOSE]() {},
  };
}

/** The whole file, with the text outside its games. */
export function currentText(original: Collection, changes: Changes): string {
  const keys = changes.order ?? Array.from({ length: original.length }, (_, index) => index);
  const games = keys.map((key) => {
    const { sgf = gameToSGF(original, key), tried } = changes.games?.[key] ?? {};
    return { index: key, sgf: withTriedMoves(sgf, tried) };
  });
  return withOutsideText(original, games, changes.addedText);
}
