// Every file that the workbench holds: in the search library, and in the store. Fires `change` when its games do,
// and `rescued` when another tab's edit has been kept as a file of its own.
import { asChosen, type Memory } from "../offline/memory.js";
import { freeName } from "../offline/names.js";
import type { OpenRecord } from "../offline/record.js";
import { createEmbeddedLibrary } from "../search/embedded.js";
import { isSliceOver, rest } from "../search/pace.js";
import type { Library, LibraryFile, Skipped, Work } from "../search/types.js";
import type { Arrival } from "./intake.js";
import type { Store, Tables } from "./store.js";
import { allOf, areSame, blobOf, joined, reader } from "./stretch.js";

export type Source = Arrival & {
  id: string;
  /** The key that its bytes are stored under. */
  parcel: string;
  memory: Memory;
  edit?: Tables["edits"] | undefined;
  /** The edited text that this tab last found in the store, or put there. */
  storedText?: string | undefined;
  /** Its games in the library. */
  gameIds: number[];
  /** Once it has been shown. */
  record?: OpenRecord;
};

const newKey = () =>
  `${Date.now().toString(36).padStart(9, "0")}-${performance.now().toFixed(3).padStart(14, "0")}-${Math.random().toString(36).slice(2, 8)}`;

export async function contentOf({ edit, isText, content }: Source): Promise<Blob | string> {
  return edit?.sgf ?? (isText ? blobOf(content).text() : blobOf(content));
}

