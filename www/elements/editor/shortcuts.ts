// The keys that go with Ctrl, or on a Mac with Command.
import type { CommandName } from "./commands.js";

export const SHORTCUTS: { command: CommandName; keys: string[]; isForTextToo?: boolean }[] = [
  { command: "undo", keys: ["Z"] },
  { command: "redo", keys: ["Shift+Z", "Y"] },
  { command: "removeNode", keys: ["Delete"], isForTextToo: true },
  { command: "pass", keys: ["P"], isForTextToo: true },
  { command: "copyBranch", keys: ["C"], isForTextToo: true },
  { command: "cutBranch", keys: ["X"], isForTextToo: true },
  { command: "details", keys: ["I"] },
  { command: "open", keys: ["O"] },
  { command: "saveFile", keys: ["S"] },
];

/** From 1 to 9. */
export const TOOL_KEYS = [
  "blackStone",
  "cross",
  "triangle",
  "square",
  "circle",
  "straightLine",
  "arrow",
  "letter",
  "number",
] as const;
