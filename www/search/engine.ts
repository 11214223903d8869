// A library's games and the work on them, on whichever thread it is given. Nothing else touches the search's handles.
import {
  ArrivalHandle,
  guessText,
  IntakeHandle,
  initSync,
  LibraryHandle,
  OpeningTreeHandle,
  patternOf,
  __wbg_reset_state as restart,
  SearchHandle,
} from "#wasm/sgf_search.js";
import { toInfo } from "../core/details.js";
import { SgfError } from "../core/error.js";
import { checkSize, type Opening } from "../core/input.js";
import type { Point } from "../core/types.js";
import { isSliceOver, paced, rest } from "./pace.js";
import { type Failure, type Parcel, type PlainQuery, type SkippedPart, toError, toFailure } from "./plain.js";
import type { Entry, OpeningTreeOptions, Work } from "./types.js";
import { isZip, Zip } from "./zip.js";

/** Each step takes about a millisecond, or less. */
const STEP = { openedBytes: 1 << 18, indexedBytes: 1 << 15, games: 256, nodes: 2048 };

type Steps<T = void> = Generator<[number, number] | undefined, T>;
type Handle = { free(): void };

/** The libraries of one thread share an instance, so a trap costs them all. */
let restarts = 0;

async function bytesOf({ content, size }: Parcel): Promise<Uint8Array> {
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
    if (isSliceOver()) await rest({});
  }
  return bytes;
}

/** The same steps, with their progress as a part of some larger work. */
function* scaled<T>(steps: Steps<T>, before: number, share: number, total: number): Steps<T> {
  try {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      yield step.value && [before + Math.floor((share * step.value[0]) / step.value[1]), total];
    }
  } finally {
    steps.return(undefined as T);
  }
}

export class Engine {
  #library: LibraryHandle | undefined;
  readonly #restarts = restarts;

  constructor(module: WebAssembly.Module) {
    initSync({ module });
    this.#library = new LibraryHandle();
  }

  /** Every call into the wasm goes through here. */
  #use<T>(call: (library: LibraryHandle) => T): T {
    if (this.#restarts !== restarts) throw new SgfError("freed", "This library was lost when WebAssembly failed.");
    if (!this.#library) throw new SgfError("freed", "This library has been freed.");
    try {
      return call(this.#library);
    } catch (thrown) {
      if (!(thrown instanceof WebAssembly.RuntimeError))
        throw thrown instanceof Error ? thrown : toError(thrown as Failure);
      restart();
      restarts++;
      throw new SgfError("failed", `The WebAssembly module failed, perhaps for lack of memory (${thrown.message}).`);
    }
  }

  #release(handle: Handle | undefined): void {
    if (this.#restarts === restarts) handle?.free();
  }

  *#open(bytes: Uint8Array, name: string, how: Opening): Steps<IntakeHandle> {
    const arrival = this.#use(() => new ArrivalHandle(bytes.length, how.encoding, how.format, how.charsetHint));
    try {
      for (let at = 0; at < bytes.length; at += STEP.openedBytes) {
        this.#use(() => arrival.push(bytes.subarray(at, at + STEP.openedBytes)));
        yield;
      }
      while (this.#use(() => arrival.step(STEP.openedBytes))) yield;
      yield;
      return this.#use(() => new IntakeHandle(arrival, name));
    } finally {
      this.#release(arrival);
    }
  }

  *#stageRecord(bytes: Uint8Array, name: string, how: Opening, skipped: SkippedPart[]): Steps {
    const intake = yield* this.#open(bytes, name, how);
    try {
      for (let done = 0, total = intake.length(); done < total; ) {
        done = this.#use((library) => intake.step(library, STEP.indexedBytes));
        for (const game of intake.takeSkipped()) skipped.push({ name, ...game });
        yield [done, total];
      }
    } finally {
      this.#release(intake);
    }
  }

  /** Lists a file that fails, unless the fault is the library's. */
  #skip(name: string, error: unknown, skipped: SkippedPart[]): void {
    if (!this.#library || this.#restarts !== restarts) throw error;
    skipped.push({ name, index: null, error: toFailure(error) });
  }

  *#stageZip(zip: Zip, parcel: Parcel, skipped: SkippedPart[]): Steps {
    const entries = yield* zip.entries((names) => this.#use(() => guessText(names)));
    if (!entries.length) throw new SgfError("no-game", "No game found: the zip is empty.");
    const total = entries.reduce((sum, { size }) => sum + size + 1, 0);
    let done = 0;
    for (const entry of entries) {
      const name = `${parcel.name}/${entry.name}`;
      let bytes: Uint8Array | undefined;
      try {
        bytes = yield* zip.unpack(entry);
        yield* scaled(this.#stageRecord(bytes, name, parcel, skipped), done, entry.size, total);
      } catch (error) {
        if (!bytes && (error as SgfError).code === "too-large") throw error;
        this.#skip(name, error, skipped);
      }
      done += entry.size + 1;
      yield [done, total];
    }
  }

  *#stageAll(parcels: Parcel[], contents: PromiseSettledResult<Uint8Array>[]): Steps<SkippedPart[]> {
    const skipped: SkippedPart[] = [];
    const total = parcels.reduce((sum, { size }) => sum + size, 0);
    let done = 0;
    for (const [index, content] of contents.entries()) {
      const parcel = parcels[index] as Parcel;
      try {
        if (content.status === "rejected") throw content.reason;
        const steps = isZip(content.value)
          ? this.#stageZip(new Zip(content.value), parcel, skipped)
          : this.#stageRecord(content.value, parcel.name, parcel, skipped);
        yield* scaled(steps, done, parcel.size, total);
      } catch (error) {
        this.#skip(parcel.name, error, skipped);
      }
      done += parcel.size;
      yield [done, total];
    }
    return skipped;
  }

  /** Indexes one record's games, which `commit` then adds or `discard` drops. */
  async stage(parcel: Parcel, work: Work): Promise<SkippedPart[]> {
    const skipped: SkippedPart[] = [];
    await paced(this.#stageRecord(await bytesOf(parcel), parcel.name, parcel, skipped), work);
    return skipped;
  }

  /** The same for many files and zips, of which any may fail. */
  async stageFiles(parcels: Parcel[], work: Work): Promise<SkippedPart[]> {
    return paced(this.#stageAll(parcels, await Promise.allSettled(parcels.map(bytesOf))), work);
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
        const { name, index, details } = library.listing(id);
        return { id, name, index, info: toInfo(details) };
      }),
    );
  }

