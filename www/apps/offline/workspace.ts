// The workbench's workspace: whatever is opened joins the storage, and the list is the way to choose among it.

import { hasVerdicts } from "../../core/editing/game.js";
import { parseEditable } from "../../core/editing/parse.js";
import { flushWrites, isSliceOver, nextSlice, throttleWrites } from "../../core/scheduler.js";
import { button } from "../../elements/controls.js";
import { insertProblem, showProblem } from "../../elements/editor/problem-set.js";
import { editors } from "../../elements/editor/view.js";
import { describeSkipped } from "../../elements/library/notices.js";
import type { Work } from "../../search/types.js";
import { type Changes, hasEdits, hasWork } from "../exported-page/changes.js";
import { isConfirmed, unsavedWarning } from "../exported-page/confirm.js";
import { currentRecord, focusGame, show } from "../exported-page/current-record.js";
import { formatNumber } from "../exported-page/language.js";
import { freeName } from "../exported-page/names.js";
import { attempt, notify, notifyOfFailures, showProgress } from "../exported-page/notices.js";
import { chooseMode, type Workspace } from "../exported-page/page.js";
import { ProblemSets } from "../exported-page/problem-set.js";
import { newFile, type OpenRecord } from "../exported-page/record.js";
import { type NamedFile, named } from "../exported-page/transfer.js";
import type { ViewState } from "../exported-page/view-state.js";
import { allOf, areSame, BATCH_BYTES, blobOf, reader } from "./blob-slice.js";
import { EditableRecord, type OtherFiles } from "./editable-record.js";
import type { GameIndex } from "./game-index.js";
import { t } from "./language.js";
import { batchesOf, type IncomingFile } from "./read-files.js";
import { type FileStorage, newKey, type StoredFile } from "./storage.js";

/** A viewer reads a file's index in one go, so a larger file waits until one of its games is asked for. */
const LARGEST_AUTO_OPENED = 12e6;
const LARGEST_PROBLEM = 1e5;

/** The name of the file that gathers this one's problems. Such a file gathers its own. */
function problemsName(name: string): string {
  const [before = "", after = ""] = t("offlineProblemsOf", "\n").split("\n");
  if (name.startsWith(before) && name.endsWith(after)) return name;
  return t("offlineProblemsOf", name.replace(/\.\w{2,4}$/, ""));
}

/** Whether the file is small, and its first game has a marked line, or sets up both colours and has no result. */
async function looksLikeProblem({ content }: StoredFile): Promise<boolean> {
  if (content.size > LARGEST_PROBLEM) return false;
  try {
    using collection = await parseEditable(blobOf(content));
    using game = collection.game(0);
    const { stones } = game.position;
    return hasVerdicts(game) || (stones.includes(1) && stones.includes(2) && !game.info.result);
  } catch {
    // Showing the file gives the cause.
    return false;
  }
}

