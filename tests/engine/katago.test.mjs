// Holds our engine to the real KataGo, with each of its three networks.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { parse } from "../../dist/node/core.js";
import { createEngine } from "../../dist/node/engine.js";
import { ensureKataGo, nameOf, openKataGo } from "../../scripts/katago.mjs";

const installed = ensureKataGo();
const HANDICAP = {
  stones: "HA[2]AB[cg][gc]",
  initialStones: [
    ["B", "C3"],
    ["B", "G7"],
  ],
  initialPlayer: "W",
};

/** The network plays each game, and so meets ladders, kos and captures. `every` says how often the two are compared. */
async function compare(engine, katago, { width, height = width, rules, komi, length, every, handicap }) {
  const { stones = "", ...start } = handicap ?? {};
  const game = (await parse(`(;SZ[${width}:${height}]RU[${rules}]KM[${komi}]${stones})`)).game(0);
  const query = { boardXSize: width, boardYSize: height, rules, komi, ...start, maxVisits: 1 };
  const moves = [];
  while (moves.length <= length && moves.at(-2)?.[1] !== "pass") {
    const ours = await engine.evaluate(game, { visits: 1 });
    if (moves.length % every === 0 && moves.at(-1)?.[1] !== "pass") {
      const { rootInfo, ownership, policy } = await katago.ask({
        ...query,
        moves,
        includeOwnership: true,
        includePolicy: true,
      });
      const indexOf = ({ point }) => (point ? point.y * width + point.x : width * height);
      const near = (got, wanted, margin) =>
        assert.ok(Math.abs(got - wanted) <= margin, `${got}, not ${wanted}: ${game.toSGF()}`);
      near(ours.blackWinRate, rootInfo.winrate, 0.003);
      near(ours.blackLead, rootInfo.scoreLead, 0.1);
      for (const [at, share] of ownership.entries()) near(ours.ownership[at], share, 0.01);
      for (const { move, prior } of ours.candidates) near(prior, policy[indexOf(move)], 0.003);
    }
    // The second choice now and then starts a fight.
    const { move } = ours.candidates[moves.length % 5 === 4 ? 1 : 0] ?? ours.candidates[0];
    assert.ok(game.play(move.point));
    moves.push([move.color, nameOf(move.point, height)]);
  }
}

const GAMES = {
  b6: [
    { width: 19, rules: "japanese", komi: 6.5, length: 260, every: 2 },
    { width: 19, rules: "chinese", komi: 7, length: 340, every: 2 },
    { width: 9, rules: "chinese", komi: 0.5, length: 90, every: 1, handicap: HANDICAP },
    { width: 9, rules: "japanese", komi: 0.5, length: 90, every: 1, handicap: HANDICAP },
    { width: 12, height: 7, rules: "chinese", komi: -3.5, length: 90, every: 1 },
  ],
  b10: [{ width: 13, rules: "japanese", komi: 6.5, length: 100, every: 4 }],
  b28: [{ width: 9, rules: "chinese", komi: 7.5, length: 8, every: 4 }],
};

for (const [name, games] of Object.entries(GAMES)) {
  test(`the ${name} network gives KataGo's own numbers`, async (context) => {
    const katago = openKataGo(installed[name], { nnRandomize: false, rootPolicyOptimism: 0, policyOptimism: 0 });
    context.after(katago.close);
    const engine = await createEngine({ network: installed[name], threads: 1 });
    for (const game of games) await compare(engine, katago, game);
    engine.free();
  });
}

for (const [name, words] of [
  ["our engine", []],
  ["KataGo", ["--katago", installed.program, "--threads", "2"]],
]) {
  test(`analyze, with ${name}, finds a move that is thrown away`, async () => {
    const input = "(;SZ[9]KM[6.5];B[ee];W[ge];B[ff]C[Mine.];W[aa];B[gd])";
    const args = ["dist/node/cli.js", "analyze", "-", "--network", installed.b6, ...words];
    const sgf = execFileSync(process.execPath, args, { input, encoding: "utf8", stdio: "pipe" });
    const analysis = await (await parse(sgf)).game(0).analysis();
    assert.deepEqual([analysis.length, analysis[3].ownership.length, sgf.includes("C[Mine.]")], [6, 81, true]);
    assert.ok(analysis[4].loss.points > 5 && analysis[4].blackWinRate > 0.8 && analysis[1].loss.points < 1.5);
  });
}