  sgf(ids: Uint32Array): string {
    return this.#use((library) => Array.from(ids, (id) => library.sgf(id)).join(""));
  }

  sorted({ ids, by, isDescending }: { ids: Uint32Array; by: string; isDescending: boolean }): Uint32Array {
    return this.#use((library) => library.sorted(ids, by, isDescending));
  }

  pattern(position: { width: number; height: number; stones: Uint8Array; corners: Point[] }): string {
    const { width, height, stones, corners } = position;
    return this.#use(() => patternOf(width, height, stones, corners[0], corners[1]));
  }

  *#searching<T>(query: PlainQuery, finish: (search: SearchHandle) => Steps<T>): Steps<T> {
    const { pattern, swapColors, text, player, dateFrom, dateTo, exclude } = query;
    const search = this.#use(() => new SearchHandle(pattern, swapColors, text, player, dateFrom, dateTo, exclude));
    try {
      for (let done = 0, total = this.#use((library) => library.idCount()); done < total; ) {
        done = this.#use((library) => search.step(library, STEP.games));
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
    return paced(
      this.#searching(query, (search) => this.#results(search)),
      work,
    );
  }

  *#merged(search: SearchHandle, { moves, minGames, comment }: Required<OpeningTreeOptions>): Steps<string> {
    const tree = this.#use(() => new OpeningTreeHandle(search, moves, minGames, comment));
    try {
      while (this.#use((library) => tree.step(library, STEP.games))) yield;
      for (let sgf = ""; ; yield) {
        const piece = this.#use(() => tree.nextText(STEP.nodes));
        if (!piece) return sgf;
        sgf += piece;
      }
    } finally {
      this.#release(tree);
    }
  }

  openingTree(request: PlainQuery & Required<OpeningTreeOptions>, work: Work): Promise<string> {
    return paced(
      this.#searching(request, (search) => this.#merged(search, request)),
      work,
    );
  }

  free(): void {
    this.#release(this.#library);
    this.#library = undefined;
  }
}
