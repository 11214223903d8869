// The bar along the top: the menus, undo and redo.
import { element, setEnabled, setShown } from "../../ui/dom.js";
import { attachMenu } from "../../ui/menu.js";
import { COMMANDS, type CommandName, runCommand } from "./commands.js";
import type { Editor } from "./editor.js";
import { ICONS } from "./icons.js";

const MENUS = {
  fileMenu: ["newGame", "open", "pasteRecord", "saveFile", "export"],
  editMenu: ["removeNode", "promote", "variationUp", "variationDown", "copyBranch", "cutBranch", "pasteBranch"],
  gameMenu: [
    ...(["details", "rotate", "flipHorizontal", "flipVertical", "swapColors", "merge"] as const),
    ...(["addGame", "addGames", "gameEarlier", "gameLater", "removeGame"] as const),
  ],
} satisfies Record<string, CommandName[]>;

/** Those that ask for more before they act. */
const OPENS_DIALOG: CommandName[] = [
  "newGame",
  "open",
  "pasteRecord",
  "export",
  "details",
  "merge",
  "addGame",
  "addGames",
];

/** It also shows when the game cannot, so that another can be opened. */
export function bar(editor: Editor): HTMLElement {
  const { labels } = editor;
  const applying = (names: CommandName[]) => names.filter((name) => COMMANDS[name].applies(editor));
  const item = (name: CommandName) => ({
    text: editor.t(name) + (OPENS_DIALOG.includes(name) ? "…" : ""),
    action: () => runCommand(editor, name),
  });
  const menus = (Object.keys(MENUS) as (keyof typeof MENUS)[]).map((key) => {
    const toggle = labels.bind(
      labels.textButton(key, () => {}),
      key,
      "aria-label",
    );
    const { menu, dismiss } = attachMenu(toggle, () => {
      const extra: CommandName[] = key === "gameMenu" && editor.files ? ["export"] : [];
      return applying([...MENUS[key], ...extra]).map(item);
    });
    editor.addHooks({ stop: dismiss });
    return { toggle, menu, names: MENUS[key] };
  });
  const [undo, redo, help] = (["undo", "redo", "help"] as const).map((name) =>
    labels.iconButton(ICONS[name], name, () => runCommand(editor, name)),
  );
  const save = labels.textButton("saveFile", () => runCommand(editor, "saveFile"), "roomy");
  const share = labels.textButton("export", () => runCommand(editor, "export"), "roomy");
  const panel = element(
    "div",
    { part: "bar", class: "row" },
    ...menus.flatMap(({ toggle, menu }) => [toggle, menu]),
    element("span", { class: "gap" }),
    ...[save, share, undo, redo, help],
  );
  const update = () => {
    // An application that keeps the files has a File menu of its own.
    for (const control of [menus[0]?.toggle, save]) setShown(control as HTMLElement, !editor.files);
    for (const [control, name] of [
      [undo, "undo"],
      [redo, "redo"],
      [save, "saveFile"],
      [share, "export"],
    ] as const) {
      setEnabled(control as HTMLElement, COMMANDS[name].applies(editor));
    }
    for (const { toggle, names } of menus) toggle.disabled = !names.some((name) => COMMANDS[name].applies(editor));
  };
  editor.toolListeners.push(update);
  editor.addHooks({ rendered: update });
  return panel;
}
