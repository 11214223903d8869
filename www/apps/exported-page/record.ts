// A file that has been opened, and the element that shows its current version.

import { gameToSGF, isLost } from "../../core/collection.js";
import { SgfError } from "../../core/error.js";
import { discardTriedMoves, recordSummary } from "../../core/game.js";
import { copyOf } from "../../core/open-review.js";
import { parse } from "../../core/parse.js";
import { flushWrites } from "../../core/scheduler.js";
import type { Collection, Game } from "../../core/types.js";
import { sessions } from "../../elements/define.js";
import type { Session } from "../../elements/session.js";
import type { SgfViewerElement } from "../../elements/types.js";
import { element } from "../../ui/dom.js";
import { fileName } from "../../ui/download.js";
import {
  type Changes,
  currentGames,
  currentText,
  gameAt,
  hasWork,
  indexOfKey,
  isSame,
  joinTried,
  keyAt,
  replay,
  type TriedMove,
  withGames,
} from "./changes.js";
import { parseOptions, t } from "./language.js";
import { attempt, notify } from "./notices.js";
import { DRILLS, studyOfPage } from "./page-format.js";
import type { ViewState } from "./view-state.js";

export type RecordFile = {
  name: string;
  changes: Changes;
  /** Whether this version is the one last written to disk. It is undefined until one has been. */
  isSaved: boolean | undefined;
  viewState: ViewState;
  /** The same for files that were opened together. */
  group?: string | undefined;
};

export const newFile = (name: string, viewState: ViewState = {}): RecordFile => ({
  name,
  changes: {},
  isSaved: undefined,
  viewState,
});

export const isUnsaved = ({ changes, isSaved }: RecordFile) => (isSaved === undefined ? hasWork(changes) : !isSaved);

/**
 * Fires `change` when anything is done with it. Before that, it fires `edit` if the file's changes or `isSaved` are
 * new; the event's detail is then the version that was edited, if the file had a later one by then.
 */
export class OpenRecord extends EventTarget {
  readonly file: RecordFile;
  /** A viewer, or in the workbench perhaps an editor. There is one once `mount` has succeeded. */
  viewer!: SgfViewerElement;
  /** The version that the element shows. */
  protected shown: Changes | undefined;
  /** The file as it came, or a text. */
  readonly #content: Blob | string;
  /** That, read once for all the elements. */
  #original!: Collection;
  #encoding: string | undefined;
  /** The last version that this tab knew to be on disk. */
  #saved: Changes | undefined;
  #mounting: Promise<unknown> = Promise.resolve();

  constructor(file: RecordFile, content: Blob | string) {
    super();
    this.file = file;
    this.#content = content;
  }

  get name(): string {
    return this.session?.file?.summary.bookmark?.name || this.file.name;
  }

  /** For what is saved of it, without an ending. */
  get baseName(): string {
    return fileName({ gameName: this.name.replace(/^.*\/|\.\w{2,4}$/g, "") });
  }

  /** The open files that it shows. */
  get files(): RecordFile[] {
    return [this.file];
  }

  /** The open file, and the game of it, that is on show. */
  get place(): { file: RecordFile; index: number } {
    return { file: this.file, index: this.session.gameIndex };
  }

  get viewState(): ViewState {
    return this.file.viewState;
  }

  get session(): Session {
    return sessions.get(this.viewer) as Session;
  }

  /** Whether there is no charset to choose. */
  get isText(): boolean {
    return typeof this.#content === "string" || Boolean(this.session.file?.summary.bookmark);
  }

  remember(changes: ViewState = {}): void {
    Object.assign(this.viewState, changes);
    this.dispatchEvent(new Event("change"));
  }

