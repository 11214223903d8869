// The workbench's shelf: whatever is opened joins the archive, and the list is the way to choose among it.

import { flushWrites, isSliceOver, nextSlice, throttleWrites } from "../../core/scheduler.js";
import { button } from "../../elements/controls.js";
import type { Work } from "../../search/types.js";
import { type Changes, hasEdits, hasWork } from "../exported-page/changes.js";
import type { Memory } from "../exported-page/memory.js";
import { freeName } from "../exported-page/names.js";
import { attempt, notify, notifyOfFailures, showProgress } from "../exported-page/notices.js";
import type { Shelf } from "../exported-page/page.js";
import { isConfirmed, lossOf } from "../exported-page/question.js";
import { newFile, type OpenRecord } from "../exported-page/record.js";
import { currentRecord, focusGame, show } from "../exported-page/stage.js";
import { type NamedFile, named } from "../exported-page/transfer.js";
import type { Archive, ArchiveFile } from "./archive.js";
import { allOf, areSame, blobOf, reader } from "./blob-slice.js";
import { EditableRecord, type OpenAnother } from "./editable-record.js";
import { type GameIndex, inWords } from "./game-index.js";
import { counted } from "./listing.js";
import { batchesOf, type IncomingFile } from "./read-files.js";

/** A viewer reads a file's index in one go, so a larger file waits until one of its games is asked for. */
const LARGEST_SHOWN_UNASKED = 12e6;

/** Fires `shown` when the user has asked for a game, and `added` when several have come at once. */
export class ArchiveShelf extends EventTarget implements Shelf {
  /** Nothing is added before what was stored is back. */
  ready: Promise<unknown> = Promise.resolve();
  readonly #archive: Archive;
  readonly #index: GameIndex;
  readonly #records = new WeakMap<ArchiveFile, OpenRecord>();
  /** Counts the requests to show something, so that a slow one does not undo a later one. */
  #requests = 0;

  constructor(archive: Archive, index: GameIndex) {
    super();
    this.#archive = archive;
    this.#index = index;
    archive.addEventListener("change", (event) => {
      if ((event as CustomEvent).detail?.has(this.shown)) notify(`${this.shown?.name} was closed in another tab.`);
      this.#followArchive().catch((error) => notify(error.message, "failed"));
    });
  }

  get shown(): ArchiveFile | undefined {
    return currentRecord()?.file as ArchiveFile | undefined;
  }

  readonly #isLight = (file: ArchiveFile) =>
    file.content.size < LARGEST_SHOWN_UNASKED || this.#index.countOf(file) === 1;

