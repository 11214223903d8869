// What the workbench keeps in the browser. This is a stored format: docs/offline.md describes it, and a test pins it.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Changes } from "../exported-page/changes.js";
import type { ViewState } from "../exported-page/view-state.js";
import type { Listing } from "./listing.js";

/** Some browsers, where storage is refused, never answer. */
const TIMEOUT_MILLISECONDS = 4000;

export type FileRow = {
  /** Its batch's key, a slash, and more. */
  id: string;
  name: string;
  /** Where its bytes are in the batch. */
  start: number;
  size: number;
  isText?: boolean;
  isOpeningTree?: boolean;
  /** The same for files that were opened together. Without it, those are the files of its batch. */
  group?: string | undefined;
  changes: Changes;
  isSaved: boolean | undefined;
  /** New with every write. */
  revision: string;
};

interface Schema extends DBSchema {
  /** Batches: the bytes of files added together, because storing many small blobs is slow. They never change. */
  parcels: { key: string; value: { bytes: Blob } };
  /** A file is open as long as it has a row here. */
  files: { key: string; value: FileRow };
  /** View states, by a file's id. */
  memories: { key: string; value: ViewState };
  /** Under `shown`, a file's id; under `listing`, the search. */
  page: { key: string; value: string | Listing };
  /** Of version 1, until `upgrade.ts` has moved them. */
  edits: { key: string; value: { sgf: string; isSaved: boolean } };
}

export type Store = IDBPDatabase<Schema>;

/** No row closes the file. `revision` is the one that the writer last saw, if any. */
export type Write = { id: string; revision: string | undefined; row?: FileRow };

export const batchOf = ({ id }: { id: string }) => id.slice(0, id.indexOf("/"));

const filesIn = (batch: string) => IDBKeyRange.bound(`${batch}/`, `${batch}/\uffff`);

/** `superseded` is called when a newer page, in another tab, takes the store over. */
export async function openStore(superseded: () => void): Promise<Store> {
  const opening = openDB<Schema>("sgf-viewer-workbench", 2, {
    upgrade(store, oldVersion) {
      if (oldVersion < 1)
        for (const table of ["parcels", "edits", "memories", "page"] as const) store.createObjectStore(table);
      store.createObjectStore("files", { keyPath: "id" });
    },
    blocking(_current, _blocked, { target }) {
      (target as IDBDatabase).close();
      superseded();
    },
  });
  const timeout = new Promise<never>((_, reject) => setTimeout(reject, TIMEOUT_MILLISECONDS, new Error("no answer")));
  return Promise.race([opening, timeout]);
}

export async function readAll<Table extends "parcels" | "memories" | "edits">(
  store: Store,
  table: Table,
  range?: IDBKeyRange,
): Promise<Map<string, Schema[Table]["value"]>> {
  const rows = store.transaction(table).store;
  const [keys, values] = await Promise.all([rows.getAllKeys(range), rows.getAll(range)]);
  return new Map(keys.map((key, index) => [key, values[index] as Schema[Table]["value"]]));
}

/** The open files of one batch, or of all. */
export async function readFiles(store: Store, batch?: string) {
  const range = batch ? filesIn(batch) : undefined;
  const rows = await store.getAll("files", range);
  const batches = await readAll(store, "parcels", batch ? IDBKeyRange.only(batch) : undefined);
  const viewStates = await readAll(store, "memories", range);
  return rows.flatMap((row) => {
    // There are none if the file has been closed meanwhile.
    const bytes = batches.get(batchOf(row))?.bytes;
    return bytes ? { row, bytes, viewState: viewStates.get(row.id) ?? {} } : [];
  });
}

/**
 * Makes all these writes to one batch's files; or none, and gives false, if another tab has written to one of them.
 * `bytes` are the batch's, while this tab has a use for them. Closing only deletes, so a full store allows it.
 */
export async function writeFiles(store: Store, batch: string, bytes: Blob | undefined, writes: Write[]) {
  const transaction = store.transaction(["files", "parcels", "memories", "edits"], "readwrite");
  const files = transaction.objectStore("files");
  const batches = transaction.objectStore("parcels");

  async function write(): Promise<boolean> {
    const [hasBytes, rows] = await Promise.all([batches.count(batch), files.getAll(filesIn(batch))]);
    const revisions = new Map(rows.map(({ id, revision }) => [id, revision]));
    if (writes.some(({ id, revision }) => revision !== revisions.get(id))) return false;
    const requests: Promise<unknown>[] = [];
    for (const { id, row } of writes) {
      if (row) requests.push(files.put(row));
      else
        for (const table of ["files", "memories", "edits"] as const)
          requests.push(transaction.objectStore(table).delete(id));
    }
    if (bytes && !hasBytes && writes.some(({ row }) => row)) requests.push(batches.put({ bytes }, batch));
    await Promise.all(requests);
    if (!bytes && !(await files.count(filesIn(batch)))) await batches.delete(batch);
    return true;
  }

  // The transaction's own error is the one that gives the cause.
  const [isWritten] = await Promise.all([write(), transaction.done]).catch((error) => {
    throw transaction.error ?? error;
  });
  return isWritten;
}

/** For what holds no work, and so needs no look at what it replaces. */
export async function writeAtOnce<Table extends "memories" | "page">(
  store: Store,
  table: Table,
  key: string,
  value: Schema[Table]["value"],
) {
  const transaction = store.transaction(table, "readwrite");
  await Promise.all([transaction.store.put(value, key), transaction.commit(), transaction.done]);
}
