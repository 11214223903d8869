// The tools, in groups: a row of tabs, and under it those of the chosen group.
import { element, fill, setAttribute, setEnabled, setShown, setText } from "../../ui/dom.js";
import { ignoreSecondTaps } from "../../ui/double-tap.js";
import { icon } from "../../ui/icons.js";
import { button } from "../controls.js";
import type { State } from "../viewer/controller.js";
import { sideOf } from "../words.js";
import { COMMANDS, runCommand } from "./commands.js";
import { countPanel } from "./count-panel.js";
import type { Editor, Key } from "./editor.js";
import { ICONS } from "./icons.js";
import { illegalPanel } from "./illegal-panel.js";
import { problemPanel, stopTrial } from "./problem-panel.js";
import { TOOLS, type ToolName } from "./tools.js";

const MARK_TOOLS = [
  ...["triangle", "square", "circle", "cross", "selected", "letter", "number"],
  ...["label", "arrow", "straightLine", "dim", "area", "erase"],
] as (ToolName & Key & keyof typeof ICONS)[];

/** The pixels under the tabs that choosing one brings into view: a row of buttons and a hint, so that the board stays too. */
const MOST_REVEALED = 98;

type Group = { key: Key; outline: string; tools: ToolName[]; build(editor: Editor): Node[] };

const stoneFace = (color: string) => element("span", { class: "stone", "data-color": color });

/** Makes a button one of those that choose a tool. */
function toolButton(
  editor: Editor,
  name: ToolName,
  make: (choose: () => void) => HTMLButtonElement,
): HTMLButtonElement {
  const created = make(() => editor.chooseTool(name));
  editor.toolListeners.push(() => setAttribute(created, "aria-pressed", editor.tool === name));
  return created;
}

function hintLine(editor: Editor, text: (state: State) => string): HTMLElement {
  const line = element("p", { class: "hint" });
  editor.toolListeners.push((state) => setText(line, text(state)));
  return line;
}

function turnButton(editor: Editor): HTMLElement {
  const stone = stoneFace("B");
  const text = element("span");
  const change = () => {
    editor.game.setTurn(editor.state?.toPlay === "B" ? "W" : "B");
    editor.say(text.textContent);
  };
  editor.toolListeners.push(({ toPlay }) => {
    setAttribute(stone, "data-color", toPlay);
    setText(text, editor.t(`${sideOf(toPlay)}ToPlay`));
  });
  return editor.labels.bind(button(change, "turn", stone, text), "changeTurn", "title");
}

function playGroup(editor: Editor): Node[] {
  const { labels } = editor;
  const confirm = element("input", { type: "checkbox" });
  confirm.onchange = () => {
    editor.confirmsMoves = confirm.checked;
    editor.resetTool();
  };
  const remove = labels.iconButton(ICONS.bin, "removeNode", () => runCommand(editor, "removeNode"));
  const promote = labels.textButton("promote", () => {
    editor.board.box.focus({ preventScroll: true });
    runCommand(editor, "promote");
  });
  editor.toolListeners.push(() => {
    setEnabled(remove, COMMANDS.removeNode.applies(editor));
    setShown(promote, COMMANDS.promote.applies(editor));
  });
  const pass = labels.textButton("pass", () => runCommand(editor, "pass"));
  const twice = element("label", { class: "check touch" }, confirm, labels.bind(element("span"), "tapTwice"));
  return [element("div", { class: "options" }, turnButton(editor), pass, remove, promote, twice)];
}

function setupGroup(editor: Editor): Node[] {
  const faces = { blackStone: stoneFace("B"), whiteStone: stoneFace("W"), removeStone: ICONS.erase };
  const buttons = (Object.keys(faces) as (keyof typeof faces)[]).map((name) =>
    toolButton(editor, name, (choose) => editor.labels.iconButton(faces[name], name, choose)),
  );
  return [element("div", { class: "options" }, ...buttons, turnButton(editor))];
}

function markGroup(editor: Editor): Node[] {
  const { labels } = editor;
  const text = labels.bind(element("input", { type: "text" }), "labelText", "aria-label", "placeholder");
  text.oninput = () => {
    editor.labelText = text.value;
  };
  const buttons = MARK_TOOLS.map((name) =>
    toolButton(editor, name, (choose) =>
      labels.iconButton(ICONS[name], name, () => {
        choose();
        if (name === "label") text.focus();
      }),
    ),
  );
  const whole = labels.textButton("wholeBoard", () => editor.game.setView(null));
  const hint = hintLine(editor, () => {
    const name = editor.t(editor.tool as Key);
    return TOOLS[editor.tool].kind === "span"
      ? editor.t(`${editor.tool as "arrow" | "straightLine" | "area"}Hint`)
      : name.replace(/^./, (first) => first.toUpperCase());
  });
  editor.toolListeners.push(() => {
    setShown(text, editor.tool === "label");
    setShown(hint, editor.tool !== "label");
    setShown(whole, editor.tool === "area");
  });
  return [element("div", { class: "options marks" }, ...buttons), element("div", { class: "row" }, hint, text, whole)];
}

