// The search library, kept in step with the current version of every game in the storage.

import { flushWrites, throttleWrites } from "../../core/scheduler.js";
import { describeSkipped } from "../../elements/library/notices.js";
import { createEmbeddedLibrary } from "../../search/embedded.js";
import type { OpenLibrary } from "../../search/library.js";
import type { Library, LibraryFile, Skipped, Work } from "../../search/types.js";
import { type GameChanges, isSame, withTriedMoves } from "../exported-page/changes.js";
import { parseOptions } from "../exported-page/language.js";
import { notifyOfFailures, showProgress } from "../exported-page/notices.js";
import { reader } from "./blob-slice.js";
import { t } from "./language.js";
import type { FileStorage, StoredFile } from "./storage.js";

const FILES_A_BATCH = 500;

/** By a game's index. One that could not be read has none. */
type Ids = (number | undefined)[];

type Indexed = {
  name: string;
  encoding: string | undefined;
  originalIds: Ids;
  count: number;
  order?: number[] | undefined;
  /** By key. Each is in the library beside its original, which searches then leave out. */
  changed: Map<number, { game: GameChanges; id: number | undefined }>;
};

/** Which game of a file it is now, and which of the whole list. */
export type Place = { file: StoredFile; index: number; rank: number };

/** `places` has the current games by id, and `outdated` the ids of the library's others. */
export type IndexedGames = { library: OpenLibrary; places: Map<number, Place>; outdated: number[] };

const defined = (ids: Ids) => ids.filter((id) => id !== undefined);

const allIds = ({ originalIds, changed }: Indexed) =>
  defined([...originalIds, ...[...changed.values()].map(({ id }) => id)]);

/** The files must differ in name. Gives the ids of each. */
async function addFiles(library: Library, files: LibraryFile[], work: Work = {}) {
  const { ids, skipped } = await library.addFiles(files, work);
  const idsByName = new Map(files.map(({ name }) => [name, [] as Ids]));
  if (files.length > 1) {
    for (const { id, name, index } of await library.entries(ids)) (idsByName.get(name) as Ids)[index] = id;
    return { ids: [...idsByName.values()], skipped };
  }
  // Asking for the entries of a large collection would take long.
  const gaps = new Set(skipped.map(({ index }) => index));
  const own: Ids = [];
  for (const id of ids) {
    while (gaps.has(own.length)) own.push(undefined);
    own.push(id);
  }
  return { ids: [own], skipped };
}

export class GameIndex {
  readonly #storage: FileStorage;
  readonly #library = createEmbeddedLibrary();
  readonly #indexed = new Map<StoredFile, Indexed>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(storage: FileStorage) {
    this.#storage = storage;
    storage.addEventListener(
      "change",
      throttleWrites(() => this.#inTurn((library) => this.#update(library)), 500),
    );
  }

  /** Changes take turns, so that none finds a file half added. */
  #inTurn<T>(change: (library: OpenLibrary) => Promise<T>): Promise<T> {
    const turn = this.#queue.then(async () => change(await this.#library));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** How many games a file has; none until it is indexed. */
  countOf(file: StoredFile): number {
    return file.changes.order?.length ?? this.#indexed.get(file)?.count ?? 0;
  }

  /** Puts those that have a game into the storage. */
  add(files: StoredFile[], work: Work): Promise<Skipped[]> {
    return this.#inTurn(async (library) => {
      const skipped = await this.#addOriginals(library, files, work);
      const readable = files.filter((file) => this.countOf(file));
      if (readable.length) await this.#storage.add(readable);
      return skipped;
    });
  }

  /** Lends the library, once it has every change made so far. Later changes wait until `use` is done. */
  withCurrent<T>(use: (games: IndexedGames) => Promise<T>): Promise<T> {
    flushWrites();
    return this.#inTurn(async (library) => {
      await this.#update(library);
      const places = new Map<number, Place>();
      const outdated: number[] = [];
      for (const file of this.#storage.files) {
        const indexed = this.#indexed.get(file);
        const keys = indexed ? (indexed.order ?? [...indexed.originalIds.keys()]) : [];
        for (const [index, key] of keys.entries()) {
          const id = (indexed?.changed.get(key) ?? { id: indexed?.originalIds[key] }).id;
          if (id !== undefined) places.set(id, { file, index, rank: places.size });
        }
      }
      for (const indexed of this.#indexed.values())
        for (const id of allIds(indexed)) if (!places.has(id)) outdated.push(id);
      return use({ library, places, outdated });
    });
  }

  async #update(library: Library): Promise<void> {
    const { files } = this.#storage;
    const open = new Set(files);
    const stale = [...this.#indexed].filter(
      ([file, { name, encoding }]) => !open.has(file) || name !== file.name || encoding !== file.changes.encoding,
    );
    for (const [file] of stale) this.#indexed.delete(file);
    if (stale.length) await library.remove(stale.flatMap(([, indexed]) => allIds(indexed)));

    const missing = files.filter((file) => !this.#indexed.has(file));
    const skipped: Skipped[][] = [];
    for (let start = 0; start < missing.length; start += FILES_A_BATCH) {
      const batch = missing.slice(start, start + FILES_A_BATCH);
      const onProgress = (done: number, total: number) =>
        showProgress(t("libraryOpening"), (start + (batch.length * done) / total) / missing.length);
      skipped.push(await this.#addOriginals(library, batch, { onProgress }));
    }
    if (missing.length) showProgress();
    notifyOfFailures(
      skipped
        .flat()
        .filter(({ index }) => index === null)
        .map((one) => describeSkipped(t, one)),
    );
    for (const file of files) await this.#updateChanged(library, file);
  }

  async #addOriginals(library: Library, files: StoredFile[], work: Work): Promise<Skipped[]> {
    const bytesOf = reader();
    const names = files.map(({ name, changes }) => ({ name, encoding: changes.encoding }));
    const inputs = files.map(async ({ name, content, isText, changes }) => ({
      name,
      ...parseOptions(isText ? "utf-8" : changes.encoding),
      input: await bytesOf(content),
    }));
    const { ids, skipped } = await addFiles(library, await Promise.all(inputs), work);
    for (const [at, file] of files.entries()) {
      const originalIds = ids[at] ?? [];
      const count = defined(originalIds).length;
      this.#indexed.set(file, { ...names[at], originalIds, count, changed: new Map() } as Indexed);
    }
    return skipped;
  }

  async #updateChanged(library: Library, file: StoredFile): Promise<void> {
    const indexed = this.#indexed.get(file) as Indexed;
    const { changed, originalIds, name } = indexed;
    const { games = {}, order } = file.changes;
    indexed.order = order;
    const stale = [...changed].filter(([key, { game }]) => !isSame(game, games[key]));
    for (const [key] of stale) changed.delete(key);
    if (stale.length) await library.remove(defined(stale.map(([, { id }]) => id)));

    const missing = Object.entries(games).filter(([key]) => !changed.has(Number(key)));
    if (!missing.length) return;
    let input = "";
    for (const [key, { sgf, tried }] of missing)
      input += withTriedMoves(sgf ?? (await library.toSGF([originalIds[Number(key)] as number])), tried);
    const [ids] = (await addFiles(library, [{ name, input }])).ids;
    for (const [at, [key, game]] of missing.entries()) changed.set(Number(key), { game, id: ids?.[at] });
  }
}
