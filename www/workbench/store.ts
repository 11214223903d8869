// What the workbench keeps in the browser. This is a stored format: docs/offline.md describes it, and a test pins it.
import type { Memory } from "../offline/memory.js";
import type { Listing } from "./listing.js";

const DATABASE = "sgf-viewer-workbench";
const VERSION = 1;
/** Some browsers, where storage is refused, never answer. */
const PATIENCE_MILLISECONDS = 4000;

/** Files that were added together. Their bytes follow one another, because storing many small blobs is slow. */
export type Parcel = { files: { id: string; name: string; size: number; isText?: boolean }[]; bytes: Blob };

export type Tables = {
  /** By a key that sorts in the order added. */
  parcels: Parcel;
  /** By a file's id: its text since it was edited, and whether that has been saved to disk. */
  edits: { sgf: string; isSaved: boolean };
  /** By a file's id. */
  memories: Memory;
  /** Under `shown`, a file's id; under `listing`, the search. */
  page: string | Listing;
};

const TABLES: (keyof Tables)[] = ["parcels", "edits", "memories", "page"];

function answerTo<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => {
    for (const table of TABLES) request.result.createObjectStore(table);
  };
  return new Promise((resolve, reject) => {
    answerTo(request).then(resolve, reject);
    setTimeout(() => reject(new Error("no answer")), PATIENCE_MILLISECONDS);
  });
}

function causeOf(error: unknown): string {
  const { name } = (error ?? {}) as Error;
  if (name === "VersionError") return "What is stored here is from a newer version of this page, and is left as it is.";
  return name === "QuotaExceededError"
    ? "This browser’s storage is full."
    : "This browser does not let the page store anything.";
}

/** It never fails: the work goes on without it, and `failed` is told why. */
export class Store {
  isWorking = true;
  readonly #database: Promise<IDBDatabase | undefined>;
  #open: IDBDatabase | undefined;
  readonly #failed: (cause: string) => void;

  constructor(failed: (cause: string) => void) {
    this.#failed = failed;
    this.#database = (async () => {
      const database = await connect();
      // A newer page in another tab must be able to upgrade it.
      database.onversionchange = () => {
        database.close();
        this.#fail({ name: "VersionError" });
      };
      this.#open = database;
      return database;
    })().catch((error) => this.#fail(error));
  }

  #fail(error: unknown): undefined {
    if (this.isWorking) this.#failed(causeOf(error));
    this.isWorking = false;
  }

  /** In the order of their keys. */
  async all<Table extends keyof Tables>(table: Table): Promise<Map<string, Tables[Table]>> {
    try {
      const rows = (await this.#database)?.transaction(table).objectStore(table);
      const [keys, values] = rows
        ? await Promise.all([answerTo(rows.getAllKeys()), answerTo(rows.getAll())])
        : [[], []];
      return new Map(keys.map((key, index) => [String(key), values[index]]));
    } catch (error) {
      this.#fail(error);
      return new Map();
    }
  }

  /** No value removes the row. The write begins at once, so one that is made as the page closes still lands. */
  async put<Table extends keyof Tables>(table: Table, key: string, value: Tables[Table] | undefined): Promise<void> {
    await this.#write(table, (rows) => (value === undefined ? rows.delete(key) : rows.put(value, key)));
  }

  /** Like `put`, and gives the edit that was there until now. */
  replaceEdit(key: string, edit: Tables["edits"] | undefined): Promise<Tables["edits"] | undefined> {
    return this.#write("edits", (rows) => {
      const earlier = rows.get(key);
      if (edit) rows.put(edit, key);
      else rows.delete(key);
      return earlier;
    });
  }

  async #write(table: keyof Tables, change: (rows: IDBObjectStore) => IDBRequest) {
    try {
      const transaction = (this.#open ?? (await this.#database))?.transaction(table, "readwrite");
      if (!transaction) return undefined;
      const request = change(transaction.objectStore(table));
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return request.result;
    } catch (error) {
      return this.#fail(error);
    }
  }
}
