// The open records of a page that has no library: a list to choose from.

import { checkSize } from "../../core/input.js";
import { parse } from "../../core/parse.js";
import { element, setShown } from "../../ui/dom.js";
import { isConfirmed, unsavedWarning } from "./confirm.js";
import { currentRecord, currentRecordEvents, focusGame, show } from "./current-record.js";
import { KeptMoves } from "./kept-moves.js";
import { parseOptions, t } from "./language.js";
import { freeName } from "./names.js";
import { attempt, byId, notifyOfFailures, showProgress } from "./notices.js";
import type { Workspace } from "./page.js";
import { ProblemSets } from "./problem-set.js";
import { isUnsaved, newFile, OpenRecord, type RecordFile } from "./record.js";
import type { NamedFile } from "./transfer.js";
import type { ViewState } from "./view-state.js";

type PageFile = RecordFile & { content: Blob | string; record?: OpenRecord; kept?: KeptMoves };

export class SimpleWorkspace implements Workspace {
  readonly #files: PageFile[] = [];
  readonly #list = byId<HTMLSelectElement>("files");
  readonly #sets = new ProblemSets<PageFile>({ reader: () => async (file) => file.content });
  /** The file that is on show only because it came first. */
  #unchosen: PageFile | undefined;
  #groups = 0;

  constructor() {
    this.#list.onchange = () => attempt(() => this.#choose(this.#files[this.#list.selectedIndex]));
    currentRecordEvents.addEventListener("change", () => {
      this.#list.selectedIndex = this.#files.indexOf(currentRecord()?.place.file as PageFile);
      setShown(this.#list, this.#files.length > 1);
    });
  }

  /** Whether leaving the page would lose work. */
  get hasUnkeptWork(): boolean {
    return this.#files.some((file) => isUnsaved(file) && !file.kept?.holds(file.changes));
  }

  async #recordOf(file: PageFile): Promise<OpenRecord> {
    file.record ??= new OpenRecord(file, file.content);
    await file.record.refresh();
    return file.record;
  }

  #add(files: PageFile[]): void {
    const taken = new Set([...this.#list.options].map(({ text }) => text));
    for (const file of files) {
      const name = freeName(file.record?.name ?? file.name, taken);
      taken.add(name);
      this.#files.push(file);
      this.#list.append(element("option", {}, name));
    }
  }

  async #showSet(file: PageFile): Promise<boolean> {
    const group = this.#files.filter((other) => file.group && other.group === file.group);
    const set = await this.#sets.setFor(file, group);
    if (!set) return false;
    await set.goTo(file === this.#unchosen ? 0 : set.files.indexOf(file));
    this.#unchosen = undefined;
    show(set);
    return true;
  }

  async #choose(file: PageFile | undefined): Promise<void> {
    this.#unchosen = undefined;
    if (file && (await this.#showSet(file))) return;
    const record = file && (await this.#recordOf(file));
    record?.showMode();
    show(record);
  }

  enterSet({ file }: OpenRecord): Promise<boolean> {
    return this.#showSet(file as PageFile);
  }

  leaveSet({ place }: OpenRecord): Promise<void> {
    this.#sets.stopSolving(place.file as PageFile);
    return this.#choose(place.file as PageFile);
  }

  async addFiles(files: NamedFile[]): Promise<void> {
    const group = String(++this.#groups);
    const added: PageFile[] = [];
    const failures: string[] = [];
    for (const [index, { name, read }] of files.entries()) {
      showProgress(t("pageOpening", name), files.length > 1 ? index / files.length : undefined);
      try {
        const blob = await read();
        checkSize(blob.size);
        // A copy, because the file may be changed on disk.
        const content = await new Response(blob.stream()).blob();
        (await parse(content, parseOptions())).free();
        const file = { ...newFile(name), group, content };
        if (!added.length) await this.#recordOf(file);
        added.push(file);
      } catch (error) {
        failures.push(t("pageFailure", name, (error as Error).message));
      }
    }
    showProgress();
    notifyOfFailures(failures);
    this.#add(added);
    if (added[0]) await this.#choose(added[0]);
    this.#unchosen = added[0];
    focusGame();
  }

  async #addFile(file: PageFile): Promise<void> {
    await this.#recordOf(file);
    this.#add([file]);
    await this.#choose(file);
    focusGame();
  }

  addText(name: string, content: string, viewState?: ViewState): Promise<void> {
    return this.#addFile({ ...newFile(name, viewState), content });
  }

  /** `source` is the page's, and `stored` what it holds of the record. */
  async addOwnRecord(source: string, stored: string): Promise<void> {
    const kept = new KeptMoves(stored);
    const file: PageFile = { ...newFile(t("pageOwnRecord")), changes: kept.read(), content: source, kept };
    file.record = new OpenRecord(file, source);
    file.record.addEventListener("edit", () => kept.write(file.changes));
    await this.#addFile(file);
  }

  async close({ files, name }: OpenRecord): Promise<void> {
    const loss = unsavedWarning(files);
    if (loss && !(await isConfirmed(t("pageAskToClose", name), loss, t("close")))) return;
    let index = 0;
    for (const file of files as PageFile[]) {
      index = this.#files.indexOf(file);
      file.kept?.write({});
      this.#files.splice(index, 1);
      this.#list.remove(index);
    }
    return this.#choose(this.#files[index] ?? this.#files.at(-1));
  }
}
