// The workbench's shelf: whatever is opened joins the archive, and the list is the way to choose among it.
import { button } from "../elements/controls.js";
import type { Memory } from "../offline/memory.js";
import { attempt, notify, notifyOfFailures, showProgress } from "../offline/notices.js";
import type { Shelf } from "../offline/page.js";
import { OpenRecord } from "../offline/record.js";
import { currentRecord, focusGame, show } from "../offline/stage.js";
import { type NamedFile, named } from "../offline/transfer.js";
import type { Skipped } from "../search/types.js";
import { type Archive, contentOf, type Source } from "./archive.js";
import { copyOf } from "./derived.js";
import { followEditor, type OpenAnother, setEditing } from "./editing.js";
import { batchesOf } from "./intake.js";
import { counted } from "./listing.js";
import { paced, writeAllNow } from "./pacing.js";
import { isConfirmed } from "./question.js";
import { allOf } from "./stretch.js";

/** A viewer reads a file's index in one go, so a larger file waits until one of its games is asked for. */
const LARGEST_SHOWN_UNASKED = 12e6;
/** Each edit stores the whole file again. In a larger collection, it is a copy of the game that is edited. */
const LARGEST_EDITED_WHOLE = 2e6;

const isLight = ({ content, gameIds }: Source) => content.size < LARGEST_SHOWN_UNASKED || gameIds.length === 1;

const inWords = ({ name, index, error }: Skipped) =>
  `${name}: ${index === null ? "" : `game ${index + 1}: `}${error.message}`;

/** Fires `shown` when the user has asked for a game, and `added` when several have come at once. */
export class ArchiveShelf extends EventTarget implements Shelf {
  /** Nothing is added before what was stored is back. */
  ready: Promise<unknown> = Promise.resolve();
  readonly #archive: Archive;
  readonly #sources = new WeakMap<OpenRecord, Source>();
  /** Counts the requests to show something, so that a slow one does not undo a later one. */
  #requests = 0;

  constructor(archive: Archive) {
    super();
    this.#archive = archive;
  }

  get shown(): Source | undefined {
    const record = currentRecord();
    return record && this.#sources.get(record);
  }

