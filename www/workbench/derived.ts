// Records that were made from the library's own games, which a search must not count a second time.
import type { Library } from "../search/types.js";
import type { Archive, Source } from "./archive.js";

export function copyOf(archive: Archive, { id }: Source, game: number): Source | undefined {
  return [...archive.sources.values()].find(({ memory }) => memory.copyOf?.id === id && memory.copyOf.game === game);
}

/** A game that was skipped has no id, so those after it come earlier among the ids. */
async function idOfGame(library: Library, { gameIds }: Source, game: number): Promise<number | undefined> {
  for (let at = Math.min(game, gameIds.length - 1); at >= 0; at--) {
    const [entry] = await library.entries(gameIds.slice(at, at + 1));
    if (entry && entry.index <= game) return entry.index === game ? entry.id : undefined;
  }
  return undefined;
}

/** A copy stands in for its game: this gives the game's id by the copy's. */
export async function replacedGames(archive: Archive, library: Library): Promise<Map<number, number>> {
  const [sources, replaced] = [[...archive.sources.values()], new Map<number, number>()];
  for (const { memory, gameIds } of sources.filter(({ memory }) => memory.copyOf)) {
    const original = sources.find(({ id }) => id === memory.copyOf?.id);
    const id = original && (await idOfGame(library, original, memory.copyOf?.game ?? 0));
    if (id !== undefined && gameIds[0] !== undefined) replaced.set(gameIds[0], id);
  }
  return replaced;
}

export function openingTreeIds(archive: Archive): number[] {
  return [...archive.sources.values()].flatMap(({ memory, gameIds }) => (memory.isOpeningTree ? gameIds : []));
}