export class Archive extends EventTarget {
  /** By name, which no two share, in the order added. */
  readonly sources = new Map<string, Source>();
  readonly library: Promise<Library> = createEmbeddedLibrary();
  readonly #store: Store;
  /** Those whose text is not what the library has. */
  readonly #stale = new Set<Source>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    super();
    this.#store = store;
  }

  /** Changes take turns, so that none finds a file half added. */
  #inTurn<T>(change: () => Promise<T>): Promise<T> {
    const turn = this.#queue.then(change);
    this.#queue = turn.catch(() => {});
    return turn;
  }

  #changed(): void {
    this.dispatchEvent(new Event("change"));
  }

  /** Puts their games into the library, in place of any that it had of them. */
  async #index(sources: Source[], work: Work = {}): Promise<Skipped[]> {
    const bytesOf = reader();
    const asFile = async (source: Source): Promise<LibraryFile> => {
      const { name, content, edit, isText, memory } = source;
      if (edit) return { name, input: edit.sgf };
      if (Object.keys(memory.gameEncodings ?? {}).length) return { name, ...(await asChosen(blobOf(content), memory)) };
      return { name, input: await bytesOf(content), encoding: isText ? "utf-8" : memory.encoding };
    };
    const library = await this.library;
    const { ids, skipped } = await library.addFiles(await Promise.all(sources.map(asFile)), work);
    const [old, byName] = [
      sources.flatMap(({ gameIds }) => gameIds),
      new Map(sources.map((source) => [source.name, source])),
    ];
    for (const source of sources) source.gameIds = sources.length === 1 ? ids : [];
    if (sources.length > 1) for (const { id, name } of await library.entries(ids)) byName.get(name)?.gameIds.push(id);
    if (old.length) await library.remove(old);
    return skipped;
  }

  #storeParcel(key: string, sources: Source[]): Promise<void> {
    const files = sources.map(({ id, name, content, isText }) => ({
      id,
      name,
      size: content.size,
      ...(isText && { isText }),
    }));
    const bytes = joined(sources.map(({ content }) => content));
    return this.#store.put("parcels", key, sources.length ? { files, bytes } : undefined);
  }

  /** The same file under the same name, or a numbered one, unless that has been edited since. */
  async #twinOf({ name, content }: Arrival, bytesOf: ReturnType<typeof reader>): Promise<Source | undefined> {
    const namesakes: Source[] = [];
    freeName(name, {
      has: (taken) => this.sources.has(taken) && namesakes.push(this.sources.get(taken) as Source) > 0,
    });
    for (const source of namesakes)
      if (!source.edit && (await areSame(source.content, content, bytesOf))) return source;
    return undefined;
  }

  /** Gives the source of each file that could be read; for one that is here already, the old one. */
  add(arrivals: Arrival[], work: Work = {}): Promise<{ sources: Source[]; skipped: Skipped[] }> {
    return this.#inTurn(async () => {
      const [parcel, sources, fresh] = [newKey(), [] as Source[], new Map<string, Source>()];
      const bytesOf = reader();
      for (const arrival of arrivals) {
        if (isSliceOver()) await rest(work);
        const twin = this.sources.has(arrival.name) ? await this.#twinOf(arrival, bytesOf) : undefined;
        const name =
          twin?.name ?? freeName(arrival.name, { has: (taken) => this.sources.has(taken) || fresh.has(taken) });
        const source = twin ?? { ...arrival, name, id: `${parcel}/${fresh.size}`, parcel, memory: {}, gameIds: [] };
        if (!twin) fresh.set(name, source);
        sources.push(source);
      }
      const skipped = fresh.size ? await this.#index([...fresh.values()], work) : [];
      const kept = [...fresh.values()].filter(({ gameIds }) => gameIds.length);
      for (const source of kept) this.sources.set(source.name, source);
      if (kept.length) await this.#storeParcel(parcel, kept);
      this.#changed();
      return { sources: sources.filter(({ gameIds }) => gameIds.length), skipped };
    });
  }

  /** Lists what is stored. The games follow, with `indexAll`. */
  async restore(): Promise<void> {
    const store = this.#store;
    const [parcels, edits, memories] = await Promise.all([
      store.all("parcels"),
      store.all("edits"),
      store.all("memories"),
    ]);
    for (const [parcel, { files, bytes }] of parcels) {
      if (isSliceOver()) await rest({});
      let end = 0;
      for (const { id, size, isText, ...stored } of files) {
        end += size;
        // Two tabs may each have added a file of one name.
        const [name, content] = [freeName(stored.name, this.sources), { whole: bytes, start: end - size, size }];
        this.sources.set(name, {
          id,
          name,
          parcel,
          content,
          isText,
          edit: edits.get(id),
          storedText: edits.get(id)?.sgf,
          memory: memories.get(id) ?? {},
          gameIds: [],
        });
        edits.delete(id);
      }
    }
    // These were edited in one tab after another had closed their files.
    for (const [id, edit] of edits) this.#rescue("Recovered.sgf", edit).then(() => store.put("edits", id, undefined));
  }

  indexAll(progress: (share: number) => void): Promise<Skipped[]> {
    return this.#inTurn(async () => {
      const [waiting, skipped] = [
        [...this.sources.values()].filter(({ gameIds }) => !gameIds.length),
        [] as Skipped[][],
      ];
      for (let start = 0; start < waiting.length; start += 500) {
        const some = waiting.slice(start, start + 500);
        const onProgress = (done: number, total: number) =>
          progress((start + (some.length * done) / total) / waiting.length);
        skipped.push(await this.#index(some, { onProgress }));
      }
      this.#changed();
      return skipped.flat().filter(({ index }) => index === null);
    });
  }

  #storeParcelsOf(changed: Source[]): Promise<unknown> {
    const parcels = new Map(changed.map(({ parcel }) => [parcel, [] as Source[]]));
    for (const source of this.sources.values()) parcels.get(source.parcel)?.push(source);
    return Promise.all([...parcels].map(([key, sources]) => this.#storeParcel(key, sources)));
  }

  remove(sources: Source[]): Promise<void> {
    return this.#inTurn(async () => {
      for (const source of sources) {
        this.sources.delete(source.name);
        this.#stale.delete(source);
        if (source.edit) this.#storeEdit(source, undefined);
        if (source.memory.places) this.#store.put("memories", source.id, undefined);
      }
      await (await this.library).remove(sources.flatMap(({ gameIds }) => gameIds.splice(0)));
      await this.#storeParcelsOf(sources);
      this.#changed();
    });
  }

  /** Undoes `remove`. Their games follow, with `indexAll`. */
  putBack(sources: Source[]): Promise<unknown> {
    return this.#inTurn(() => {
      for (const source of sources) {
        source.name = freeName(source.name, this.sources);
        this.sources.set(source.name, source);
        if (source.edit) this.keepEdit(source);
        if (source.memory.places) this.keepMemory(source);
      }
      return this.#storeParcelsOf(sources);
    });
  }

  has(source: Source): boolean {
    return this.sources.get(source.name) === source;
  }

  keepMemory(source: Source): void {
    if (this.has(source)) this.#store.put("memories", source.id, source.memory);
  }

  keepEdit(source: Source): void {
    if (this.has(source)) this.#storeEdit(source, source.edit);
  }

  async #storeEdit(source: Source, edit: Source["edit"]): Promise<void> {
    const expected = source.storedText;
    source.storedText = edit?.sgf;
    const found = await this.#store.replaceEdit(source.id, edit);
    if (found && found.sgf !== expected && found.sgf !== edit?.sgf)
      await this.#rescue(source.name.replace(/(\.\w{2,4})?$/, " (other tab).sgf"), found);
  }

  async #rescue(name: string, edit: Tables["edits"]): Promise<void> {
    const [source] = (await this.add([{ name, content: allOf(new Blob([edit.sgf])), isText: true }])).sources;
    if (!source) return;
    source.edit = edit;
    await this.#storeEdit(source, edit);
    this.dispatchEvent(new CustomEvent("rescued", { detail: source.name }));
  }

  /** Its text, or the charset of that, is new. */
  textChanged(source: Source): void {
    if (!this.has(source)) return;
    this.#stale.add(source);
    this.#changed();
  }

  /** The library, with every edit in it. */
  async current(): Promise<Library> {
    if (this.#stale.size) {
      await this.#inTurn(() => {
        const stale = [...this.#stale];
        this.#stale.clear();
        return this.#index(stale);
      });
    }
    return this.library;
  }
}
