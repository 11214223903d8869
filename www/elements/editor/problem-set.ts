// Problems that are made from a game's positions. They are for students, and the game is not, so they are saved apart.
import type { Entry, OpenDocument } from "../../core/editing/document.js";
import { hasVerdicts, problemText } from "../../core/editing/game.js";
import { download, fileName, SGF_TYPE } from "../../ui/download.js";
import { sideOf } from "../words.js";
import type { Editor } from "./editor.js";

const problems = new WeakSet<Entry>();
/** What each document's own games were when they were last saved. */
const savedGames = new WeakMap<OpenDocument, string>();

/** Adds a problem at this place in the file, and shows it. */
export function insertProblem(editor: Editor, sgf: string, index: number): void {
  const { document } = editor;
  document.step(() => {
    document.addGames(sgf);
    document.moveGame(document.length - 1, index);
  });
  showProblem(editor, index);
}

export function showProblem(editor: Editor, index: number): void {
  // Past the move that takes a ko.
  editor.document.game(index).last();
  editor.showGame(index);
  editor.chooseTool("problem");
}

export async function addProblem(editor: Editor): Promise<void> {
  const { document, game, files, session, t } = editor;
  const sgf = problemText(game, t(`${sideOf(game.position.toPlay)}ToPlay`));
  const isFromProblem = problems.has(document.entries[session.gameIndex] as Entry);
  if (!isFromProblem && hasVerdicts(game)) {
    // The file is a set of problems already.
    insertProblem(editor, sgf, document.length);
    editor.tellLater(t("problemAdded"));
  } else if (files) {
    await files.addProblem(sgf);
  } else {
    // Before the games, so that a form which submits the whole file starts with the problems too.
    const index = document.entries.findLastIndex((entry) => problems.has(entry)) + 1;
    insertProblem(editor, sgf, index);
    problems.add(document.entries[index] as Entry);
    editor.tellLater(t("problemApart"));
  }
}

/** Problems that were made here get a file of their own. The games are saved too, unless they have been already. */
export function saveFile(editor: Editor): void {
  const { document, session } = editor;
  const { entries } = document;
  const made = entries.flatMap((entry, index) => (problems.has(entry) ? [index] : []));
  const firstGame = entries.findIndex((entry) => !problems.has(entry));
  const isGameShown = !made.includes(session.gameIndex);
  const name = fileName(document.info(isGameShown ? session.gameIndex : Math.max(firstGame, 0)));
  const games = document.toFileText((entry) => !problems.has(entry));
  if (made.length) download(`${name}-problems.sgf`, made.map((index) => document.gameToSGF(index)).join(""), SGF_TYPE);
  if (firstGame < 0 || (!isGameShown && games === savedGames.get(document))) return;
  download(`${name}.sgf`, games, SGF_TYPE);
  savedGames.set(document, games);
  if (made.length) editor.tell(editor.t("savedApart"));
}
