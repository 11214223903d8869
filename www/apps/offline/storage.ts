// The open files, kept in step with the store and with other tabs. Fires `change` when they or their versions change;
// its detail is then any files that another tab has closed.

import { flushWrites } from "../../core/scheduler.js";
import { type Changes, isSame, merge } from "../exported-page/changes.js";
import { freeName } from "../exported-page/names.js";
import { notify } from "../exported-page/notices.js";
import { isUnsaved, type RecordFile } from "../exported-page/record.js";
import { joined } from "./blob-slice.js";
import { readDrafts, writeDrafts } from "./drafts.js";
import { t } from "./language.js";
import type { Listing } from "./listing.js";
import type { OfflineKey } from "./messages.js";
import type { IncomingFile } from "./read-files.js";
import {
  batchOf,
  type FileRow,
  openStore,
  readFiles,
  type Store,
  type Write,
  writeAtOnce,
  writeFiles,
} from "./store.js";
import { readOldFiles } from "./upgrade.js";

export type StoredFile = IncomingFile &
  RecordFile & {
    id: string;
    /** As this tab last found it in the store, or put it there. */
    stored?: FileRow | undefined;
  };

/** A browser frees the room of closed files in its own time. */
const RETRY_MILLISECONDS = 5000;

/** They sort in the order made. */
export const newKey = () =>
  `${Date.now().toString(36).padStart(9, "0")}-${performance.now().toFixed(3).padStart(14, "0")}-${Math.random().toString(36).slice(2, 8)}`;

const isStored = ({ stored, changes, isSaved, group }: StoredFile) =>
  stored?.revision && stored.changes === changes && stored.isSaved === isSaved && stored.group === group;

const groupKey = (file: StoredFile) => file.group ?? batchOf(file);

function inOrderAdded(one: StoredFile, other: StoredFile): number {
  if (batchOf(one) === batchOf(other)) return one.content.start - other.content.start;
  return one.id < other.id ? -1 : 1;
}

function toRow({ id, name, content, isText, isOpeningTree, group, changes, isSaved }: StoredFile): FileRow {
  const { start, size } = content;
  return { id, name, start, size, isText, isOpeningTree, group, changes, isSaved, revision: newKey() };
}

function fromRow({ row, bytes, viewState }: Awaited<ReturnType<typeof readFiles>>[number]): StoredFile {
  const { start, size, revision: _, ...rest } = row;
  return { ...rest, content: { whole: bytes, start, size }, viewState, stored: row };
}

function warningFor(error: unknown): OfflineKey {
  const { name } = (error ?? {}) as Error;
  if (name === "QuotaExceededError") return "offlineStorageFull";
  return name === "VersionError" ? "offlineStorageIsNewer" : "offlineNoStorage";
}

export class FileStorage extends EventTarget {
  /** In the order added. No two have the same name. */
  files: StoredFile[] = [];
  /** Closed here, but not yet in the store. */
  readonly #closed = new Set<StoredFile>();
  /** A message is the key of a batch whose files have changed. */
  readonly #channel = new BroadcastChannel("sgf-viewer-workbench");
  readonly #warn: (warning?: OfflineKey) => void;
  readonly #tab = newKey();
  #store: Store | undefined;
  #isFailing = false;
  /** How many lots of files are on their way into the store, and so not yet among `files`. */
  #arriving = 0;
  #queue: Promise<unknown> = Promise.resolve();

  /** `warn` is told why work is not being stored, and is given nothing once it all is. */
  constructor(warn: (warning?: OfflineKey) => void) {
    super();
    this.#warn = (warning) => {
      this.#isFailing = Boolean(warning);
      warn(warning);
    };
    this.#channel.onmessage = ({ data }) => this.#inTurn((store) => this.#read(store, data)).then(() => this.#sync());
    setInterval(() => this.#isFailing && this.#sync(), RETRY_MILLISECONDS);
  }

  /** For when the page may be about to close. False if work would then be lost. */
  saveDrafts(): boolean {
    flushWrites();
    const waiting = this.files.filter((file) => !isStored(file));
    const drafts = waiting.flatMap(({ changes, isSaved, stored }) => (stored ? { changes, isSaved, stored } : []));
    const areLeft = !this.#isFailing && writeDrafts(this.#tab, drafts);
    return !this.#arriving && waiting.every((file) => !isUnsaved(file) || (areLeft && file.stored));
  }

