// What makes a viewer an editor.
import type { Extension } from "../extension.js";
import { bar } from "./bar.js";
import { openRecord } from "./commands.js";
import { editMode, followDrags } from "./edit-mode.js";
import type { Editor } from "./editor.js";
import { handleEditorKeyDown } from "./keys.js";
import { type EditorKey, en } from "./messages.js";
import { nodePanel } from "./node-panel.js";
import { toolsPanel } from "./tools-panel.js";

function acceptDrops(editor: Editor): void {
  const { card } = editor.layout;
  card.ondragenter = card.ondragover = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  card.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    editor.catchErrors(() => openRecord(editor, file));
  };
}

/** It goes before the viewer's own, and so takes the place of its comment and of its usual mode. */
export const editing: Extension<EditorKey, Editor> = {
  panels: [
    { place: "top", create: bar },
    { place: "sideTop", create: toolsPanel },
    { name: "comment", place: "side", create: nodePanel, applies: ({ isEditing }) => isEditing },
  ],
  modes: [{ name: "view", create: editMode }],
  messages: { en },
  setup(editor) {
    editor.layout.card.classList.add("editor");
    editor.layout.card.onkeydown = (event) => handleEditorKeyDown(editor, event);
    acceptDrops(editor);
    followDrags(editor);
  },
};
