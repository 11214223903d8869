// The `match` and `agreement` sections: how well the search plays, and how far a review can be trusted.
import { readFileSync } from "node:fs";
import { ensureKataGo, nameOf, openKataGo, pointOf } from "../../scripts/katago.mjs";
import { loadPackage, row } from "./common.mjs";

const GAMES = 100;
const VISITS = 24;
/** A game is over once both have been so sure of one winner for four moves. */
const SURE = 0.97;

/** Each opening, of two moves near the centre, is played with both colours. */
export async function reportMatch() {
  const { parse, createEngine } = await loadPackage();
  const { b6 } = ensureKataGo();
  const engine = await createEngine({ network: b6, threads: 1 });
  const katago = openKataGo(b6, { maxBoardXSizeForNNBuffer: 9, maxBoardYSizeForNNBuffer: 9 });
  const query = { boardXSize: 9, boardYSize: 9, rules: "japanese", komi: 6.5, maxVisits: VISITS };
  const middle = (/** @type {number} */ at) => ({ x: 2 + (at % 5), y: 2 + (Math.floor(at / 5) % 5) });
  let wins = 0;
  for (let round = 0; round < GAMES; round++) {
    const game = (await parse("(;SZ[9]KM[6.5]RU[Japanese])")).game(0);
    const opening = round >> 1;
    const ours = round % 2 ? "W" : "B";
    /** @type {string[][]} */
    const moves = [];
    /** @type {number[]} */
    const rates = [];
    const play = (/** @type {{ x: number, y: number } | null} */ point) => {
      moves.push([game.position.toPlay, nameOf(point, 9)]);
      if (!game.play(point)) throw new Error(`An illegal move: ${moves.join(" ")}`);
    };
    const isOver = () =>
      moves.slice(-2).every(([, name]) => name === "pass") ||
      [0, 1].some((end) => rates.length >= 4 && rates.slice(-4).every((rate) => Math.abs(rate - end) > SURE));
    play(middle(opening));
    play(middle(opening + 1 + ((opening * 7) % 24)));
    while (moves.length < 150 && !isOver()) {
      if (game.position.toPlay === ours) {
        const { candidates, blackWinRate } = await engine.evaluate(game, { visits: VISITS });
        rates.push(blackWinRate);
        play(candidates[0].move.point);
      } else {
        const { moveInfos, rootInfo } = await katago.ask({ ...query, moves });
        rates.push(rootInfo.winrate);
        play(pointOf(moveInfos[0].move, 9));
      }
    }
    const { rootInfo } = await katago.ask({ ...query, moves });
    wins += Number(rootInfo.winrate > 0.5 === (ours === "B"));
  }
  katago.close();
  engine.free();
  row(`Of ${GAMES} games of 9×9 against KataGo, with ${VISITS} visits each: won`, wins);
}

/** `ENGINE_REFERENCE` names a list of `{ sgf, blackLeads }`: a strong network's lead before the first move and after each. */
export async function reportAgreement() {
  if (!process.env.ENGINE_REFERENCE) return console.log("| Agreement | Name the games in ENGINE_REFERENCE. |");
  const { parse, createEngine } = await loadPackage();
  const engine = await createEngine({ network: ensureKataGo().b6 });
  const losses = [];
  for (const { sgf, blackLeads } of JSON.parse(readFileSync(process.env.ENGINE_REFERENCE, "utf8"))) {
    const game = (await parse(await engine.review((await parse(sgf)).game(0)))).game(0);
    for (const { moveNumber, path, loss } of (await game.analysis()).slice(1)) {
      game.goTo(path);
      const drop = blackLeads[moveNumber - 1] - blackLeads[moveNumber];
      losses.push({ ours: loss?.points ?? 0, strong: game.node.move.color === "B" ? drop : -drop });
    }
  }
  engine.free();
  const flagged = losses.filter(({ ours }) => ours >= 5);
  const real = losses.filter(({ strong }) => strong >= 5);
  row(
    "Moves said to lose 5 points, and of those, that lose 2 by the reference",
    flagged.length,
    flagged.filter(({ strong }) => strong >= 2).length,
  );
  row(
    "The reference's losses of 5, and of those, seen as 2.5",
    real.length,
    real.filter(({ ours }) => ours >= 2.5).length,
  );
}