/** Fires `shown` when the user has asked for a game, and `added` when several have come at once. */
export class StoredWorkspace extends EventTarget implements Workspace {
  /** Nothing is added before what was stored is back. */
  ready: Promise<unknown> = Promise.resolve();
  readonly #storage: FileStorage;
  readonly #index: GameIndex;
  readonly #records = new WeakMap<StoredFile, OpenRecord>();
  readonly #storedViewStates = new WeakMap<StoredFile, string>();
  /** Counts the requests to show something, so that a slow one does not undo a later one. */
  #requests = 0;
  readonly #sets = new ProblemSets<StoredFile>({
    reader() {
      const bytesOf = reader();
      return ({ content, isText }) => (isText ? blobOf(content).text() : bytesOf(content));
    },
    edited: (file) => this.#storage.update(file, undefined),
    remembered: (file) => this.#storeViewState(file),
  });
  /** The file that is on show only because it came first. */
  #unchosen: StoredFile | undefined;

  constructor(storage: FileStorage, index: GameIndex) {
    super();
    this.#storage = storage;
    this.#index = index;
    storage.addEventListener("change", (event) => {
      if ((event as CustomEvent).detail?.has(this.shown)) notify(t("offlineClosedElsewhere", String(this.shown?.name)));
      this.#followStorage().catch((error) => notify(error.message, "failed"));
    });
  }

  get shown(): StoredFile | undefined {
    return currentRecord()?.place.file as StoredFile | undefined;
  }

  readonly #isLight = (file: StoredFile) => file.content.size < LARGEST_AUTO_OPENED || this.#index.countOf(file) === 1;

  readonly #openAnother: OtherFiles["open"] = (input, isNew) => {
    if (typeof input !== "string") return this.addFiles(named([input as File]));
    return isNew ? this.addNewGame(input) : this.addText(t("pagePastedRecord"), input, { isEditing: true });
  };

  /** It takes the place of a blank one that is on show. */
  async addNewGame(sgf: string): Promise<void> {
    const record = currentRecord();
    flushWrites();
    if (record instanceof EditableRecord && record.isBlank) await this.#storage.close([record.file as StoredFile]);
    await this.addText(t("offlineNewGame"), sgf, { isEditing: true });
  }

  /** The problems that are made from a file's games gather in a file of their own. */
  readonly #addProblem = async (sgf: string): Promise<void> => {
    const name = problemsName(this.shown?.name ?? "");
    const file = this.#storage.files.find((file) => file.name === name);
    flushWrites();
    if (file) {
      Object.assign(file.viewState, { isEditing: true, mode: undefined });
      await this.#records.get(file)?.mount();
      await this.show(file);
    } else {
      await this.addText(name, sgf, { isEditing: true });
    }
    const editor = this.shown?.name === name && editors.get((currentRecord() as OpenRecord).session);
    if (!editor) return;
    if (file) insertProblem(editor, sgf, editor.document.length);
    else showProblem(editor, 0);
    notify(t("offlineProblemAdded", name));
  };

  /** The file on show may have been changed or closed, in this tab or another. */
  async #followStorage(): Promise<void> {
    const record = currentRecord();
    if (!record) return;
    const file = record.place.file as StoredFile;
    if (this.#storage.files.includes(file)) {
      if (record.files.length > 1 && !this.#sets.isCurrent(this.#groupOf(file))) await this.#display(file);
      await record.refresh();
      record.dispatchEvent(new Event("change"));
    } else {
      show(undefined);
      const next = this.#storage.files.findLast(this.#isLight);
      if (next) await this.#display(next);
    }
  }

  /** Following another tab's change must not write over that tab's place. */
  #storeViewState(file: StoredFile): void {
    const viewState = JSON.stringify(file.viewState);
    if (this.#storedViewStates.get(file) !== viewState) this.#storage.storeViewState(file);
    this.#storedViewStates.set(file, viewState);
  }

  async #recordOf(file: StoredFile): Promise<OpenRecord> {
    const content = file.isText ? await blobOf(file.content).text() : blobOf(file.content);
    let record = this.#records.get(file);
    if (!record) {
      record = new EditableRecord(file, content, { open: this.#openAnother, addProblem: this.#addProblem });
      record.addEventListener("edit", (event) => this.#storage.update(file, (event as CustomEvent<Changes>).detail));
      record.addEventListener(
        "change",
        throttleWrites(() => this.#storeViewState(file), 300),
      );
      this.#records.set(file, record);
    }
    return record;
  }

  /** Without the large collections, which would take long to read only to be left out of a set. */
  #groupOf(file: StoredFile): StoredFile[] {
    return this.#storage.groupOf(file).filter(({ content }) => content.size <= BATCH_BYTES);
  }

  /** The set that this file is being solved in, at its problem. */
  async #setAt(file: StoredFile): Promise<OpenRecord | undefined> {
    const set = await this.#sets.setFor(file, this.#groupOf(file));
    await set?.goTo(file === this.#unchosen ? 0 : set.files.indexOf(file));
    this.#unchosen = undefined;
    return set;
  }

  async #recordAt(file: StoredFile, game?: number, path?: string): Promise<OpenRecord> {
    const record = this.#records.get(file) ?? (await this.#recordOf(file));
    await record.refresh();
    if (path) {
      this.#sets.stopSolving(file);
      record.viewState.mode = undefined;
    }
    if (!record.viewState.isEditing) record.showMode();
    if (game !== undefined) await record.goTo(game, path);
    return record;
  }

  async enterSet(record: OpenRecord): Promise<boolean> {
    const set = await this.#setAt(record.file as StoredFile);
    if (set && currentRecord() === record) show(set);
    return Boolean(set);
  }

  leaveSet({ place }: OpenRecord): Promise<void> {
    this.#sets.stopSolving(place.file as StoredFile);
    return this.show(place.file as StoredFile);
  }

  /** False if something else has been asked for since. */
  async #display(file: StoredFile, game?: number, path?: string): Promise<boolean> {
    const request = ++this.#requests;
    this.#unchosen = undefined;
    const record = (!path && (await this.#setAt(file))) || (await this.#recordAt(file, game, path));
    if (request !== this.#requests || !this.#storage.files.includes(file)) return false;
    show(record);
    await record.refresh();
    return true;
  }

  /** A path ends any problem or guess, which could not start there. */
  async show(file: StoredFile, game?: number, path?: string): Promise<void> {
    if (await this.#display(file, game, path)) this.dispatchEvent(new Event("shown"));
  }

  /**
   * Gives the file of each incoming one that could be read. One that is open already, under its name or a numbered one, is
   * not added again, unless that has been edited since. A link is never added twice.
   */
  async #add(incomingFiles: IncomingFile[], work: Work, isLink = false) {
    const byName = new Map(this.#storage.files.map((file) => [file.name, file]));
    const bytesOf = reader();
    const files: StoredFile[] = [];
    const fresh: StoredFile[] = [];
    for (const incoming of incomingFiles) {
      if (isSliceOver()) await nextSlice(work);
      const namesakes: StoredFile[] = [];
      const name = freeName(incoming.name, {
        has: (taken) => byName.has(taken) && namesakes.push(byName.get(taken) as StoredFile) > 0,
      });
      let file: StoredFile | undefined;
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

  #solveButton(file: StoredFile): HTMLElement {
    const solve = async () => {
      await this.show(file);
      this.#unchosen = file;
      await chooseMode(this, "problem");
    };
    return button(() => attempt(solve), "", t("pageSolve"));
  }

  async addFiles(files: NamedFile[]): Promise<void> {
    const stop = new AbortController();
    const failures: string[] = [];
    const text =
      files[0] && files.length === 1
        ? t("pageOpening", files[0].name)
        : t("offlineOpeningFiles", formatNumber(files.length));
    const failed = (name: string, error: unknown) => failures.push(t("pageFailure", name, (error as Error).message));
    const group = newKey();
    const opened: StoredFile[] = [];
    let games = 0;
    let shownShare = -1;
    const progress = (share: number) => {
      if (share <= shownShare + 0.01) return;
      showProgress(text, share || undefined, stop);
      shownShare = share;
    };
    progress(0);
    await this.ready;
    // Files are stored in batches, so a page that is closed meanwhile has only some.
    history.replaceState({ ...history.state, isOpening: true }, "");
    try {
      for await (const batch of batchesOf(files, { signal: stop.signal, failed, progress })) {
        const onProgress = (done: number, total: number) =>
          files.length === 1 && batch.length === 1 && progress(done / total);
        const added = await this.#add(
          batch.map((file) => ({ ...file, group })),
          { signal: stop.signal, onProgress },
        );
        for (const one of added.skipped) failures.push(describeSkipped(t, one));
        for (const file of added.files) games += this.#index.countOf(file);
        opened.push(...added.files);
      }
    } catch (error) {
      if (!stop.signal.aborted) throw error;
      notify(t("offlineStopped", formatNumber(games)));
    } finally {
      history.replaceState({ ...history.state, isOpening: false }, "");
    }
    showProgress();
    notifyOfFailures(failures);
    if (!files.length) notify(t("offlineEmptyFolder"), "failed");
    const [first] = opened;
    if (!first) return;
    // Those that were open already join the rest.
    if (opened.length > 1) await this.#storage.regroup(opened, group);
    const isOneFile = games === this.#index.countOf(first);
    if (!isOneFile && !stop.signal.aborted) {
      const offers = (await looksLikeProblem(first)) ? [this.#solveButton(first)] : [];
      notify(t("offlineOpened", formatNumber(games)), "done", ...offers);
    }
    if (this.#isLight(first)) await this.show(first);
    if (!isOneFile && currentRecord()?.file === first) this.#unchosen = first;
    focusGame();
    const detail = { isAllShown: this.#isLight(first) && isOneFile };
    if (games > 1) this.dispatchEvent(new CustomEvent("added", { detail }));
  }

  async addText(name: string, text: string, viewState?: ViewState, kind?: "link" | "opening-tree"): Promise<void> {
    await this.ready;
    const incoming = { name, content: allOf(new Blob([text])), isText: true, isOpeningTree: kind === "opening-tree" };
    const { files, skipped } = await this.#add([incoming], {}, kind === "link");
    const [file] = files;
    if (!file) throw new Error(skipped.map((one) => describeSkipped(t, one)).join(" "));
    // A link says where to be, even in a game that is here already.
    if (viewState) {
      flushWrites();
      file.viewState = viewState;
      await this.#records.get(file)?.mount();
    }
    await this.show(file);
    if (kind === "link" && hasWork(file.changes)) notify(t("offlineLinkWasOpen"));
    focusGame();
  }

  close(record: OpenRecord): Promise<void> {
    return this.closeAll(record.files as StoredFile[]);
  }

  /** Asks first, unless it is one game with nothing unsaved. */
  async closeAll(files: StoredFile[]): Promise<void> {
    const { shown } = this;
    const onlyName = files.length === 1 && files[0]?.name;
    const question = onlyName ? t("pageAskToClose", onlyName) : t("offlineAskToCloseFiles", formatNumber(files.length));
    const games = files.reduce((sum, file) => sum + (this.#index.countOf(file) || 1), 0);
    // Another tab may change them while the question is open.
    for (let confirmed: string | undefined; confirmed !== unsavedWarning(files); ) {
      confirmed = unsavedWarning(files);
      const consequence =
        games > 1
          ? `${t("offlineGamesWillLeave", formatNumber(games))} ${confirmed || t("offlineDiskStays")}`
          : confirmed;
      if (consequence && !(await isConfirmed(question, consequence, t("close")))) return;
    }
    await this.#storage.close(files);
    // Those that another tab had just changed are still open.
    const ids = new Set(files.map(({ id }) => id));
    const left = this.#storage.files.filter(({ id }) => ids.has(id));
    if (left[0]) await this.show(left[0]);
    if (left.length === files.length) return;
    const undo = button(() =>
      attempt(async () => {
        await this.#storage.reopen(files);
        await this.show(shown ?? (files[0] as StoredFile));
      }),
    );
    undo.textContent = t("pageUndo");
    notify(onlyName ? t("offlineClosed", onlyName) : t("offlineClosedFiles", formatNumber(files.length)), "done", undo);
  }
}