  /** Makes these the file's changes. They are what the element shows, or is about to. */
  protected commit(changes: Changes, isSaving = false): void {
    if (this.file.isSaved) this.#saved = this.file.changes;
    const isSaved = isSaving || (this.file.isSaved === undefined ? undefined : isSame(changes, this.#saved));
    const detail = this.shown === this.file.changes ? undefined : this.shown;
    this.shown = changes;
    Object.assign(this.file, { changes, isSaved });
    this.dispatchEvent(new CustomEvent("edit", { detail }));
    this.remember();
  }

  /** Calls `save`, once the user has answered any question that the element has first. */
  confirmSave(save: () => void): void {
    save();
  }

  /** The text for the reader's disk. */
  save(): string {
    flushWrites();
    const changes = this.shown as Changes;
    const text = currentText(this.#original, changes);
    this.commit(changes, true);
    return text;
  }

  /** For the whole file, or for the game on show. No label means the one that is detected. */
  async setEncoding(label: string, isForOneGame: boolean): Promise<void> {
    const { gameIndex } = this.session;
    using other = await parse(this.#content, parseOptions(label));
    const changes = this.shown as Changes;
    if (other.length !== this.#original.length && (isForOneGame || hasWork(changes)))
      throw new Error(t("pageOtherGames"));
    if (isForOneGame) {
      const key = keyAt(changes, gameIndex);
      const own = label && { sgf: gameToSGF(other, key), encoding: label };
      this.commit(withGames(changes, { [key]: { ...own, tried: gameAt(changes, gameIndex).tried } }));
    } else {
      const reread = Object.entries(changes.games ?? {}).filter(([, { encoding }]) => encoding);
      const games = Object.fromEntries(reread.map(([key, { tried }]) => [key, { tried }]));
      this.commit({ ...withGames(changes, games), encoding: label });
    }
    await this.mount().catch((error) => {
      this.commit(changes);
      throw error;
    });
  }

  /** Mounts it, unless the element shows the current version already. */
  async refresh(): Promise<void> {
    if (this.shown !== this.file.changes) await this.mount();
  }

  /** Shows the current version in a new element, where the reader was. If that fails, the old one stays. */
  mount(): Promise<void> {
    const turn = this.#mounting.then(async () => {
      let changes: Changes;
      let viewer: SgfViewerElement;
      do {
        changes = this.file.changes;
        viewer = await this.elementFor(changes);
        flushWrites();
      } while (changes !== this.file.changes);
      const hadFocus = this.viewer?.matches(":focus-within");
      if (this.shown) this.#followGames(this.shown, changes);
      this.viewer = viewer;
      this.shown = changes;
      if (!this.viewState.isEditing) this.showMode();
      await this.goTo(Math.min(this.viewState.game ?? this.session.gameIndex, this.#length - 1));
      if (hadFocus) viewer.focus({ preventScroll: true });
    });
    this.#mounting = turn.catch(() => {});
    return turn;
  }

  /** Places are kept by index, and another tab may have removed or moved games. */
  #followGames(before: Changes, after: Changes): void {
    if (isSame(before.order, after.order)) return;
    const { viewState } = this;
    const indexNow = (index: number) => indexOfKey(after, keyAt(before, index));
    const places = Object.entries(viewState.places ?? {}).map(
      ([index, path]) => [indexNow(Number(index)), path] as const,
    );
    viewState.places = Object.fromEntries(places.filter(([index]) => index >= 0));
    const shown = indexNow(this.session.gameIndex);
    if (shown >= 0) viewState.game = shown;
    else notify(t("pageGameRemoved"));
  }

  get #length(): number {
    return this.shown?.order?.length ?? this.#original.length;
  }

  protected async elementFor(changes: Changes, tag: "sgf-viewer" | "sgf-editor" = "sgf-viewer") {
    const { viewState } = this;
    const content = this.#content;
    if (!this.#original || isLost(this.#original) || this.#encoding !== changes.encoding) {
      this.#original = await parse(content, parseOptions(changes.encoding));
      this.#encoding = changes.encoding;
    }
    const viewer: SgfViewerElement = element(tag, { remember: "" });
    const session = sessions.get(viewer) as Session;
    this.#supplyGames(session, changes, tag === "sgf-editor");
    // The text is never shown. One game that cannot be shown does not spoil a collection.
    await viewer.load("(;)").catch((error) => {
      if ((session.file?.collection.length ?? 0) < 2) throw error;
    });
    const bookmark = session.file?.summary.bookmark;
    if (bookmark && !viewState.places)
      Object.assign(viewState, studyOfPage(typeof content === "string" ? content : await content.text()));
    if (bookmark) viewState.start ??= bookmark.path;
    viewState.places ??= viewer.game ? { [session.gameIndex]: viewer.game.path } : {};
    this.#follow(viewer);
    return viewer;
  }

  protected gamesOf(original: Collection, changes: Changes, isEditor: boolean): Collection {
    return currentGames(original, changes, isEditor);
  }

  /** Has the element open the current games, in place of the record that it is given. */
  #supplyGames(session: Session, changes: Changes, isEditor: boolean): void {
    const original = this.#original;
    session.openWith((given, open) => {
      given.free();
      if (isLost(original)) {
        attempt(() => this.mount());
        throw new SgfError("failed", t("pageReopening"));
      }
      const file = open(this.gamesOf(original, changes, isEditor));
      for (const [key, { tried }] of Object.entries(isEditor ? {} : (changes.games ?? {}))) {
        if (tried) replay(file.open(indexOfKey(changes, Number(key))), tried);
      }
      // The element's own menu saves what the page's button does.
      file.toSGF = () => this.save();
      return file;
    });
  }

  #follow(viewer: SgfViewerElement): void {
    const note = () => {
      const { game } = viewer;
      if (!game || viewer !== this.viewer) return;
      const index = this.session.gameIndex;
      if (viewer.localName === "sgf-viewer") this.#noteTriedMoves(index, game);
      this.remember({ game: index, places: { ...this.viewState.places, [index]: game.path } });
    };
    viewer.addEventListener("sgf-load", () => {
      const path = this.viewState.places?.[this.session.gameIndex];
      // A problem begins at its start, and an editor keeps each game's place itself.
      if (path && viewer.mode !== "problem" && !this.viewState.isEditing) viewer.game?.goTo(path);
      note();
    });
    viewer.addEventListener("sgf-navigate", note);
    viewer.addEventListener("sgf-review", ({ detail: { game, index } }) => {
      if (viewer === this.viewer && viewer.localName === "sgf-viewer") this.#noteReview(index, game);
    });
    // Tried moves can be discarded without the cursor moving.
    viewer.addEventListener("click", note);
  }

  #noteReview(index: number, game: Game): void {
    const changes = this.shown as Changes;
    using untried = copyOf(game);
    discardTriedMoves(untried);
    const reviewed = { sgf: untried.toSGF(), tried: gameAt(changes, index).tried };
    this.commit(withGames(changes, { [keyAt(changes, index)]: reviewed }));
  }

