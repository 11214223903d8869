// Long runs of edits from code. Each is measured in a Node process of its own, so that its memory can be told.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { importFromDist } from "./subject.mjs";

/** @param {number} count @param {(index: number) => string} part */
const repeated = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join("");

/** @param {any} editor @param {string} ours @param {string} theirs */
async function merging(editor, ours, theirs) {
  const game = (await editor.openDocument(ours)).game();
  const other = (await editor.openDocument(theirs)).game();
  return () => game.merge(other);
}

/**
 * Each has its usual size, and a function that prepares a run of any size and returns what is to be timed.
 * @type {Record<string, [number, (editor: any, size: number) => Promise<() => unknown>]>}
 */
export const RUNS = {
  "Letters typed in a 1 MB comment": [
    100,
    async (editor, size) => {
      const comment = "A long comment. ".repeat(62_500);
      const game = (await editor.openDocument(`(;C[${comment}])`)).game();
      return () => {
        for (let typed = 1; typed <= size; typed++) game.setComment(comment + "x".repeat(typed));
      };
    },
  ],
  "Games with a transaction in each": [
    4000,
    async (editor, size) => {
      const file = await editor.openDocument("(;SZ[9];B[ee])".repeat(size));
      return () => {
        for (let index = 0; index < size; index++) file.transaction(() => file.game(index).setComment("Seen."));
      };
    },
  ],
  "Games added": [
    20_000,
    async (editor, size) => {
      const file = await editor.newDocument();
      return () => {
        for (let index = 0; index < size; index++) file.addGame();
      };
    },
  ],
  "Moves of one line undone": [
    20_000,
    async (editor, size) => {
      const file = await editor.newDocument();
      for (let index = 0; index < size; index++) file.game().play(null);
      return () => {
        while (file.undo());
      };
    },
  ],
  "Comment-only nodes merged": [
    20_000,
    (editor, size) => merging(editor, "(;;B[aa];W[bb])", `(;;B[aa]${repeated(size, (at) => `;C[Note ${at}]`)};W[bb])`),
  ],
  "Variations of one fork merged": [
    20_000,
    (editor, size) => {
      const fork = (/** @type {number} */ first) => `(;${repeated(size, (at) => `(;C[Dia ${first + at}];B[aa])`)})`;
      return merging(editor, fork(0), fork(size / 2));
    },
  ],
};

const script = fileURLToPath(import.meta.url);

/** CPU time in milliseconds, and how far the process's memory grew in bytes.
 * @param {string} name @param {number} size @returns {{ time: number, bytes: number }} */
export function editCost(name, size) {
  return JSON.parse(execFileSync(process.execPath, [script, name, String(size)], { encoding: "utf8" }));
}

if (process.argv[1] === script) {
  const editor = await importFromDist("editor.js");
  const [name = "", size] = process.argv.slice(2);
  await editor.newDocument();
  const memory = process.memoryUsage.rss();
  const run = await RUNS[name]?.[1](editor, Number(size));
  const start = process.cpuUsage();
  run?.();
  const { user, system } = process.cpuUsage(start);
  const bytes = process.resourceUsage().maxRSS * 1024 - memory;
  console.log(JSON.stringify({ time: (user + system) / 1000, bytes }));
}
