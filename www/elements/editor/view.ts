// <sgf-editor>: a viewer with the editing extension, kept in step with its document.

import type { AnyExtension } from "../extension.js";
import type { Session, View } from "../session.js";
import { includes } from "../staleness.js";
import { builtIn } from "../viewer/built-in.js";
import { createViewer } from "../viewer/index.js";
import { isTextField } from "../viewer/keys.js";
import { paste } from "./commands.js";
import { Editor } from "./editor.js";
import { editing } from "./extension.js";

/** Each session's, once its view has been built. */
export const editors = new WeakMap<Session, Editor>();

/** Keeps the right game on show when the document's games change. False if another is about to be opened. */
function followGames(editor: Editor): boolean {
  const { document, session } = editor;
  const shown = editor.file?.shown.entry;
  const wanted = [document.revisited, shown].find((entry) => entry && document.entries.includes(entry));
  if (wanted && wanted === document.entries[session.gameIndex] && wanted === shown) return true;
  editor.showGame(wanted ? document.entries.indexOf(wanted) : Math.min(session.gameIndex, document.length - 1));
  return false;
}

export function documentChanged(session: Session): void {
  const editor = editors.get(session);
  if (!editor || !followGames(editor)) return;
  if (editor.state && editor.shownEntries === editor.document.entries) editor.showChange();
  else session.restyle();
}

/** Where the focus is not in a text, browsers differ on which element hears of a paste. */
function handlePaste(editor: Editor, event: ClipboardEvent): void {
  const focused = editor.session.host.shadowRoot?.activeElement;
  const text = event.clipboardData?.getData("text/plain");
  if (!focused || !text || isTextField(focused) || focused.closest("dialog") || event.defaultPrevented) return;
  event.preventDefault();
  paste(editor, text);
}

export function createEditor(session: Session, extensions: AnyExtension[]): View {
  const editor = new Editor(session);
  const viewer = createViewer(editor, [editing, builtIn, ...extensions]);
  const onPaste = (event: Event) => handlePaste(editor, event as ClipboardEvent);
  editors.set(session, editor);

  return {
    ...viewer,
    render(stale) {
      const { game, isGameChosen } = session;
      editor.shownEntries = editor.file?.document.entries;
      // Each game keeps its place, and an undo goes to where the edit was.
      if (game && includes(stale, "game") && isGameChosen) game.goTo(editor.file?.shown.path ?? "0");
      else if (editor.isEditing && editor.pathBeforeTrial) game?.goTo(editor.pathBeforeTrial);
      if (editor.isEditing || includes(stale, "game")) editor.pathBeforeTrial = undefined;
      viewer.render(stale);
    },
    connected(isConnected) {
      viewer.connected(isConnected);
      session.host.ownerDocument[isConnected ? "addEventListener" : "removeEventListener"]("paste", onPaste);
    },
  };
}
