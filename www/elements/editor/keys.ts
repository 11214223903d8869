// The editor's keys. Where Sabaki has one for the same job, it is Sabaki's.
import { handleKeyDown, isTextField } from "../viewer/keys.js";
import { runCommand } from "./commands.js";
import type { Editor } from "./editor.js";
import { isTypingNext } from "./node-panel.js";
import { SHORTCUTS, TOOL_KEYS } from "./shortcuts.js";

/** What other alphabets have on the Latin letters' keys, and AZERTY on the digits'. No browser takes these. */
const STANDS_FOR_ITS_PLACE = /^[\p{L}\p{M}&"'(§!]/u;

/** By what it types, or else by its place. A sign such as + or - is the browser's wherever it lies. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  // Some keyboards need Shift for a digit.
  if (/^\d$/.test(key)) return key;
  const place = STANDS_FOR_ITS_PLACE.test(key) ? /^(?:Digit|Key)(.)$/.exec(code)?.[1] : undefined;
  const name = /^[a-z]$/i.test(key) ? key.toUpperCase() : (place ?? key.replace("Backspace", "Delete"));
  return shiftKey ? `Shift+${name}` : name;
}

function handleShortcut(editor: Editor, event: KeyboardEvent): boolean {
  const name = nameOf(event);
  const isTyping = isTextField(event.target);
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(name));
  const tool = name === "E" ? (editor.tool === "play" ? "blackStone" : "play") : TOOL_KEYS[Number(name) - 1];
  if (shortcut) {
    // In a text, these keys are for the text; and what the reader has selected is theirs to copy.
    if (shortcut.isForTextToo && (isTyping || (name === "C" && String(getSelection())))) return false;
    const { command } = shortcut;
    const isHistory = command === "undo" || command === "redo";
    if (isHistory && isTyping && !isTypingNext(editor, command, event.target)) return false;
    runCommand(editor, command);
  } else if (tool && editor.state && editor.isEditing && !(isTyping && name === "E")) {
    editor.chooseTool(tool);
    editor.tell(editor.t(tool === "play" ? "playTools" : tool));
  } else {
    return false;
  }
  return true;
}

export function handleEditorKeyDown(editor: Editor, event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.isComposing || event.altKey || target.closest("dialog,[popover]")) return;
  if (event.key === "Escape" && (editor.pendingPoint || isTextField(target))) {
    editor.resetTool();
    editor.board.box.focus({ preventScroll: true });
  } else if (event.ctrlKey || event.metaKey) {
    if (!handleShortcut(editor, event)) return;
  } else if (event.key === "F1" || (event.key === "?" && !isTextField(target))) {
    runCommand(editor, "help");
  } else {
    handleKeyDown(editor, event);
    return;
  }
  event.preventDefault();
}
