// dist/offline.html, from disk: how long many games take to open and to search, and whether the page is held up.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { dist } from "./subject.mjs";

const FILES = 10_000;
const GAMES_OF_A_COLLECTION = 70_000;

/** A folder, a zip of it, and one large collection, each with its number of games.
 * @param {string} work @returns {Record<string, [string, number]>} */
export function workbenchInputs(work) {
  const games = readFileSync(join(work, "x1", "collection.sgf"), "utf8").split(/(?<=\))\s*(?=\(;[^BW])/);
  const game = (/** @type {number} */ index) => games[index % games.length] ?? "";
  const [folder = "", zip = "", collection = ""] = ["files", "files.zip", "library.sgf"].map((name) =>
    join(work, name),
  );
  const files = Array.from({ length: FILES }, (_, index) => [`${index}.sgf`, Buffer.from(game(index))]);
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes = ""] of files) writeFileSync(join(folder, String(name)), bytes);
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  writeFileSync(collection, Array.from({ length: GAMES_OF_A_COLLECTION }, (_, index) => game(index)).join(""));
  return { folder: [folder, FILES], zip: [zip, FILES], collection: [collection, GAMES_OF_A_COLLECTION] };
}

/** For each step, milliseconds in all and in its longest task; a browser reports only those over 50.
 * @param {import("./measures.mjs").Site} site @param {[string, number]} input */
export async function inWorkbench(site, [path, games]) {
  const context = await site.newContext();
  const tab = await context.newPage();
  tab.setDefaultTimeout(300_000);
  await tab.goto(pathToFileURL(join(dist, "offline.html")).href);
  await tab.locator("#choose").waitFor();
  await tab.evaluate(`new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
  }).observe({ type: "longtask" })`);
  const session = await context.newCDPSession(tab);
  const measure = async (/** @type {() => Promise<unknown>} */ action, /** @type {string} */ condition = "true") => {
    const start = await tab.evaluate("window.longest = 0, performance.now()");
    await action();
    await tab.waitForFunction(
      `((find) => ${condition} && find("[role=listbox][aria-busy=false] [role=option]"))(
        (selector) => document.querySelector("sgf-library").shadowRoot.querySelector(selector))`,
      null,
      { polling: 20 },
    );
    /** @type {[number, number]} */
    const [end, longest] = await tab.evaluate("[performance.now(), longest]");
    return { time: end - Number(start), longest };
  };
  const drop = async () => {
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await session.send("Input.dispatchDragEvent", {
        type,
        x: 300,
        y: 300,
        data: { items: [], files: [path], dragOperationsMask: 1 },
      });
    }
  };
  const adding = await measure(drop, `find("#found").textContent === "${games.toLocaleString("en")} games"`);
  const sorting = await measure(() => tab.getByLabel("Sort by").selectOption("whiteName"));
  await tab.locator("[role=option]").first().click();
  await tab.locator("sgf-viewer").press("ArrowRight");
  const searching = await measure(() => tab.click("#search-position"), 'find("[part=moves][aria-busy=false] button")');
  await context.close();
  return { adding, sorting, searching };
}
