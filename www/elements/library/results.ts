// Asking the games what a state shows.
import type { Continuation, Hit, Query, Work } from "../../search/types.js";
import type { Contents } from "./source.js";
import { emptyPosition, isSame, type LibraryState, type QueryPosition } from "./state.js";

export type Results = { contents: Contents; query: Query; hits: Hit[]; continuations: Continuation[]; total: number };

const SAMPLED_GAMES = 7;
const USUAL_SIZE = { width: 19, height: 19 };

export async function queryOf({ library }: Contents, state: LibraryState): Promise<Query> {
  const { text, player, dateFrom, dateTo, position, swapColors, variations } = state;
  const details = { text, player, dateFrom, dateTo };
  return position
    ? { ...details, pattern: await library.patternOfPosition(position), swapColors, variations }
    : details;
}

async function sorted({ library, rankOf }: Contents, hits: Hit[], { sort, isDescending }: LibraryState) {
  if (rankOf) hits.sort((one, other) => rankOf(one.id) - rankOf(other.id));
  if (!sort) return isDescending ? hits.reverse() : hits;
  const byId: Hit[] = [];
  for (const hit of hits) byId[hit.id] = hit;
  const ids = hits.map(({ id }) => id);
  return (await library.sort(ids, sort, { descending: isDescending })).map((id) => byId[id] as Hit);
}

export async function find(contents: Contents, state: LibraryState, work: Work): Promise<Results> {
  const { library } = contents;
  const query = await queryOf(contents, state);
  const exclude = contents.excluded(Boolean(state.position));
  const { hits, continuations } = await library.explore({ ...query, exclude }, work);
  const total = library.length - exclude.length;
  return { contents, query, hits: await sorted(contents, hits, state), continuations, total };
}

/** Where exploring starts: an empty board of the first listed game's size, and the games' first moves on it. */
export async function openings({ contents, hits }: Results, state: LibraryState, work: Work) {
  const { library } = contents;
  // The board is the commonest among a few of the games.
  const boards: QueryPosition[] = [];
  for (let at = 0; at < hits.length; at += Math.ceil(hits.length / SAMPLED_GAMES)) {
    using game = await library.game((hits[at] as Hit).id);
    boards.push(emptyPosition(game));
  }
  const count = (board: QueryPosition) => boards.filter((other) => isSame(board, other)).length;
  const position = [...boards].sort((one, other) => count(other) - count(one))[0] ?? emptyPosition(USUAL_SIZE);
  const query = await queryOf(contents, { ...state, position });
  const { continuations } = await library.explore({ ...query, exclude: contents.excluded(true) }, work);
  return { position, continuations };
}
