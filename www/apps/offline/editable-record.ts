// A record that can also be shown in the editor, whose edits become the file's changes.
import { gameToSGF, outsideTexts } from "../../core/collection.js";
import type { Entry, OpenDocument } from "../../core/editing/document.js";
import { revisionOf } from "../../core/editing/game.js";
import { throttleWrites } from "../../core/scheduler.js";
import { sessions } from "../../elements/define.js";
import type { Files } from "../../elements/editor/editor.js";
import { confirmSave } from "../../elements/editor/save-dialog.js";
import type { SgfEditorElement } from "../../elements/editor/types.js";
import { editors } from "../../elements/editor/view.js";
import type { Session } from "../../elements/session.js";
import { networkPolicy } from "../../extensions/engine/networks.js";
import { fileName } from "../../ui/download.js";
import { saveSgf } from "../exported-page/actions.js";
import {
  type Changes,
  type GameChanges,
  hasWork,
  indexOfKey,
  keyAt,
  replay,
  triedSince,
} from "../exported-page/changes.js";
import { OpenRecord, type RecordFile } from "../exported-page/record.js";
import { t } from "./language.js";

networkPolicy.mayFetch = false;

/** What the editor asks of the workspace. */
export type OtherFiles = Omit<Files, "save">;

/** Returns the function that gives the document as changes. It writes only the games edited since the last call. */
function changesOf(document: OpenDocument, opened: Changes): () => Changes {
  const [own] = document.files;
  const addedKeys = new Map<Entry, number>();
  const firstAddedKey = (opened.order ?? []).reduce((least, key) => Math.min(least, key), 0) - 1;
  const written = new Map<number, { revision: number | undefined; game: GameChanges | undefined }>();

  function keyOf(entry: Entry): number {
    if (entry.file === own) return keyAt(opened, entry.index);
    if (!addedKeys.has(entry)) addedKeys.set(entry, firstAddedKey - addedKeys.size);
    return addedKeys.get(entry) as number;
  }

  function gameOf(entry: Entry, index: number, key: number): GameChanges | undefined {
    if (entry.file === own && !entry.game) return opened.games?.[key];
    const revision = entry.game && revisionOf(entry.game);
    if (!written.has(key) || written.get(key)?.revision !== revision) {
      const sgf = document.gameToSGF(index);
      // Tried moves become the game's own only when that game is edited.
      const isAsOpened = entry.file === own && sgf === gameToSGF(own, entry.index);
      written.set(key, { revision, game: isAsOpened ? opened.games?.[key] : { sgf } });
    }
    return written.get(key)?.game;
  }

  return () => {
    const { entries } = document;
    const games: Record<number, GameChanges> = {};
    const order = entries.map((entry, index) => {
      const key = keyOf(entry);
      const game = gameOf(entry, index, key);
      if (game) games[key] = game;
      return key;
    });
    const isInOrder = !opened.order && order.length === own.length && order.every((key, index) => key === index);
    if (isInOrder) return { ...opened, games };
    const added = [...new Set(entries.map(({ file }) => file))].filter((file) => file !== own);
    const addedText = [opened.addedText, ...added.flatMap(outsideTexts)].filter(Boolean).join("\n");
    return { ...opened, games, order, addedText };
  };
}

export class EditableRecord extends OpenRecord {
  readonly #otherFiles: OtherFiles;
  /** Kept while the record is being read, so that its history is still there afterwards. */
  #lastEditor: { element: SgfEditorElement; changes: Changes } | undefined;

  constructor(file: RecordFile, content: Blob | string, otherFiles: OtherFiles) {
    super(file, content);
    this.#otherFiles = otherFiles;
  }

  /** Whether it was begun here, and so has no name of the user's. */
  get #isNew(): boolean {
    return this.isText && this.file.name.replace(/ \(\d+\)$/, "") === t("offlineNewGame");
  }

  /** Whether it is a new game with no players, to which nothing has been done. */
  get isBlank(): boolean {
    const info = this.viewer.game?.info;
    return this.#isNew && !hasWork(this.file.changes) && !info?.blackName && !info?.whiteName;
  }

  override get baseName(): string {
    return this.#isNew ? fileName(this.viewer.game?.info ?? {}) : super.baseName;
  }

  override confirmSave(save: () => void): void {
    const editor = editors.get(this.session);
    if (editor) confirmSave(editor, save);
    else save();
  }

  /** The last editor, with its history, if no more has happened since than that moves were tried. */
  #resumeEditor(changes: Changes): SgfEditorElement | undefined {
    const last = this.#lastEditor;
    if (!last || sessions.get(last.element)?.file?.isLost !== false) return;
    const document = last.element.sgfDocument as OpenDocument;
    const tried = last.changes === changes ? new Map() : triedSince(last.changes, changes);
    // An editor that is on show would write the moves back as an edit, against the tab that tried them.
    if (!tried || (tried.size && (!document.canUndo || last.element === this.viewer))) return;
    document.step(() => {
      for (const [key, moves] of tried) replay(document.game(indexOfKey(changes, key)), moves);
    });
    last.changes = changes;
    return last.element;
  }

  protected override async elementFor(changes: Changes) {
    return Object.assign(await this.#viewerOrEditorFor(changes), { network: "" });
  }

  async #viewerOrEditorFor(changes: Changes) {
    if (!this.viewState.isEditing) return super.elementFor(changes);
    const resumed = this.#resumeEditor(changes);
    if (resumed) return resumed;

    const element = (await super.elementFor(changes, "sgf-editor")) as SgfEditorElement;
    const document = element.sgfDocument as OpenDocument;
    const editor = editors.get(sessions.get(element) as Session);
    // Its File menu would otherwise replace this record's games.
    if (editor) editor.files = { ...this.#otherFiles, save: () => saveSgf(this) };
    const state = { element, changes };
    const read = changesOf(document, changes);
    const commit = throttleWrites(() => {
      if (document.isGone || element !== this.viewer) return;
      state.changes = read();
      this.commit(state.changes);
    }, 100);
    element.addEventListener("sgf-change", commit);
    this.#lastEditor = state;
    return element;
  }
}