  #noteTriedMoves(index: number, game: Game): void {
    const changes = this.shown as Changes;
    const { node, path } = game;
    const { tried, ...rest } = gameAt(changes, index);
    const key = keyAt(changes, index);
    if (node.tried && !tried?.some((move) => move.path === path)) {
      const move = { path, point: node.move?.point ?? null };
      this.commit(withGames(changes, { [key]: { ...rest, tried: [...(tried ?? []), move] } }));
    } else if (tried && !recordSummary(game).hasTriedMoves) {
      this.commit(withGames(changes, { [key]: rest }));
      const undo = element("button", { type: "button" }, t("pageUndo"));
      undo.onclick = () => attempt(() => this.#restoreTriedMoves(key, rest.sgf, tried));
      // A problem clears its own attempts.
      if (this.viewer.mode !== "problem") notify(t("pageDiscarded"), "done", undo);
    }
  }

  /** `sgf` is the game's own text, as it was when they were discarded. Moves tried since then stay. */
  async #restoreTriedMoves(key: number, sgf: string | undefined, discarded: TriedMove[]): Promise<void> {
    const { changes } = this.file;
    const game = changes.games?.[key] ?? {};
    if (game.sgf !== sgf || indexOfKey(changes, key) < 0) throw new Error(t("pageMovesDoNotFit"));
    const tried = joinTried(sgf ?? gameToSGF(this.#original, key), game.tried ?? [], discarded);
    this.commit(withGames(changes, { [key]: { ...game, tried } }));
    await this.mount();
    await this.goTo(indexOfKey(changes, key), tried.at(-1)?.path);
    this.viewer.focus({ preventScroll: true });
  }

  /** Without a path, to where the reader last was in that game. */
  async goTo(index: number, path = this.viewState.places?.[index]): Promise<void> {
    const { viewer, session } = this;
    session.chooseGame(index);
    await viewer.ready.catch(() => {});
    if (path && viewer.mode !== "problem") viewer.game?.goTo(path);
    this.remember({ game: index });
  }

  /** Has the viewer take the mode that is in the view state. Reading and guessing go on from here; a problem starts afresh. */
  showMode(): void {
    const { viewer, viewState } = this;
    const { mode, drills = "" } = viewState;
    if (viewer.mode !== (mode ?? null)) {
      const here = mode === "problem" || viewer.mode === "problem" ? "0" : viewer.game?.path;
      Object.assign(viewer, { mode: mode ?? null, path: here ?? null });
    }
    for (const drill of DRILLS) viewer[drill] = drills.split(",").includes(drill) || null;
  }
}