  readonly #openAnother: OpenAnother = (input, isNew) => {
    if (typeof input !== "string") return this.addFiles(named([input as File]));
    return this.addText(isNew ? "New game" : "Pasted record", input, { isEditing: true });
  };

  /** The file on show may have been changed or closed, in this tab or another. */
  async #followArchive(): Promise<void> {
    const record = currentRecord();
    if (!record) return;
    if (this.#archive.files.includes(record.file as ArchiveFile)) {
      await record.refresh();
      record.dispatchEvent(new Event("change"));
    } else {
      show(undefined);
      const next = this.#archive.files.findLast(this.#isLight);
      if (next) await this.#display(next);
    }
  }

  async #recordOf(file: ArchiveFile): Promise<OpenRecord> {
    const content = file.isText ? await blobOf(file.content).text() : blobOf(file.content);
    let record = this.#records.get(file);
    if (!record) {
      record = new EditableRecord(file, content, this.#openAnother);
      record.addEventListener("edit", (event) => this.#archive.update(file, (event as CustomEvent<Changes>).detail));
      let kept = "";
      // Following another tab's change must not write over that tab's place.
      const keepMemory = () => {
        if (kept !== JSON.stringify(file.memory)) this.#archive.keepMemory(file);
        kept = JSON.stringify(file.memory);
      };
      record.addEventListener("change", throttleWrites(keepMemory, 300));
      this.#records.set(file, record);
    }
    return record;
  }

  /** False if something else has been asked for since. */
  async #display(file: ArchiveFile, game?: number, path?: string): Promise<boolean> {
    const request = ++this.#requests;
    const record = this.#records.get(file) ?? (await this.#recordOf(file));
    await record.refresh();
    if (path && record.memory.mode) {
      record.memory.mode = undefined;
      record.showMode();
    }
    if (game !== undefined) await record.goTo(game, path);
    if (request !== this.#requests || !this.#archive.files.includes(file)) return false;
    show(record);
    await record.refresh();
    return true;
  }

  /** A path ends any problem or guess, which could not start there. */
  async show(file: ArchiveFile, game?: number, path?: string): Promise<void> {
    if (await this.#display(file, game, path)) this.dispatchEvent(new Event("shown"));
  }

  /**
   * Gives the file of each incoming one that could be read. One that is open already, under its name or a numbered one, is
   * not added again, unless that has been edited since. A link is never added twice.
   */
  async #add(incomingFiles: IncomingFile[], work: Work, isLink = false) {
    const byName = new Map(this.#archive.files.map((file) => [file.name, file]));
    const bytesOf = reader();
    const files: ArchiveFile[] = [];
    const fresh: ArchiveFile[] = [];
    for (const incoming of incomingFiles) {
      if (isSliceOver()) await nextSlice(work);
      const namesakes: ArchiveFile[] = [];
      const name = freeName(incoming.name, {
        has: (taken) => byName.has(taken) && namesakes.push(byName.get(taken) as ArchiveFile) > 0,
      });
      let file: ArchiveFile | undefined;
      for (const other of namesakes.filter(({ changes }) => isLink || !hasEdits(changes)))
        if (!file && (await areSame(other.content, incoming.content, bytesOf))) file = other;
      if (!file) {
        file = { ...incoming, ...newFile(name), id: "" };
        byName.set(name, file);
        fresh.push(file);
      }
      files.push(file);
    }
    const skipped = fresh.length ? await this.#index.add(fresh, work) : [];
    return { files: files.filter(({ id }) => id), skipped };
  }

  async addFiles(files: NamedFile[]): Promise<void> {
    const stop = new AbortController();
    const failures: string[] = [];
    const text =
      files.length === 1 ? `Opening ${files[0]?.name}` : `Opening ${files.length.toLocaleString("en")} files`;
    const failed = (name: string, error: unknown) => failures.push(`${name}: ${(error as Error).message}`);
    let first: ArchiveFile | undefined;
    let games = 0;
    let shownShare = -1;
    const progress = (share: number) => {
      if (share <= shownShare + 0.01) return;
      showProgress(text, share || undefined, stop);
      shownShare = share;
    };
    progress(0);
    await this.ready;
    try {
      for await (const batch of batchesOf(files, { signal: stop.signal, failed, progress })) {
        const onProgress = (done: number, total: number) =>
          files.length === 1 && batch.length === 1 && progress(done / total);
        const added = await this.#add(batch, { signal: stop.signal, onProgress });
        for (const one of added.skipped) failures.push(inWords(one));
        for (const file of added.files) games += this.#index.countOf(file);
        first ??= added.files[0];
      }
    } catch (error) {
      if (!stop.signal.aborted) throw error;
      notify(`Stopped, after ${counted(games, "game")}.`);
    }
    showProgress();
    notifyOfFailures(failures);
    if (!files.length) notify("There are no files in that folder.", "failed");
    if (!first) return;
    const isOneFile = games === this.#index.countOf(first);
    if (!isOneFile && !stop.signal.aborted) notify(`Opened ${counted(games, "game")}.`);
    if (this.#isLight(first)) await this.show(first);
    focusGame();
    const detail = { isAllShown: this.#isLight(first) && isOneFile };
    if (games > 1) this.dispatchEvent(new CustomEvent("added", { detail }));
  }

  async addText(name: string, text: string, memory?: Memory, kind?: "link" | "opening-tree"): Promise<void> {
    await this.ready;
    const incoming = { name, content: allOf(new Blob([text])), isText: true, isOpeningTree: kind === "opening-tree" };
    const { files, skipped } = await this.#add([incoming], {}, kind === "link");
    const [file] = files;
    if (!file) throw new Error(skipped.map(inWords).join(" "));
    // A link says where to be, even in a game that is here already.
    if (memory) {
      flushWrites();
      file.memory = memory;
      await this.#records.get(file)?.mount();
    }
    await this.show(file);
    if (kind === "link" && hasWork(file.changes)) notify("This link was open already, and is shown with your changes.");
    focusGame();
  }

  close(record: OpenRecord): Promise<void> {
    return this.closeAll([record.file as ArchiveFile]);
  }

  /** Asks first, unless it is one game with nothing unsaved. */
  async closeAll(files: ArchiveFile[]): Promise<void> {
    const { shown } = this;
    const what = files.length === 1 ? files[0]?.name : counted(files.length, "file");
    const games = files.reduce((sum, file) => sum + (this.#index.countOf(file) || 1), 0);
    // Another tab may change them while the question is open.
    for (let confirmed: string | undefined; confirmed !== lossOf(files); ) {
      confirmed = lossOf(files);
      const consequence =
        games > 1
          ? `${counted(games, "game")} will leave the library. ${confirmed || "The files on your disk stay as they are."}`
          : confirmed;
      if (consequence && !(await isConfirmed(`Close ${what}?`, consequence, "Close"))) return;
    }
    await this.#archive.close(files);
    // Those that another tab had just changed are still open.
    const ids = new Set(files.map(({ id }) => id));
    const left = this.#archive.files.filter(({ id }) => ids.has(id));
    if (left[0]) await this.show(left[0]);
    if (left.length === files.length) return;
    const undo = button(() =>
      attempt(async () => {
        await this.#archive.reopen(files);
        await this.show(shown ?? (files[0] as ArchiveFile));
      }),
    );
    undo.textContent = "Undo";
    notify(`Closed ${what}.`, "done", undo);
  }
}