  async #takeDrafts(store: Store): Promise<void> {
    for (const [tab, drafts] of readDrafts()) {
      for (const draft of drafts) Object.assign(this.files.find(({ id }) => id === draft.stored.id) ?? {}, draft);
      await this.#writeAll(store);
      writeDrafts(tab, []);
    }
  }

  /** Reads and writes take turns, so each starts from what the last one found. */
  #inTurn(task: (store: Store) => Promise<unknown>): Promise<unknown> {
    this.#queue = this.#queue
      .then(() => this.#store && task(this.#store))
      .catch((error) => this.#warn(warningFor(error)));
    return this.#queue;
  }

  /** Opens the store, and gives the state of the page as it was left. */
  async restore(): Promise<{ shown?: unknown; settings?: Listing }> {
    const state = {};
    const superseded = () => {
      this.#store = undefined;
      this.#warn(warningFor({ name: "VersionError" }));
    };
    this.#store = await openStore(superseded).catch((error) => void this.#warn(warningFor(error)));
    await this.#inTurn(async (store) => {
      await this.#read(store);
      const { files, shown, cleanUp } = await readOldFiles(store, this.files);
      Object.assign(state, { shown, settings: await store.get("page", "listing") });
      this.#insert(files);
      await this.#takeDrafts(store);
      await this.#writeAll(store);
      await cleanUp();
    });
    return state;
  }

  #giveFreeNames(files: StoredFile[]): void {
    const names = new Set(this.files.map(({ name }) => name));
    for (const file of files) {
      file.name = freeName(file.name, names);
      names.add(file.name);
    }
  }

  #insert(files: StoredFile[]): void {
    this.#giveFreeNames(files);
    this.files = [...this.files, ...files].sort(inOrderAdded);
  }

  /** Stores them before it lists them, so that a reload cannot lose a file that the user has seen open. */
  async #open(files: StoredFile[]): Promise<void> {
    const notOpen = () => {
      const open = new Set(this.files.map(({ id }) => id));
      return files.filter(({ id }) => !open.has(id));
    };
    this.#arriving++;
    await this.#inTurn(async (store) => {
      const waiting = notOpen().filter((file) => !isStored(file));
      this.#giveFreeNames(waiting);
      for (const batch of new Set(waiting.map(batchOf))) {
        const inBatch = waiting.filter((file) => batchOf(file) === batch);
        await this.#write(store, batch, inBatch, false);
      }
      this.#insert(notOpen());
    });
    // If the store has refused them, the page has said so.
    this.#insert(notOpen());
    this.#arriving--;
    await this.#changed();
  }

  /** The files that were opened together with this one, itself among them. */
  groupOf(file: StoredFile): StoredFile[] {
    const key = groupKey(file);
    return this.files.filter((other) => groupKey(other) === key);
  }

  regroup(files: StoredFile[], group: string): Promise<unknown> {
    for (const file of files) file.group = group;
    return this.#sync();
  }

  #changed(): Promise<unknown> {
    this.dispatchEvent(new Event("change"));
    return this.#sync();
  }

  /** They become one batch. */
  add(files: StoredFile[]): Promise<unknown> {
    const batch = newKey();
    const whole = joined(files.map(({ content }) => content));
    let start = 0;
    for (const [index, file] of files.entries()) {
      file.id = `${batch}/${index}`;
      file.content = { whole, start, size: file.content.size };
      start += file.content.size;
    }
    return this.#open(files);
  }

  close(files: StoredFile[]): Promise<unknown> {
    const closing = new Set(files);
    for (const file of this.files) if (closing.has(file)) this.#closed.add(file);
    this.files = this.files.filter((file) => !closing.has(file));
    return this.#changed();
  }

  /** Undoes `close`. */
  async reopen(files: StoredFile[]): Promise<void> {
    for (const file of files) this.#closed.delete(file);
    await this.#open(files);
    for (const file of files) if (file.viewState.places || file.viewState.mode) this.storeViewState(file);
  }

  /** For a file whose changes are new. `outdated` is what they were made from, if another tab had replaced that. */
  update(file: StoredFile, outdated: Changes | undefined): void {
    if (outdated && file.stored) file.stored = { ...file.stored, changes: outdated, revision: "" };
    this.#changed();
  }

  storeViewState(file: StoredFile): void {
    if (this.#store && this.files.includes(file))
      writeAtOnce(this.#store, "memories", file.id, file.viewState).catch(() => {});
  }

  storePageState(key: "shown" | "listing", value: string | Listing): void {
    if (this.#store) writeAtOnce(this.#store, "page", key, value).catch(() => {});
  }

  #sync(): Promise<unknown> {
    return this.#inTurn((store) => this.#writeAll(store));
  }

  /** Whatever fails stays as it is, here and in the store, and is tried again later. */
  async #writeAll(store: Store): Promise<void> {
    const failures: unknown[] = [];
    // Closing comes first, to make room.
    for (const isClosing of [true, false]) {
      const waiting = () => (isClosing ? [...this.#closed] : this.files.filter((file) => !isStored(file)));
      for (const batch of new Set(waiting().map(batchOf))) {
        const inBatch = () => waiting().filter((file) => batchOf(file) === batch);
        try {
          while (!(await this.#write(store, batch, inBatch(), isClosing))) await this.#read(store, batch);
        } catch (error) {
          failures.push(error);
        }
      }
    }
    if (failures.length) throw failures[0];
    if (this.#store) this.#warn();
    if (this.files.every(isStored)) writeDrafts(this.#tab, []);
  }

  async #write(store: Store, batch: string, files: StoredFile[], isClosing: boolean): Promise<boolean> {
    if (!files.length) return true;
    const writes = files.map(
      (file): Write => ({ id: file.id, revision: file.stored?.revision, row: isClosing ? undefined : toRow(file) }),
    );
    const bytes = (isClosing ? this.files : files).find((file) => batchOf(file) === batch)?.content.whole;
    if (!(await writeFiles(store, batch, bytes, writes))) return false;
    for (const [index, file] of files.entries()) {
      file.stored = writes[index]?.row;
      if (isClosing) this.#closed.delete(file);
    }
    this.#channel.postMessage(batch);
    return true;
  }

  /** Takes in what other tabs have written, to one batch or to all. */
  async #read(store: Store, batch?: string): Promise<void> {
    const found = await readFiles(store, batch);
    const rows = new Map(found.map(({ row }) => [row.id, row]));
    const isBehind = (file: StoredFile) =>
      (!batch || batchOf(file) === batch) && rows.get(file.id)?.revision !== file.stored?.revision;
    flushWrites();
    for (const file of [...this.#closed].filter(isBehind)) {
      this.#closed.delete(file);
      if (rows.has(file.id)) notify(t("offlineChangedElsewhere", file.name), "failed");
    }
    const gone = new Set(this.files.filter(isBehind).filter((file) => !this.#reconcile(file, rows.get(file.id))));
    this.files = this.files.filter((file) => !gone.has(file));
    const known = new Set([...this.files, ...this.#closed].map(({ id }) => id));
    this.#insert(found.filter(({ row }) => !known.has(row.id)).map(fromRow));
    this.dispatchEvent(new CustomEvent("change", { detail: gone }));
  }

  /** Another tab has written this row, or closed the file. Gives whether it stays open. */
  #reconcile(file: StoredFile, row: FileRow | undefined): boolean {
    const ours = file.changes;
    const base = file.stored?.changes ?? {};
    file.stored = row;
    if (!row) {
      const hasNewWork = isUnsaved(file) && !isSame(ours, base);
      if (hasNewWork) notify(t("offlineNewerHere", file.name), "failed");
      return hasNewWork;
    }
    file.group = row.group;
    if (isSame(row.changes, ours)) row.changes = ours;
    const merged = merge(base, ours, row.changes);
    if (merged) {
      file.changes = merged;
      const isSaved = (merged === ours && file.isSaved) || (merged === row.changes && row.isSaved);
      file.isSaved = (file.isSaved ?? row.isSaved) === undefined ? undefined : Boolean(isSaved);
    } else {
      const name = freeName(file.name, new Set(this.files.map(({ name }) => name)));
      notify(t("offlineBothKept", file.name, name), "failed");
      Object.assign(file, { name, id: `${batchOf(file)}/${newKey()}`, stored: undefined });
    }
    return true;
  }
}
