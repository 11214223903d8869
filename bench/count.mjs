// Guessing the dead stones of the games in finished.sgf, which GNU Go 3.8 played against itself.
import { median } from "./measures.mjs";

const MEASURE = `(async () => {
  const file = await SgfViewer.openDocument(await (await fetch("/bench/finished.sgf")).text());
  const time = async (work) => { const start = performance.now(); await work(); return performance.now() - start; };
  const games = [];
  for (let index = 0; index < file.length; index++) {
    const game = file.game(index);
    game.last();
    const signs = Array.from(game.position.stones, (stone) => [0, 1, -1][stone]);
    const rows = Array.from({ length: game.height }, (_, y) => signs.slice(y * game.width, (y + 1) * game.width));
    const { dead } = await SgfViewer.count(game);
    const times = { ours: [], theirs: [], marked: [] };
    for (let run = 0; run < 5; run++) {
      times.ours.push(await time(() => SgfViewer.count(game)));
      times.theirs.push(await time(() => deadstones.guess(rows, { finished: true })));
      times.marked.push(await time(() => SgfViewer.count(game, { dead })));
    }
    games.push(times);
  }
  return games;
})()`;

/** Milliseconds for each game: our whole count, @sabaki/deadstones' guess, and our count given the dead stones.
 * @param {import("./measures.mjs").Site} site */
export function counting(site) {
  return site.withPage("Sabaki", async (tab) => {
    await tab.addScriptTag({ url: "/dist/sgf-editor.js" });
    await tab.addScriptTag({ url: "/work/deadstones.js" });
    /** @type {Record<"ours" | "theirs" | "marked", number[]>[]} */
    const games = await tab.evaluate(MEASURE);
    const medians = (/** @type {"ours" | "theirs" | "marked"} */ key) => games.map((times) => median(times[key]));
    return { ours: medians("ours"), theirs: medians("theirs"), marked: medians("marked") };
  });
}