function fixGroup(editor: Editor): Node[] {
  const { labels } = editor;
  const replace = toolButton(editor, "replace", (choose) => labels.textButton("replaceMove", choose));
  const insert = toolButton(editor, "insert", (choose) => labels.textButton("insertMove", choose));
  const remove = labels.textButton("removeMove", () => {
    const { node } = editor.state as State;
    const hasNotes = node.comment || node.marks.length || node.labels.length || node.lines.length;
    const removed = node.move?.color === "B" ? "removedBlackMove" : "removedWhiteMove";
    const notice = editor.t(hasNotes ? removed : "deleted", node.displayNumber);
    editor.showCorrection(editor.game.removeMove(), notice);
  });
  const hint = hintLine(editor, ({ node: { move, displayNumber } }) => {
    if (editor.tool === "insert") return editor.t("insertHint");
    if (!move) return editor.t("replaceHint");
    return editor.t(move.color === "B" ? "replacingBlackHint" : "replacingWhiteHint", displayNumber);
  });
  editor.toolListeners.push(({ node }) => setEnabled(remove, node.move));
  return [element("div", { class: "options even fixes" }, replace, insert, remove), hint];
}

const GROUPS: Group[] = [
  { key: "playTools", outline: ICONS.play, tools: ["play"], build: playGroup },
  { key: "setupTools", outline: ICONS.setup, tools: ["blackStone", "whiteStone", "removeStone"], build: setupGroup },
  { key: "markTools", outline: ICONS.triangle, tools: MARK_TOOLS, build: markGroup },
  { key: "fixTools", outline: ICONS.fix, tools: ["replace", "insert"], build: fixGroup },
  { key: "countTools", outline: ICONS.count, tools: ["count"], build: countPanel },
  { key: "problemTools", outline: ICONS.problem, tools: ["problem"], build: problemPanel },
];

export function toolsPanel(editor: Editor): HTMLElement {
  const { labels } = editor;
  const tabs = labels.bind(element("div", { class: "tabs", role: "tablist" }), "tools", "aria-label");
  const drawer = element("div", { class: "drawer", role: "tabpanel" });
  const back = labels.textButton("backToEditing", () => stopTrial(editor), "primary");
  const { toolListeners } = editor;
  const groups = GROUPS.map(({ key, outline, tools, build }) => {
    // A group's parts are kept up to date only while it is open.
    const start = toolListeners.length;
    const content = build(editor);
    const views = toolListeners.splice(start);
    const tab = button(() => editor.chooseTool(group.last), "", icon(outline), labels.bind(element("span"), key));
    const group = { key, tab, tools, content, views, last: tools[0] as ToolName };
    tab.role = "tab";
    tabs.append(tab);
    return group;
  });
  let open: (typeof groups)[number] | undefined;

  tabs.onclick = ({ detail }) => {
    // After a click on a tab, the arrows must go on stepping through the game.
    if (detail) editor.board.box.focus({ preventScroll: true });
    tabs.style.scrollMarginBottom = `${Math.min(drawer.offsetHeight + 8, MOST_REVEALED)}px`;
    tabs.scrollIntoView({ block: "nearest" });
  };
  tabs.onkeydown = (event) => {
    const at = groups.findIndex(({ tab }) => tab === event.target);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % groups.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    groups.at(to)?.tab.focus();
    groups.at(to)?.tab.click();
  };

  toolListeners.push((state) => {
    for (const part of [tabs, drawer]) setShown(part, editor.isEditing);
    setShown(back, !editor.isEditing && !editor.isInActivity);
    const group = groups.find(({ tools }) => tools.includes(editor.tool));
    if (!group || !editor.isEditing) return;
    group.last = editor.tool;
    if (group !== open) {
      open = group;
      // The keys must keep working when the button that had the focus goes.
      if (drawer.matches(":focus-within")) editor.board.box.focus({ preventScroll: true });
      fill(drawer, group.content);
      for (const { tab } of groups)
        Object.assign(tab, { ariaSelected: String(tab === group.tab), tabIndex: tab === group.tab ? 0 : -1 });
    }
    setAttribute(drawer, "aria-label", editor.t(group.key));
    for (const show of group.views) show(state);
  });
  const panel = element("div", { part: "tools" }, tabs, drawer, illegalPanel(editor), back);
  // The scroll brings a button to where the tab was.
  ignoreSecondTaps(panel, (target) => (tabs.contains(target) ? 16 : 0));
  return panel;
}
