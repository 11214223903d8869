// The public `Library`: checks arguments, keeps calls in order, and builds long results a slice at a time.

import type { HitColumns, PatternBoard } from "#wasm/sgf_search.js";
import { badArgument, toPoint, toText } from "../core/arguments.js";
import { DISPOSE } from "../core/disposable.js";
import { asSgfError, SgfError } from "../core/error.js";
import { parse } from "../core/parse.js";
import { abortError, inBatches, isSliceOver, nextSlice } from "../core/scheduler.js";
import type { Color, Game, Input, ParseOptions, Point } from "../core/types.js";
import type { Argument, Connection, Method, Result } from "./connection.js";
import { type PlainQuery, type PreparedFile, type SkippedPart, toError, toFailure } from "./plain.js";
import { batchesOf, buffersOf, prepareFile, sizeOf } from "./prepare-files.js";
import type {
  Entry,
  Hit,
  Library,
  LibraryFile,
  OpeningTreeOptions,
  Query,
  SearchResult,
  Skipped,
  SortColumn,
  Work,
} from "./types.js";

/** How many are asked for, or made, between looks at the clock. */
const RUN = { games: 200, objects: 2000 };

const MOST_ID = 2 ** 31 - 1;

function toIds(ids: number[]): Uint32Array {
  if (!Array.isArray(ids) && !ArrayBuffer.isView(ids)) badArgument("ids", "an array of numbers");
  const bad = ids.findIndex((id) => !isId(id));
  if (bad >= 0) throw new SgfError("no-game", `The library has no game with the id ${toText(ids[bad], "An id")}.`);
  return new Uint32Array(ids);
}

const isId = (id: number) => Number.isInteger(id) && id >= 0 && id <= MOST_ID;

function toCount(value: number, name: string): number {
  return isId(value) ? value : badArgument(name, "a whole number from 0");
}

function toWork(options: Work): Work {
  if (typeof options !== "object" || !options) badArgument("options", "an object");
  const { signal, onProgress } = options;
  if (signal && typeof signal.addEventListener !== "function") badArgument("signal", "an AbortSignal");
  if (onProgress && typeof onProgress !== "function") badArgument("onProgress", "a function");
  return { signal, onProgress };
}

function toPlainQuery(query: Query): PlainQuery {
  if (typeof query !== "object" || !query) badArgument("A query", "an object, such as { pattern }");
  const text = (name: keyof Query) => toText(query[name] ?? "", name);
  return {
    pattern: text("pattern").trim() ? text("pattern") : undefined,
    swapColors: Boolean(query.swapColors ?? true),
    variations: Boolean(query.variations),
    text: text("text"),
    player: text("player"),
    dateFrom: text("dateFrom"),
    dateTo: text("dateTo"),
    exclude: toIds(query.exclude ?? []),
  };
}

function addHits(columns: HitColumns, start: number, end: number, hits: Hit[]): void {
  const { id, depth, moveNumber, matchIndex, matches } = columns;
  // Every column is as long as `id`, or else empty.
  for (let at = start; at < end; at++) {
    const path = String(depth[at]);
    if (!matches.length) hits.push({ id: id[at], moveNumber: moveNumber[at], path } as Hit);
    else hits.push({ id: id[at], moveNumber: moveNumber[at], path, match: matches[matchIndex[at] as number] } as Hit);
  }
}

