import { element } from "../../ui/dom.js";
import type { Editor, Key } from "./editor.js";
import { showDialog } from "./forms.js";
import { SHORTCUTS, TOOL_KEYS } from "./shortcuts.js";

const TOOL_HINTS: [Key, Key][] = [
  ["fixTools", "replaceHint"],
  ["countTools", "countHint"],
  ["problemTools", "problemHint"],
];

export function openHelpDialog(editor: Editor): void {
  const { t } = editor;
  const withModifier = (key: string) => `${/Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl"}+${key}`;
  const rows: [Key, string[]][] = [
    ["stepKeys", ["←", "→"]],
    ["variationKeys", ["↑", "↓"]],
    ["endKeys", ["Home", "End"]],
    ...SHORTCUTS.map(({ command, keys }): [Key, string[]] => [command, keys.map(withModifier)]),
    ["pasteKeys", [withModifier("V")]],
    ["setupKeys", [withModifier("E")]],
    ...TOOL_KEYS.map((tool, index): [Key, string[]] => [tool, [withModifier(String(index + 1))]]),
    ["help", ["?", "F1"]],
  ];
  const list = rows.flatMap(([key, keys]) => [
    element("dt", {}, t(key)),
    element("dd", {}, ...keys.flatMap((name) => [element("kbd", {}, name), " "])),
  ]);
  const tools = TOOL_HINTS.map(([tool, hint]) => element("p", {}, element("b", {}, t(tool)), " · ", t(hint)));
  showDialog(editor, "help", element("p", {}, t("editorHelp")), ...tools, element("dl", { class: "keys" }, ...list));
}
