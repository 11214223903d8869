// <sgf-editor>: the viewer, with the editor's panels put into it.

import { element, setShown } from "../../ui/dom.js";
import { addMessages } from "../../ui/languages/index.js";
import type { Session, View } from "../session.js";
import { includes } from "../staleness.js";
import { createViewer } from "../viewer/index.js";
import { bar } from "./bar.js";
import { openRecord, paste, run } from "./commands.js";
import { editMode, followDrags } from "./edit-mode.js";
import { Editor } from "./editor.js";
import { handleEditorKey, isTextField } from "./keys.js";
import { messages } from "./messages/index.js";
import { nodePanel } from "./node-panel.js";
import { toolsPanel } from "./tools-panel.js";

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
  if (editor.state && editor.listed === editor.document.entries) editor.showChange();
  else session.restyle();
}

function acceptRecords(editor: Editor, card: HTMLElement): (event: ClipboardEvent) => void {
  card.ondragenter = card.ondragover = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  card.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    editor.attempt(() => openRecord(editor, file));
  };
  // Where the focus is not in a text, browsers differ on which element hears of a paste.
  return (event) => {
    const focused = editor.session.host.shadowRoot?.activeElement;
    const text = event.clipboardData?.getData("text/plain");
    if (!focused || !text || isTextField(focused) || focused.closest("dialog") || event.defaultPrevented) return;
    event.preventDefault();
    paste(editor, text);
  };
}

export function createEditor(session: Session): View {
  addMessages(messages);
  const editor = new Editor(session);
  const viewer = createViewer(session, editor, editMode(editor));
  const card = editor.announcer.parentElement as HTMLElement;
  const part = (selector: string) => card.querySelector(selector) as HTMLElement;
  const [topBar, updateBar] = bar(editor);
  const layout = part(".layout");
  const players = part("[part=players]");
  const reading = part("[part=comment]");
  const writing = nodePanel(editor);
  /** Holds whichever of the two comment panels is not in use. */
  const aside = element("div", {}, writing);
  const onPaste = acceptRecords(editor, card);
  const cards = part("[part=players] > .cards");
  const details = part("[part=players] > .icon");
  const showDetails = details.onclick as () => void;

  editors.set(session, editor);
  card.classList.add("editor");
  card.prepend(topBar);
  part(".side").prepend(toolsPanel(editor));
  card.onkeydown = (event) => handleEditorKey(editor, event);
  details.onclick = () => (editor.isEditing ? run(editor, "details") : showDetails());
  cards.onclick = () => run(editor, "details");
  followDrags(editor);
  editor.panels.push({
    update(state, before) {
      // A new game has no names and no moves, and the board must not move when it gets them.
      if (state.info === before?.info || !editor.isEditing) return;
      setShown(players, editor.shows("players"));
      for (const shown of [cards, details]) setShown(shown, true);
    },
  });

  return {
    ...viewer,
    render(stale) {
      const { game, isGameChosen } = session;
      editor.listed = editor.file?.document.entries;
      const [used, unused] = editor.isEditing ? [writing, reading] : [reading, writing];
      if (used.parentNode === aside) {
        unused.replaceWith(used);
        aside.append(unused);
      }
      // Each game keeps its place, and an undo goes to where the edit was.
      if (game && includes(stale, "game") && isGameChosen) game.goTo(editor.file?.shown.path ?? "0");
      else if (editor.isEditing && editor.pathBeforeTrial) game?.goTo(editor.pathBeforeTrial);
      if (editor.isEditing || includes(stale, "game")) editor.pathBeforeTrial = undefined;
      if (includes(stale, "game")) editor.illegal = [];
      viewer.render(stale);
      layout.classList.add("split");
      updateBar();
    },
    connected(isConnected) {
      viewer.connected(isConnected);
      session.host.ownerDocument[isConnected ? "addEventListener" : "removeEventListener"](
        "paste",
        onPaste as EventListener,
      );
    },
  };
}
