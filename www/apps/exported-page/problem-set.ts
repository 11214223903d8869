// One-problem files that were opened together are solved as one collection. Each stays a file of its own, and holds the
// moves that are tried in it.

import { gameToSGF } from "../../core/collection.js";
import { SgfError } from "../../core/error.js";
import { inNaturalOrder } from "../../core/file-names.js";
import { parse } from "../../core/parse.js";
import { Problem } from "../../core/problem.js";
import { isSliceOver, nextSlice } from "../../core/scheduler.js";
import type { Collection, Input } from "../../core/types.js";
import { type Changes, currentGames, gameAt, hasWork, isSame, keyAt, withGames } from "./changes.js";
import { parseOptions, t } from "./language.js";
import { sharedFolder } from "./names.js";
import { showProgress } from "./notices.js";
import { isUnsaved, newFile, OpenRecord, type RecordFile } from "./record.js";

/** What a set needs of the workspace that holds its files. */
export type SetHost<File> = {
  /** Returns what reads the files, as they came, for one set. */
  reader(): (file: File) => Promise<Input | Blob>;
  /** The file's changes, or `isSaved`, are new. */
  edited?(file: File): void;
  /** Its view state is new. */
  remembered?(file: File): void;
};

const isSolving = ({ viewState }: RecordFile) => viewState.mode === "problem";

/** The file's one problem. Nothing if it has several, as games or as a book. */
async function onlyProblem(input: Input | Blob, changes: Changes): Promise<string | undefined> {
  try {
    using original = await parse(input, parseOptions(changes.encoding));
    const games = currentGames(original, changes, false);
    if (games.length !== 1) return undefined;
    using game = games.game();
    const problem = new Problem(game, 0);
    problem.free();
    return problem.task.pages > 1 ? undefined : gameToSGF(games, 0);
  } catch (error) {
    if (error instanceof SgfError) return undefined;
    throw error;
  }
}

export class ProblemSet extends OpenRecord {
  readonly #members: RecordFile[];

  constructor(members: RecordFile[], sgf: string) {
    const names = members.map(({ name }) => name);
    const file = newFile(`${sharedFolder(names) || t("pageProblemSet", names.length)}.sgf`, { mode: "problem" });
    const games = members.map(({ changes }, index) => [index, { tried: gameAt(changes, 0).tried }]);
    super({ ...file, changes: withGames({}, Object.fromEntries(games)) }, sgf);
    this.#members = members;
  }

  override get files(): RecordFile[] {
    return this.#members;
  }

  override get place(): { file: RecordFile; index: number } {
    return { file: this.#members[this.session.gameIndex] as RecordFile, index: 0 };
  }

  /** In the list, a problem with no title goes by its file's name. */
  protected override gamesOf(original: Collection, changes: Changes): Collection {
    const games = super.gamesOf(original, changes, false);
    const nameAt = (index: number) => this.#members[index]?.name.replace(/^.*\/|\.\w{2,4}$/g, "");
    return { ...games, info: (index = 0) => ({ gameName: nameAt(index), ...games.info(index) }) };
  }
}

/** A group is being solved for as long as the view state of one of its problems says so. */
export class ProblemSets<File extends RecordFile> {
  readonly #host: SetHost<File>;
  /** The set last made, if the group had one, and the version of each of the group's files that it was made from. */
  #last: { set: ProblemSet | undefined; versions: Map<File, Changes> } | undefined;

  constructor(host: SetHost<File>) {
    this.#host = host;
  }

  /** Whether the last set is of these files, as they are now. */
  isCurrent(group: File[]): boolean {
    const versions = this.#last?.versions;
    return versions?.size === group.length && group.every((file) => versions.get(file) === file.changes);
  }

  /** The set to show in place of this file of the group, if there is one. It is mounted. */
  async setFor(file: File, group: File[]): Promise<ProblemSet | undefined> {
    if (group.length < 2 || file.viewState.isEditing || !group.some(isSolving)) return undefined;
    const set = this.isCurrent(group) ? this.#last?.set : await this.#open(group);
    const solving = [file, ...(set?.files ?? [])].find(isSolving);
    if (!solving || !set?.files.includes(file)) return undefined;
    set.viewState.drills = solving.viewState.drills;
    await set.refresh();
    set.showMode();
    return set;
  }

  /** The files of the last set are each shown alone again, if this is one of them. */
  stopSolving(file: File): void {
    const members = (this.#last?.set?.files ?? []) as File[];
    for (const member of members.includes(file) ? members.filter(isSolving) : []) {
      member.viewState.mode = undefined;
      this.#host.remembered?.(member);
    }
  }

  async #open(group: File[]): Promise<ProblemSet | undefined> {
    const read = this.#host.reader();
    const versions = new Map(group.map((file) => [file, file.changes]));
    const problems = new Map<File, string>();
    for (const [index, file] of inNaturalOrder(group).entries()) {
      const sgf = await onlyProblem(await read(file), file.changes);
      if (sgf) problems.set(file, sgf);
      if (!isSliceOver()) continue;
      showProgress(t("pageGathering"), index / group.length);
      await nextSlice();
    }
    showProgress();
    const members = [...problems.keys()];
    const set = members.length > 1 ? new ProblemSet(members, [...problems.values()].join("")) : undefined;
    if (set) this.#follow(set, members, versions);
    this.#last = { set, versions };
    return set;
  }

  #follow(set: ProblemSet, members: File[], versions: Map<File, Changes>): void {
    set.addEventListener("edit", () => {
      for (const [index, file] of members.entries()) {
        // One that another tab has changed is about to be shown anew.
        if (versions.get(file) !== file.changes) continue;
        const { tried } = gameAt(set.file.changes, index);
        const game = gameAt(file.changes, 0);
        if (!isSame(tried, game.tried)) {
          file.changes = withGames(file.changes, { [keyAt(file.changes, 0)]: { ...game, tried } });
          file.isSaved &&= false;
          versions.set(file, file.changes);
        } else if (set.file.isSaved && isUnsaved(file) && hasWork(file.changes)) {
          file.isSaved = true;
        } else {
          continue;
        }
        this.#host.edited?.(file);
      }
    });
    // So that whichever problem is shown next, or after a reload, is shown in the set.
    set.addEventListener("change", () => {
      const { drills } = set.viewState;
      const solving = members.filter(isSolving);
      for (const file of solving.length ? [...solving, set.place.file as File] : []) {
        if (isSolving(file) && file.viewState.drills === drills) continue;
        Object.assign(file.viewState, { mode: "problem", drills, isEditing: false });
        this.#host.remembered?.(file);
      }
    });
  }
}
