// What the menus, the keys and some buttons do. Each command is named by its message.

import { summary } from "#wasm/constants.js";
import { transformWithMarks } from "../../core/editing/dead-stones.js";
import type { OpenDocument } from "../../core/editing/document.js";
import { nodeCount } from "../../core/editing/game.js";
import { parseEditable } from "../../core/editing/parse.js";
import type { EditableGame, Transform } from "../../core/editing/types.js";
import type { Collection, Game } from "../../core/types.js";
import { element } from "../../ui/dom.js";
import { copyText } from "../../ui/download.js";
import { join } from "../words.js";
import { openDetailsDialog } from "./details-dialog.js";
import type { Editor, Key } from "./editor.js";
import { openExportDialog } from "./exports.js";
import { openHelpDialog } from "./help-dialog.js";
import { saveFile } from "./problem-set.js";
import { keepOrder, playMove } from "./recording.js";
import { confirmSave } from "./save-dialog.js";
import { openNewGameDialog, openPasteDialog } from "./start-dialogs.js";

/** With `done`, it is reported in those words; or, unless it `isReadOnly`, as having changed nothing. */
type EditorCommand = {
  applies(editor: Editor): unknown;
  run(editor: Editor): unknown;
  done?: Key;
  isReadOnly?: boolean;
};

/** The last one copied, in any editor of the page. Reading the system's clipboard would need the user's leave. */
let copiedBranch = "";

const always = () => true;
const hasFile = ({ file }: Editor) => file;
const hasGame = (editor: Editor) => editor.state && editor.isEditing;
const hasParent = (editor: Editor) => hasGame(editor) && editor.state?.depth;
const hasSiblings = (editor: Editor) =>
  hasGame(editor) && editor.state?.line.subarray(0, editor.state.depth).some((bits) => bits & summary.FORK);

function chooseFiles(editor: Editor, multiple: boolean, use: (file: File) => unknown): void {
  // No `accept`: phones grey out the endings that they do not know, and .sgf is one.
  const input = Object.assign(element("input", { type: "file" }), { multiple });
  input.onchange = () =>
    editor.catchErrors(async () => {
      for (const file of input.files ?? []) await use(file);
    });
  input.click();
}

/** Whether it holds no more than an editor that was given no record. */
function isBlank(document: OpenDocument): boolean {
  if (document.length > 1 || document.files.length > 1) return false;
  const isHeader = (id: string) => ["GM", "FF", "CA", "SZ"].includes(id);
  try {
    const game = document.game();
    return nodeCount(game) === 1 && Object.keys(game.properties()).every(isHeader);
  } catch {
    // A game that cannot be opened is still someone's.
    return false;
  }
}

/** In place of all the games, as one more step that can be undone. */
export async function openRecord(editor: Editor, input: string | Blob, isNew = false): Promise<void> {
  if (editor.files) return editor.files.open(input, isNew);
  const collection = await parseEditable(input);
  const { file } = editor;
  if (!file) {
    collection.free();
    return editor.session.load(input);
  }
  const hadWork = file.document.canUndo;
  const wasBlank = !hadWork && isBlank(file.document);
  file.document.adopt(collection, file.shown.entry ?? file.document.entries[0]);
  // One undo too many must not leave an empty board in place of the game.
  if (wasBlank) file.document.forgetHistory();
  editor.showGame(0);
  editor.session.host.removeAttribute("mode");
  editor.chooseTool("play");
  if (hadWork) editor.tellLater(editor.t("opened"));
}

/** A scrap of SGF on the clipboard is seldom meant to take the place of the file. */
async function openPasted(editor: Editor, text: string): Promise<void> {
  using collection = await parseEditable(text);
  const isDamaged = collection.diagnostics(0).some(({ severity }) => severity === "warning");
  if (isDamaged) openPasteDialog(editor, (mended) => openRecord(editor, mended), text);
  else await openRecord(editor, text);
}

/** A branch that was copied here goes under the cursor; any other text is a record to open. */
export function paste(editor: Editor, text: string): void {
  const isBranch = copiedBranch && text.replace(/\s/g, "") === copiedBranch.replace(/\s/g, "");
  if (isBranch) runCommand(editor, "pasteBranch");
  else editor.catchErrors(() => openPasted(editor, text));
}

async function copyBranch({ game }: Editor): Promise<void> {
  copiedBranch = game.copyBranch();
  await copyText(copiedBranch);
}

const historyCommand = (way: "undo" | "redo", done: Key): EditorCommand => ({
  applies: (editor) => editor.isEditing && editor.file?.document[way === "undo" ? "canUndo" : "canRedo"],
  run(editor) {
    editor.announcer.textContent = "";
    editor.document[way]();
    queueMicrotask(() => editor.say(join([editor.t(done), editor.announcer.textContent], ". ")));
  },
});

