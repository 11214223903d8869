// What an edit and its undo cost in `<sgf-editor>`, with the tree on screen.
import { median } from "./measures.mjs";

/** Runs in the page. Each edit is timed with its undo, and with the frames that draw them.
 * @param {string} input */
const script = (input) => `(async () => {
  await new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src: "/dist/sgf-editor.js", onload })));
  const editor = box.appendChild(document.createElement("sgf-editor"));
  await editor.load(await (await fetch("/work/x1/${input}.sgf")).blob());
  const { game, sgfDocument } = editor;
  game.goToMove(10);
  const points = Array.from({ length: 361 }, (_, at) => ({ x: at % 19, y: Math.floor(at / 19) }));
  const known = game.node.children.map(({ move }) => JSON.stringify(move?.point));
  const point = points.find((point) => game.legality(point) === "legal" && !known.includes(JSON.stringify(point)));
  const edits = { move: () => game.play(point), comment: () => game.setComment("Thick."), delete: () => game.removeNode() };
  // The tree is drawn in the next animation frame, between these two callbacks.
  const time = (action) => new Promise((done) => {
    let frameStart;
    requestAnimationFrame(() => (frameStart = performance.now()));
    const start = performance.now();
    action();
    box.getBoundingClientRect();
    const own = performance.now() - start;
    requestAnimationFrame(() => setTimeout(done, 0, own + performance.now() - frameStart));
  });
  const times = {};
  for (const [name, edit] of Object.entries(edits)) {
    times[name] = [];
    for (let run = 0; run < 41; run++) times[name].push((await time(edit)) + (await time(() => sgfDocument.undo())));
  }
  return times;
})()`;

/** Milliseconds, by kind of edit.
 * @param {import("./measures.mjs").Site} site @param {string} input @returns {Promise<Record<string, number>>} */
export async function editing(site, input) {
  /** @type {Record<string, number[]>} */
  const times = await site.withPage("sgf-viewer", (tab) => tab.evaluate(script(input)));
  return Object.fromEntries(Object.entries(times).map(([name, runs]) => [name, median(runs)]));
}
