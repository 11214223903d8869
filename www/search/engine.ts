// A library's games and the work on them, on whichever thread it is given. Nothing else touches the search's handles.

import {
  CollectionBuilderHandle,
  ImporterHandle,
  LibraryHandle,
  type PatternBoard,
  patternOf,
  patternOfPosition,
  positionAfter,
  positionOfPattern,
  SearchHandle,
} from "#wasm/sgf_search.js";
import { toInfo } from "../core/details.js";
import { SgfError } from "../core/error.js";
import { unwrapPage } from "../core/exported-page.js";
import { checkSize, type Opening } from "../core/input.js";
import { isSliceOver, nextSlice, runSteps, throttle } from "../core/scheduler.js";
import type { Color, Point } from "../core/types.js";
import type { Held } from "../core/wasm/module.js";
import { withParts } from "../core/wasm/parts.js";
import { type SearchExports, startSearchModule } from "./module.js";
import { type PlainQuery, type PreparedFile, type SkippedPart, toFailure } from "./plain.js";
import type { Entry, OpeningTreeOptions, SortColumn, Work } from "./types.js";
import { isZip, type UnzippedFile, unzip } from "./zip.js";

/** Each step takes about a millisecond, or less. */
const STEP = { openedBytes: 1 << 18, indexedBytes: 1 << 15, games: 1024, mergedGames: 64, nodes: 2048 };

type Steps<T = void> = Generator<[number, number] | undefined, T>;
type TreeOptions = Required<OpeningTreeOptions>;
type Handle = { free(): void };

async function bytesOf({ content, size }: PreparedFile): Promise<Uint8Array> {
  checkSize(size);
  if (!Array.isArray(content)) {
    const unreadable = (cause: unknown) =>
      Promise.reject(new SgfError("unreadable", `The file could not be read (${cause}).`));
    return new Uint8Array(await content.arrayBuffer().catch(unreadable));
  }
  if (content.length === 1) return content[0] as Uint8Array;
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const piece of content.splice(0)) {
    bytes.set(piece, at);
    at += piece.length;
    if (isSliceOver()) await nextSlice();
  }
  return bytes;
}

export class Engine {
  readonly #library: Held<LibraryHandle, SearchExports>;

  constructor(code: WebAssembly.Module) {
    this.#library = startSearchModule(code).hold(() => new LibraryHandle());
  }

