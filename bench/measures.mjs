// Each measure of one contender. The strings run in its page, where `contender` is from contenders.js.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {Awaited<ReturnType<typeof import("./site.mjs").openSite>>} Site */

const FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))";
const fetched = (/** @type {string} */ input) =>
  `new Uint8Array(await (await fetch("/work/${input}.sgf")).arrayBuffer())`;
const gameText = (/** @type {Site} */ site) => JSON.stringify(readFileSync(join(site.work, "x1", "game.sgf"), "utf8"));
const WATCH_TASKS = `let longest = 0, last = performance.now();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => { const now = performance.now(); longest = Math.max(longest, now - last); last = now; port2.postMessage(0); };
  port2.postMessage(0);`;

/** @param {number[]} values */
export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Milliseconds from bytes, and how many games were read.
 * @param {Site} site @param {string} name @param {string} method @param {string} input @param {number} runs
 * @returns {Promise<{ time: number, games: number }>} */
export function reading(site, name, method, input, runs) {
  return site.withPage(name, async (tab) => {
    /** @type {{ times: number[], games: number }} */
    const { times, games } = await tab.evaluate(`(async () => {
      await contender.start?.();
      const bytes = ${fetched(input)}, times = [];
      let games;
      for (let run = 0; run < ${runs}; run++) {
        if (bytes.length > 1e5) { gc(); await ${FRAME}; }
        const start = performance.now();
        const opened = contender.${method}(bytes);
        times.push(performance.now() - start);
        games = opened.games;
        opened.free?.();
      }
      return { times, games };
    })()`);
    return { time: median(times), games };
  });
}

/** How far the wasm's memory grows, as a multiple of the input's size. It never shrinks, so this is the peak.
 * @param {Site} site @param {string} input @returns {Promise<{ bytes: number, size: number }>} */
export function memory(site, input) {
  return site.withPage("sgf-viewer", (tab) =>
    tab.evaluate(`(async () => {
      await contender.start();
      const bytes = ${fetched(input)}, before = wasmMemory.buffer.byteLength;
      contender.open(bytes);
      return { bytes: wasmMemory.buffer.byteLength - before, size: bytes.length };
    })()`),
  );
}

/** From the start of navigation to the frame after the board is drawn.
 * @param {Site} site @param {string} name @returns {Promise<number>} */
export function coldStart(site, name) {
  const script = `window.drawn = (async () => { await contender.mount(box, ${gameText(site)}); await ${FRAME}; return performance.now(); })();`;
  return site.withPage(name, (tab) => tab.evaluate("drawn"), script);
}

/** The cost of one step and of one jump, each in a frame of its own.
 * @param {Site} site @param {string} name */
export function stepping(site, name, mount = `contender.mount(box, ${gameText(site)})`) {
  return site.withPage(name, async (tab) => {
    const session = await tab.context().newCDPSession(tab);
    await session.send("Performance.enable");
    const busy = async () =>
      1000 *
      ((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
    const cost = async (/** @type {string} */ action, count = 1) => {
      const before = await busy();
      await tab.evaluate(`(async () => { for (let i = 0; i < ${count}; i++) { ${action}; await ${FRAME}; } })()`);
      return ((await busy()) - before) / count;
    };
    await tab.evaluate(`(async () => { window.player = await ${mount}; })()`);
    const steps = [];
    const jumps = [];
    for (let run = 0; run < 7; run++) steps.push(await cost("player.next()", 40));
    for (let run = 0; run < 15; run++) {
      await cost("player.goTo(0)");
      jumps.push(await cost("player.goTo(280)"));
    }
    const idle = await cost("", 40);
    // A canvas is rasterised on the main thread and SVG on others, so only this counts the redraw for everyone.
    await cost("player.goTo(0)");
    const cpuBefore = await site.cpuTime();
    await cost("player.next()", 280);
    const stepOnAllThreads = ((await site.cpuTime()) - cpuBefore) / 280;
    /** @type {number[][]} */
    const [scriptSteps = [], scriptJumps = []] = await tab.evaluate(`(async () => {
      const steps = [], jumps = [];
      const time = (action) => { const start = performance.now(); action(); box.getBoundingClientRect(); return performance.now() - start; };
      for (let run = 0; run < 15; run++) { player.goTo(0); await ${FRAME}; jumps.push(time(() => player.goTo(280))); await ${FRAME}; }
      player.goTo(0);
      for (let run = 0; run < 280; run++) { await ${FRAME}; steps.push(time(player.next)); }
      return [steps, jumps];
    })()`);
    return {
      idle,
      stepOnAllThreads,
      step: median(steps),
      jump: median(jumps),
      scriptStep: median(scriptSteps),
      scriptJump: median(scriptJumps),
    };
  });
}

/** `work` is done from a cold library; gives its time and the longest that the main thread was blocked.
 * @param {Site} site @param {string} name @param {string} prepare @param {string} work
 * @returns {Promise<{ time: number, longest: number }>} */
export function blocking(site, name, prepare, work) {
  return site.withPage(name, (tab) =>
    tab.evaluate(`(async () => {
      ${prepare}; await ${FRAME}; ${WATCH_TASKS}
      const start = performance.now();
      ${work}; await ${FRAME};
      const time = performance.now() - start;
      await ${FRAME};
      return { time, longest };
    })()`),
  );
}

/** @param {Site} site @param {string} name */
export function diagrams(site, name) {
  const each = "(_, index) => contender.diagram(box.appendChild(document.createElement('div')), text, 100 + index)";
  return blocking(
    site,
    name,
    `const text = ${gameText(site)}`,
    `await Promise.all(Array.from({ length: 100 }, ${each}))`,
  );
}

/** @param {Site} site */
export function dictionaryInViewer(site) {
  return blocking(site, "sgf-viewer", `const bytes = ${fetched("x1/dictionary")}`, "await contender.mount(box, bytes)");
}

/** @param {Site} site @param {string | null} panels */
export function steppingInReview(site, panels) {
  return stepping(site, "sgf-viewer", `contender.mountReview(box, ${fetched("x1/review")}, ${JSON.stringify(panels)})`);
}

/** From a cold library to the graph. @param {Site} site */
export function openingReview(site) {
  return blocking(
    site,
    "sgf-viewer",
    `const bytes = ${fetched("x1/review")}`,
    "await contender.mountReview(box, bytes)",
  );
}

/** The same opening's longest task, in its thread's CPU time, which other work on the machine does not add to.
 * @param {Site} site */
export function longestTaskOfReview(site) {
  return site.withPage("sgf-viewer", async (tab) => {
    const browser = tab.context().browser();
    await browser?.startTracing(tab, { categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"] });
    await tab.evaluate(
      `(async () => { await contender.mountReview(box, ${fetched("x1/review")}); await ${FRAME}; })()`,
    );
    /** @type {{ name: string, pid: number, tid: number, tdur?: number }[]} */
    const events = JSON.parse(String(await browser?.stopTracing())).traceEvents;
    const main = events.find(({ name }) => name === "FireAnimationFrame");
    const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && pid === main?.pid && tid === main.tid);
    return Math.max(...tasks.map(({ tdur = 0 }) => tdur)) / 1000;
  });
}
