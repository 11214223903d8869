// The editor's keys. Where Sabaki has one for the same job, it is Sabaki's.
import { handleKeyDown, isTextField } from "../viewer/keys.js";
import { runCommand } from "./commands.js";
import type { Editor } from "./editor.js";
import { SHORTCUTS, TOOL_KEYS } from "./shortcuts.js";

/** By its letter; on a keyboard without Latin letters, and for the digits, by its place. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  const place = /^(?:Digit|Key)(.)$/.exec(code)?.[1];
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
    runCommand(editor, shortcut.command);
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