  readonly #openAnother: OpenAnother = (input, isNew) => {
    if (typeof input !== "string") return this.addFiles(named([input as File]));
    return this.addText(isNew ? "New game" : "Pasted record", input, { isEditing: true });
  };

  async #recordOf(source: Source): Promise<OpenRecord> {
    if (source.record) return source.record;
    const [archive, record] = [this.#archive, new OpenRecord(source.name, await contentOf(source), source.memory)];
    await record.mount(source.memory.isEditing ? "sgf-editor" : "sgf-viewer");
    if (source.record) return source.record;
    if (source.memory.isEditing) followEditor(archive, source, record, this.#openAnother);
    const charsets = () => JSON.stringify([source.memory.encoding, source.memory.gameEncodings]);
    let indexedIn = charsets();
    const keep = paced(() => {
      archive.keepMemory(source);
      if (indexedIn !== charsets()) archive.textChanged(source);
      indexedIn = charsets();
    }, 300);
    record.addEventListener("change", keep);
    record.addEventListener("save", () => {
      writeAllNow();
      if (source.edit) source.edit.isSaved = true;
      archive.keepEdit(source);
      record.remember();
    });
    keep();
    this.#sources.set(record, source);
    source.record = record;
    return record;
  }

  /** A path ends any problem or guess, which could not start there. */
  async show(source: Source, game?: number, path?: string): Promise<void> {
    const request = ++this.#requests;
    const record = await this.#recordOf(source);
    if (path && record.memory.mode) {
      record.memory.mode = undefined;
      record.showMode();
    }
    if (game !== undefined) await record.goTo(game, path);
    if (request !== this.#requests) return;
    show(record);
    this.dispatchEvent(new Event("shown"));
  }

  async addFiles(files: NamedFile[]): Promise<void> {
    const [stop, failures] = [new AbortController(), [] as string[]];
    const text =
      files.length === 1 ? `Opening ${files[0]?.name}` : `Opening ${files.length.toLocaleString("en")} files`;
    const failed = (name: string, error: unknown) => failures.push(`${name}: ${(error as Error).message}`);
    let [first, games, shownShare]: [Source | undefined, number, number] = [undefined, 0, -1];
    const progress = (share: number) => {
      if (share > shownShare + 0.01) showProgress(text, share || undefined, stop);
      if (share > shownShare + 0.01) shownShare = share;
    };
    progress(0);
    await this.ready;
    try {
      for await (const batch of batchesOf(files, { signal: stop.signal, failed, progress })) {
        const onProgress = (done: number, total: number) =>
          files.length === 1 && batch.length === 1 && progress(done / total);
        const { sources, skipped } = await this.#archive.add(batch, { signal: stop.signal, onProgress });
        for (const one of skipped) failures.push(inWords(one));
        for (const { gameIds } of sources) games += gameIds.length;
        first ??= sources[0];
      }
    } catch (error) {
      if (!stop.signal.aborted) throw error;
      notify(`Stopped, after ${counted(games, "game")}.`);
    }
    showProgress();
    notifyOfFailures(failures);
    if (!files.length) notify("There are no files in that folder.", "failed");
    if (!first) return;
    if (games > first.gameIds.length && !stop.signal.aborted) notify(`Opened ${counted(games, "game")}.`);
    if (isLight(first)) await this.show(first);
    focusGame();
    const detail = { isAllShown: isLight(first) && games === first.gameIds.length };
    if (games > 1) this.dispatchEvent(new CustomEvent("added", { detail }));
  }

  async addText(name: string, text: string, memory: Memory = {}): Promise<void> {
    await this.ready;
    const { sources, skipped } = await this.#archive.add([{ name, content: allOf(new Blob([text])), isText: true }]);
    const [source] = sources;
    if (!source) throw new Error(skipped.map(inWords).join(" "));
    // A link says where to be, even in a game that is here already.
    if (Object.keys(memory).length) {
      writeAllNow();
      Object.assign(source, { record: undefined, memory: { tried: source.memory.tried ?? [], ...memory } });
      this.#archive.keepMemory(source);
    }
    await this.show(source);
    focusGame();
  }

  async setEditing(record: OpenRecord, isEditing: boolean): Promise<void> {
    const [source, { game, gameIndex }] = [this.#sources.get(record) as Source, record.session];
    if (!isEditing || source.content.size < LARGEST_EDITED_WHOLE || source.gameIds.length < 2) {
      return setEditing(this.#archive, source, isEditing, this.#openAnother);
    }
    record.showMode();
    if (!game) return;
    const copy = copyOf(this.#archive, source, gameIndex);
    if (copy) {
      await this.show(copy);
      return setEditing(this.#archive, copy, true, this.#openAnother);
    }
    const name = `${source.name.replace(/\.\w{2,4}$/, "")} ${gameIndex + 1}.sgf`;
    const memory = { isEditing, places: { 0: game.path }, copyOf: { id: source.id, game: gameIndex } };
    await this.addText(name, game.toSGF(), memory);
    notify("The collection is large, so you edit a copy. It takes this game’s place in the list.");
  }

  close(record: OpenRecord): Promise<void> {
    return this.closeAll([this.#sources.get(record) as Source]);
  }

  /** Asks first, unless it is one game with nothing unsaved. */
  async closeAll(sources: Source[]): Promise<void> {
    const [archive, { shown }] = [this.#archive, this];
    writeAllNow();
    const what = sources.length === 1 ? sources[0]?.name : counted(sources.length, "file");
    const games = sources.reduce((sum, { gameIds }) => sum + gameIds.length, 0);
    const unsaved = sources.filter(({ edit }) => edit && !edit.isSaved).map(({ name }) => name);
    const loss = unsaved.length
      ? `Changes to ${unsaved.length > 3 ? counted(unsaved.length, "file") : unsaved.join(", ")} are not saved, and will be lost.`
      : "The files on your disk stay as they are.";
    const consequence = games > 1 ? `${counted(games, "game")} will leave the library. ${loss}` : loss;
    if ((games > 1 || unsaved.length) && !(await isConfirmed(`Close ${what}?`, consequence, "Close"))) return;
    await archive.remove(sources);
    const next = [...archive.sources.values()].findLast(isLight);
    if (shown && !archive.has(shown)) await (next ? this.show(next) : show(undefined));
    const undo = button(() =>
      attempt(async () => {
        await archive.putBack(sources);
        await this.index();
        await this.show(shown ?? (sources[0] as Source));
      }),
    );
    undo.textContent = "Undo";
    notify(`Closed ${what}.`, "done", undo);
  }

  /** Gives the library the games that it does not have yet. */
  async index(): Promise<void> {
    const skipped = await this.#archive.indexAll((share) => showProgress("Opening the library", share));
    showProgress();
    notifyOfFailures(skipped.map(inWords));
  }
}