/** Fires `change` when games have been added or removed. What is not in `Library` is for `<sgf-library>`. */
export class OpenLibrary extends EventTarget implements Library {
  readonly #connection: Connection;
  #length = 0;
  /** Settles when the last call that takes a turn is over. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(connection: Connection) {
    super();
    this.#connection = connection;
  }

  get length(): number {
    return this.#length;
  }

  async #call<M extends Method>(
    method: M,
    argument: Argument<M>,
    work: Work = {},
    files: PreparedFile[] = [],
  ): Promise<Result<M>> {
    if (work.signal?.aborted) throw abortError();
    const result = await this.#connection.call(method, argument, work, buffersOf(files));
    // A worker may finish before it hears of the cancelling.
    if (work.signal?.aborted) throw abortError();
    return result;
  }

  /** A call that is cancelled while it waits does not wait any longer. */
  #inTurn<T>({ signal }: Work, task: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(abortError());
      if (signal?.aborted) return giveUp();
      signal?.addEventListener("abort", giveUp);
      this.#queue = this.#queue.then(() => {
        signal?.removeEventListener("abort", giveUp);
        return signal?.aborted ? undefined : task().then(resolve, reject);
      });
    });
  }

  /** Adds all that `stage` indexes, or nothing if it throws. */
  #adding(work: Work, stage: () => Promise<SkippedPart[]>): Promise<{ ids: number[]; skipped: Skipped[] }> {
    return this.#inTurn(work, async () => {
      const skipped: Skipped[] = [];
      try {
        const parts = await stage();
        await inBatches(parts.length, RUN.games, work, (start, end) =>
          skipped.push(...parts.slice(start, end).map((part) => ({ ...part, error: toError(part.error) }))),
        );
        if (work.signal?.aborted) throw abortError();
      } catch (error) {
        // If the engine is gone too, the first error says why.
        await this.#call("discard", undefined).catch(asSgfError);
        throw error;
      }
      const { first, end, length } = await this.#call("commit", undefined);
      this.#length = length;
      this.dispatchEvent(new Event("change"));
      return { ids: Array.from({ length: end - first }, (_, index) => first + index), skipped };
    });
  }

  async add(input: Input | Blob, options: ParseOptions & Work & { name?: string } = {}) {
    const work = toWork(options);
    const { ids, skipped } = await this.#adding(work, async () => {
      const file = await prepareFile(input, options, this.#connection.isRemote, work);
      return this.#call("stage", file, work, [file]);
    });
    return { ids, skipped: skipped.map(({ index, error }) => ({ index: index ?? 0, error })) };
  }

  async addFiles(files: Iterable<LibraryFile>, options: Work = {}) {
    const work = toWork(options);
    const list = typeof files?.[Symbol.iterator] === "function" ? [...files] : undefined;
    if (!list?.every((file) => typeof file === "object" && file)) badArgument("files", "a list of { name, input }");
    const bytesIn = (some: LibraryFile[]) => some.reduce((sum, { input }) => sum + sizeOf(input), 0);
    return this.#adding(work, async () => {
      const total = bytesIn(list);
      const skipped: SkippedPart[][] = [];
      let before = 0;
      for (const batch of batchesOf(list)) {
        const share = bytesIn(batch);
        const onProgress = (done: number, of: number) =>
          work.onProgress?.(before + Math.floor(of && (share * done) / of), total);
        skipped.push(await this.#stageBatch(batch, { ...work, onProgress }));
        before += share;
      }
      return skipped.flat();
    });
  }

  async #stageBatch(batch: LibraryFile[], work: Work): Promise<SkippedPart[]> {
    const files: PreparedFile[] = [];
    const refused: SkippedPart[] = [];
    for (const file of batch) {
      if (isSliceOver()) await nextSlice(work);
      try {
        const prepared = await prepareFile(file.input, file, this.#connection.isRemote, work);
        files.push({ ...prepared, sorted: Boolean(file.sorted) });
      } catch (error) {
        refused.push({ name: toText(file.name ?? "", "name"), index: null, error: toFailure(error) });
      }
    }
    return refused.concat(await this.#call("stageFiles", files, work, files));
  }

  async remove(ids: number[]): Promise<void> {
    const known = toIds(Array.isArray(ids) ? ids.filter(isId) : ids);
    await this.#inTurn({}, () =>
      inBatches(known.length || 1, RUN.objects, {}, async (start, end) => {
        this.#length = await this.#call("remove", known.slice(start, end));
      }),
    );
    this.dispatchEvent(new Event("change"));
  }

  async entries(ids: number[]): Promise<Entry[]> {
    const known = toIds(ids);
    const entries: Entry[] = [];
    await inBatches(known.length || 1, RUN.games, {}, async (start, end) =>
      entries.push(...(await this.#call("entries", known.slice(start, end)))),
    );
    return entries;
  }

  async game(id: number): Promise<Game> {
    const collection = await parse(await this.toSGF([id]), { format: "sgf" });
    try {
      return collection.game();
    } finally {
      collection.free();
    }
  }

  async search(query: Query, options: Work = {}): Promise<SearchResult> {
    return this.#search(toPlainQuery(query), toWork(options));
  }

  /** As `search`, but in an area with no stones either colour's first move counts as Black's. */
  explore(query: Query, work: Work): Promise<SearchResult> {
    return this.#search({ ...toPlainQuery(query), foldsColors: true }, work);
  }

  async #search(plain: PlainQuery, work: Work): Promise<SearchResult> {
    const { columns, continuations } = await this.#inTurn(work, () => this.#call("search", plain, work));
    const hits: Hit[] = [];
    await inBatches(columns.id.length, RUN.objects, work, (start, end) => addHits(columns, start, end, hits));
    for (const [at, path] of columns.paths) (hits[at] as Hit).path = path;
    return { hits, continuations };
  }

  async sort(ids: number[], by: SortColumn, options?: { descending?: boolean }): Promise<number[]> {
    const isDescending = Boolean(options?.descending);
    return Array.from(
      await this.#call("sorted", { ids: toIds(ids), by: toText(by, "by") as SortColumn, isDescending }),
    );
  }

  async patternOf(game: Game, corners?: [Point, Point]): Promise<string> {
    const stones = game?.position?.stones ?? badArgument("game", "a Game");
    if (corners && (!Array.isArray(corners) || corners.length !== 2)) badArgument("corners", "two points");
    return this.#call("pattern", {
      width: game.width,
      height: game.height,
      stones,
      corners: corners?.map(toPoint) ?? [],
    });
  }

  async toSGF(ids: number[], options: Work = {}): Promise<string> {
    const known = toIds(ids);
    const work = toWork(options);
    let text = "";
    await inBatches(known.length, RUN.games, work, async (start, end) => {
      text += await this.#call("sgf", known.slice(start, end), work);
      work.onProgress?.(end, known.length);
    });
    return text;
  }

  async openingTree(query: Query, options: OpeningTreeOptions & Work = {}): Promise<string> {
    const work = toWork(options);
    const request = {
      ...toPlainQuery(query),
      moves: toCount(options.moves ?? 20, "moves"),
      minGames: toCount(options.minGames ?? 1, "minGames"),
      comment: toText(options.comment ?? "Games: $1. Black won $2, White $3.", "comment"),
    };
    return this.#inTurn(work, () => this.#call("openingTree", request, work));
  }

  idOf(name: string, index: number): Promise<number | undefined> {
    return this.#call("find", { name, index });
  }

  patternOfPosition(position: PatternBoard): Promise<string> {
    return this.#call("patternOfPosition", position);
  }

  positionOfPattern(pattern: string): Promise<PatternBoard> {
    return this.#call("positionOfPattern", pattern);
  }

  positionAfter(position: PatternBoard, color: Color, point: Point): Promise<PatternBoard> {
    return this.#call("positionAfter", { position, color, point });
  }

  free(): void {
    this.#connection.close();
  }

  [DISPOSE](): void {
    this.free();
  }
}
