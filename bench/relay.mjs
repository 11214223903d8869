// What a later version costs a viewer whose reader follows the game.
import { median } from "./measures.mjs";

/** Runs in the page. Each version has one more move, and is timed until it is drawn.
 * @param {number} moves */
const script = (moves) => `(async () => {
  const letter = (at) => String.fromCharCode(97 + (at % 19));
  const node = (at) => ";" + "BW"[at % 2] + "[" + letter(at * 7) + letter(Math.floor(at / 19) * 3 + at) + "]" + "BW"[at % 2] + "L[600]";
  const version = (count) => "(;PB[Black]PW[White]" + Array.from({ length: count }, (_, at) => node(at)).join("") + ")";
  const viewer = box.appendChild(document.createElement("sgf-viewer"));
  viewer.move = "last";
  await viewer.load(version(${moves} - 41));
  const times = [];
  for (let count = ${moves} - 40; count <= ${moves}; count++) {
    const text = version(count);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const start = performance.now();
    await viewer.update(text);
    box.getBoundingClientRect();
    times.push(performance.now() - start);
    if (viewer.game.node.moveNumber !== count) throw new Error("The viewer did not follow.");
  }
  return times;
})()`;

/** Milliseconds.
 * @param {import("./measures.mjs").Site} site @param {number} moves */
export async function updating(site, moves) {
  return median(await site.withPage("sgf-viewer", (tab) => tab.evaluate(script(moves))));
}