  #use<T>(call: (library: LibraryHandle) => T): T {
    return this.#library.use(call);
  }

  #release(handle: Handle): void {
    if (!this.#library.isLost) handle.free();
  }

  *#open(file: Uint8Array, name: string, opening: Opening): Steps<ImporterHandle> {
    const [bytes, how] = unwrapPage(file, opening);
    const builder = this.#use(
      () => new CollectionBuilderHandle(bytes.length, how.encoding, how.format, how.charsetHint, how.country),
    );
    try {
      for (let at = 0; at < bytes.length; at += STEP.openedBytes) {
        this.#use(() => builder.push(bytes.subarray(at, at + STEP.openedBytes)));
        yield;
      }
      while (this.#use(() => builder.step(STEP.openedBytes))) yield;
      yield;
      return this.#use(() => new ImporterHandle(builder, name));
    } finally {
      this.#release(builder);
    }
  }

  *#stageRecord(bytes: Uint8Array, name: string, how: Opening, skipped: SkippedPart[]): Steps {
    const importer = yield* this.#open(bytes, name, how);
    try {
      for (let done = 0, total = importer.length(); done < total; ) {
        done = this.#use((library) => importer.step(library, STEP.indexedBytes));
        for (const game of importer.takeSkipped()) skipped.push({ name, ...game });
        yield [done, total];
      }
    } finally {
      this.#release(importer);
    }
  }

  /** Lists a file that fails, unless the fault is the library's. */
  async #stageOrSkip(file: UnzippedFile, how: Opening, skipped: SkippedPart[], work: Work): Promise<void> {
    try {
      if ("error" in file) throw file.error;
      await withParts(() => runSteps(this.#stageRecord(file.bytes, file.name, how, skipped), work));
    } catch (error) {
      if (this.#library.isFreed || work.signal?.aborted) throw error;
      skipped.push({ name: file.name, index: null, error: toFailure(error) });
    }
  }

  /** Indexes one record's games, which `commit` then adds or `discard` drops. */
  async stage(file: PreparedFile, work: Work): Promise<SkippedPart[]> {
    const skipped: SkippedPart[] = [];
    const bytes = await bytesOf(file);
    await withParts(() => runSteps(this.#stageRecord(bytes, file.name, file, skipped), work));
    return skipped;
  }

  /** The same for many files and zips, of which any may fail. */
  async stageFiles(files: PreparedFile[], work: Work): Promise<SkippedPart[]> {
    const read = (file: PreparedFile) =>
      bytesOf(file).then(
        (bytes) => ({ file, content: { name: file.name, bytes } }),
        (error: unknown) => ({ file, content: { name: file.name, error } }),
      );
    const skipped: SkippedPart[] = [];
    const total = files.reduce((sum, { size }) => sum + size, 0);
    const report = throttle((done: number) => work.onProgress?.(Math.floor(done), total));
    let before = 0;
    for (const { file, content } of await Promise.all(files.map(read))) {
      const isArchive = "bytes" in content && isZip(content.bytes);
      for await (const part of isArchive
        ? unzip(content, this.#library.module, { ...work, sorted: file.sorted })
        : [{ ...content, start: 0, end: 1 }]) {
        const onProgress = (done: number, games: number) =>
          report(before + file.size * (part.start + ((part.end - part.start) * done) / games));
        await this.#stageOrSkip(part, file, skipped, { signal: work.signal, onProgress });
      }
      before += file.size;
    }
    work.onProgress?.(total, total);
    return skipped;
  }

  /** The new ids are from `first` up to `end`. */
  commit(): { first: number; end: number; length: number } {
    return this.#use((library) => {
      const first = library.idCount();
      library.commit();
      return { first, end: library.idCount(), length: library.length() };
    });
  }

  discard(): void {
    this.#use((library) => library.discard());
  }

  /** Returns how many games are left. */
  remove(ids: Uint32Array): number {
    return this.#use((library) => {
      library.remove(ids);
      return library.length();
    });
  }

  entries(ids: Uint32Array): Entry[] {
    return this.#use((library) =>
      Array.from(ids, (id) => {
        const { name, index, details } = library.entry(id);
        return { id, name, index, info: toInfo(details) };
      }),
    );
  }

  sgf(ids: Uint32Array): string {
    return this.#use((library) => Array.from(ids, (id) => library.sgf(id)).join(""));
  }

  sorted({ ids, by, isDescending }: { ids: Uint32Array; by: SortColumn; isDescending: boolean }): Uint32Array {
    return this.#use((library) => library.sorted(ids, by, isDescending));
  }

  pattern(position: { width: number; height: number; stones: Uint8Array; corners: Point[] }): string {
    const { width, height, stones, corners } = position;
    return this.#use(() => patternOf(width, height, stones, corners[0], corners[1]));
  }

  find({ name, index }: { name: string; index: number }): number | undefined {
    return this.#use((library) => library.find(name, index));
  }

  patternOfPosition(position: PatternBoard): string {
    return this.#use(() => patternOfPosition(position));
  }

  positionOfPattern(pattern: string): PatternBoard {
    return this.#use(() => positionOfPattern(pattern));
  }

  positionAfter({ position, color, point }: { position: PatternBoard; color: Color; point: Point }): PatternBoard {
    return this.#use(() => positionAfter(position, color, point.x, point.y));
  }

  *#searching<T>(query: PlainQuery, finish: (search: SearchHandle) => Steps<T>, tree?: TreeOptions): Steps<T> {
    const { pattern, swapColors, variations, text, player, dateFrom, dateTo, exclude } = query;
    const search = this.#use(() =>
      new SearchHandle(pattern, swapColors, text, player, dateFrom, dateTo, exclude).withVariations(variations),
    );
    try {
      if (query.foldsColors) this.#use(() => search.foldColors());
      if (tree) this.#use(() => search.growTree(tree.moves, tree.minGames, tree.comment));
      for (let done = 0, total = this.#use((library) => library.idCount()); done < total; ) {
        done = this.#use((library) => search.step(library, tree ? STEP.mergedGames : STEP.games));
        yield [done, total];
      }
      return yield* finish(search);
    } finally {
      this.#release(search);
    }
  }

  *#results(search: SearchHandle) {
    yield undefined;
    return this.#use(() => ({ columns: search.hits(), continuations: search.continuations() }));
  }

  search(query: PlainQuery, work: Work) {
    return runSteps(
      this.#searching(query, (search) => this.#results(search)),
      work,
    );
  }

  *#treeText(search: SearchHandle): Steps<string> {
    for (let sgf = ""; ; yield) {
      const piece = this.#use(() => search.nextTreeText(STEP.nodes));
      if (!piece) return sgf;
      sgf += piece;
    }
  }

  openingTree(request: PlainQuery & TreeOptions, work: Work): Promise<string> {
    return runSteps(
      this.#searching(request, (search) => this.#treeText(search), request),
      work,
    );
  }

  free(): void {
    this.#library.free();
  }
}
