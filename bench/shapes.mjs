// A heat map of the whole board that changes on every frame, over a position of the game.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const MILLISECONDS = 2000;

/** Each runs in the page, and leaves a function `show(valueAt)` that draws a value from 0 to 1 at every point. */
const ours = (/** @type {string} */ tag) => `
  const game = (await SgfViewer.parse(text)).game();
  game.goToMove(MOVE);
  const element = box.appendChild(document.createElement("${tag}"));
  if ("position" in element) element.position = { width: 19, height: 19, stones: game.position.stones };
  else await Object.assign(element, { move: MOVE }).load(text);
  element.coordinates = true;
  element.style.cssText = "--sgf-point-size: 30px; --sgf-max-board-height: 600px";
  window.show = (valueAt) => {
    element.shapes = Array.from({ length: 361 }, (_, at) => {
      const point = { x: at % 19, y: Math.floor(at / 19) };
      return { type: "heat", point, value: valueAt(point.x, point.y) };
    });
  };`;

const shudan = (/** @type {string} */ map, /** @type {string} */ entry) => `
  const { sgf, Board, Goban, h, render } = Sabaki;
  let board = Board.fromDimensions(19);
  for (let node = sgf.parse(text)[0], move = 0; move < MOVE; move++) {
    node = node.children[0];
    board = board.makeMove(node.data.B ? 1 : -1, sgf.parseVertex((node.data.B ?? node.data.W)[0]));
  }
  const { signMap } = board;
  window.show = (valueAt) => {
    const ${map} = signMap.map((row, y) => row.map((_, x) => ${entry}));
    render(h(Goban, { vertexSize: 30, showCoordinates: true, signMap, ${map} }), box);
  };`;

/** Each way of drawing it, with its contender. @type {Record<string, [string, string]>} */
export const HEAT_MAPS = {
  "<sgf-board>": ["sgf-viewer", ours("sgf-board")],
  "<sgf-viewer>": ["sgf-viewer", ours("sgf-viewer")],
  "Shudan's heatMap": ["Sabaki", shudan("heatMap", "({ strength: 1 + Math.floor(8.99 * valueAt(x, y)) })")],
  "Shudan's paintMap": ["Sabaki", shudan("paintMap", "valueAt(x, y)")],
};

/** Milliseconds for each frame: on the main thread, on all threads, and by the clock.
 * @param {import("./measures.mjs").Site} site @param {string} way */
export function heatMap(site, way) {
  const [contender = "", mount] = HEAT_MAPS[way] ?? [];
  const text = JSON.stringify(readFileSync(join(site.work, "x1", "game.sgf"), "utf8"));
  return site.withPage(contender, async (tab) => {
    const session = await tab.context().newCDPSession(tab);
    // The thread's own CPU time, to which other work on the machine does not add.
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const times = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      const mainThread = 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
      return { mainThread, allThreads: await site.cpuTime(), clock: performance.now() };
    };
    /** Gives how many frames were drawn in the time. @param {number} milliseconds @returns {Promise<number>} */
    const animate = (milliseconds) =>
      tab.evaluate(`(async () => {
        const end = performance.now() + ${milliseconds};
        let frame = 0;
        for (; performance.now() < end; frame++) {
          show((x, y) => (1 + Math.sin(x / 2 + y / 3 + frame / 2)) / 2);
          await new Promise(requestAnimationFrame);
        }
        return frame;
      })()`);
    await tab.evaluate(`(async () => { const MOVE = 150, text = ${text}; ${mount} })()`);
    await animate(MILLISECONDS / 4);
    const before = await times();
    const frames = await animate(MILLISECONDS);
    const after = await times();
    return {
      mainThread: (after.mainThread - before.mainThread) / frames,
      allThreads: (after.allThreads - before.allThreads) / frames,
      clock: (after.clock - before.clock) / frames,
    };
  });
}