const hasComments = (game: Game) => /\bC\[/.test(game.toSGF());

/** True if any of the games had to be turned. */
function mergeAll(game: EditableGame, collection: Collection): boolean {
  const mergeOne = (index: number) => {
    using other = collection.game(index);
    return game.merge(other);
  };
  return Array.from({ length: collection.length }, (_, index) => mergeOne(index)).includes(true);
}

/** Reports an edit that began at this version of the document. */
function report(editor: Editor, version: number | undefined, done: Key): void {
  editor.tellLater(editor.t(editor.file?.document.version === version ? "unchanged" : done));
}

/** A flip is named for what the user sees, which on a board that lies sideways is the record's other one. */
const SIDEWAYS: Partial<Record<Transform, Transform>> = {
  "flip-horizontal": "flip-vertical",
  "flip-vertical": "flip-horizontal",
};

const transform = (asSeen: Transform): EditorCommand => ({
  applies: hasGame,
  run(editor) {
    const { document, game } = editor;
    const { version } = document;
    const how = (editor.board.presentation.turns % 2 === 1 && SIDEWAYS[asSeen]) || asSeen;
    document.step(() => transformWithMarks(game, how));
    report(editor, version, hasComments(game) ? "checkComments" : "done");
  },
});

const shiftVariation = (places: number): EditorCommand => ({
  applies: hasSiblings,
  run({ game }) {
    game.shiftVariation(places);
    keepOrder(game);
  },
  done: "done",
});

const shiftGame = (places: number): EditorCommand => ({
  applies: ({ file, session }) => file?.document.entries[session.gameIndex + places],
  run: ({ document, session: { gameIndex } }) => document.moveGame(gameIndex, gameIndex + places),
  done: "done",
});

export const COMMANDS = {
  undo: historyCommand("undo", "undone"),
  redo: historyCommand("redo", "redone"),
  help: { applies: always, run: openHelpDialog },
  newGame: {
    applies: always,
    run: (editor) => openNewGameDialog(editor, "newGame", (text) => openRecord(editor, text, true)),
  },
  open: { applies: always, run: (editor) => chooseFiles(editor, false, (file) => openRecord(editor, file)) },
  pasteRecord: { applies: always, run: (editor) => openPasteDialog(editor, (text) => openRecord(editor, text)) },
  saveFile: {
    applies: hasFile,
    run: (editor) => confirmSave(editor, () => (editor.files ? editor.files.save() : saveFile(editor))),
  },
  export: { applies: ({ state }) => state, run: openExportDialog },
  pass: { applies: hasGame, run: (editor) => playMove(editor, null) },
  removeNode: { applies: hasParent, run: ({ game }) => game.removeNode(), done: "deleted" },
  promote: {
    applies: (editor) => hasGame(editor) && editor.state?.isOffMainLine,
    run({ game }) {
      game.promote();
      keepOrder(game);
    },
    done: "done",
  },
  variationUp: shiftVariation(-1),
  variationDown: shiftVariation(1),
  copyBranch: { applies: hasGame, run: copyBranch, done: "copied", isReadOnly: true },
  cutBranch: {
    applies: hasParent,
    run(editor) {
      const copying = copyBranch(editor);
      editor.game.removeNode();
      return copying;
    },
    done: "branchCut",
  },
  pasteBranch: {
    applies: (editor) => hasGame(editor) && copiedBranch,
    run: (editor) => editor.showIllegal(editor.game.pasteBranch(copiedBranch)),
  },
  details: { applies: hasGame, run: openDetailsDialog },
  rotate: transform("rotate"),
  flipHorizontal: transform("flip-horizontal"),
  flipVertical: transform("flip-vertical"),
  swapColors: transform("swap-colors"),
  merge: {
    applies: hasGame,
    run(editor) {
      const { game } = editor;
      chooseFiles(editor, true, async (file) => {
        using collection = await parseEditable(file);
        const { version } = editor.document;
        const isTurned = editor.document.step(() => mergeAll(game, collection));
        report(editor, version, isTurned ? "mergedTurned" : "done");
      });
    },
  },
  addGame: {
    applies: hasFile,
    run: (editor) =>
      openNewGameDialog(editor, "addGame", (text) => {
        editor.document.addGames(text);
        editor.showGame(editor.document.length - 1);
      }),
  },
  addGames: {
    applies: hasFile,
    run(editor) {
      const { document } = editor;
      const first = document.length;
      chooseFiles(editor, true, async (file) => {
        document.adopt(await parseEditable(file));
        editor.showGame(first);
      });
    },
  },
  gameEarlier: shiftGame(-1),
  gameLater: shiftGame(1),
  removeGame: {
    applies: ({ file }) => file && file.document.length > 1,
    run: ({ document, session }) => document.removeGame(session.gameIndex),
    done: "deleted",
  },
} satisfies { [Name in Key]?: EditorCommand };

export type CommandName = keyof typeof COMMANDS;

/** Does nothing where the command does not apply. */
export function runCommand(editor: Editor, name: CommandName): void {
  const { applies, run, done, isReadOnly }: EditorCommand = COMMANDS[name];
  if (!applies(editor)) return;
  editor.catchErrors(async () => {
    const version = editor.file?.document.version;
    await run(editor);
    if (done && isReadOnly) editor.tellLater(editor.t(done));
    else if (done) report(editor, version, done);
  });
}
