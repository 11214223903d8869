// What a transform must keep, on seeded records that are shaped like real reviews.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, newDocument, openDocument } from "sgf-viewer/editor";
import { katrain } from "../support/reviews.mjs";

function seeded(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

/** Each tool's way of saying that Black has `rate` percent and `lead` points, and that `line` is best from here. */
const TOOLS = {
  sabaki: ({ rate, lead }) => `SBKV[${rate}]SBKS[${lead}]`,
  standard: ({ lead }) => `V[${lead}]`,
  q5go: ({ rate, lead }) => `QKGV[800:${rate / 100}:${lead}:14.2:6.5:KataGo]`,
  lizzie: ({ rate, lead, line }) =>
    `LZ[b18 ${rate} 1.2k ${lead} 15\nmove ${line[0]} visits 90 winrate ${rate * 100} scoreMean ${lead} pv ${line.join(" ")}]`,
  lizzieComment: ({ rate, lead }) => `C[黑棋 胜率: ${rate}.0% (-1.5%)\n领先: ${lead}\n(60B / 69 计算量)\n贴目: 7.5]`,
  katrain: ({ rate, lead, line }) => {
    const search = { winrate: rate / 100, scoreLead: lead };
    return katrain({ root: search, moves: { [line[0]]: { ...search, order: 0, visits: 9, pv: line } } });
  },
  katrainComment: ({ rate, lead, line, color }) =>
    `C[A note.\nScore: W+${Math.abs(lead)}\nWin rate: B ${rate}.0%\n` +
    `Predicted top move was ${line[0]} (B+1.5).\nPV: ${color}${line.join(" ")}]`,
  analyzeSgf: ({ rate, lead }) => `C[* Win rate: W ${rate}.00%\n* Score lead: B ${Math.abs(lead)}]`,
  katago: ({ rate, lead }) => `C[${(100 - rate) / 100} ${rate / 100} 0.00 ${lead} v=400]`,
  fox: ({ rate, lead }) => `C[/"jueyi白${rate}.0% | ${lead}目]`,
  goReviewPartner: ({ rate, line }) => `CBM[${line[0]}]BWWR[${rate}.0%/${100 - rate}.0%]`,
};

const RULES = ["Japanese", "Chinese", "AGA", "NZ", "Ing", "koSIMPLEscoreAREAtaxALLsui0button1whbN-1komi7"];
const RESULTS = [
  "B+R",
  "Black+2.5",
  "b+t",
  "Black wins by 3",
  "黑中盘胜",
  "흑 불계승",
  "W+R",
  "White+Resign",
  "白中押し勝ち",
];

async function randomRecord({ below, pick }, tool) {
  const width = pick([7, 9]);
  const height = pick([7, 9]);
  const handicap = pick([0, 0, 2, 3]);
  const document = await newDocument({ width, height, handicap, komi: pick([undefined, 0.5, 6.5, 3.75]) });
  const game = document.game();
  game.setInfo({ blackName: "Ada", whiteName: "Bo", rules: pick(RULES), result: pick(RESULTS) });
  const name = () => `${"ABCDEFGHJ"[below(width)]}${below(height) + 1}`;
  let sgf = document.toSGF().trim().slice(0, -1);
  for (let tries = 0; tries < 40; tries++) {
    const color = game.position.toPlay;
    const point = { x: below(width), y: below(height) };
    if (!game.play(point)) continue;
    const said = tool({ rate: below(99) + 1, lead: below(41) / 2 - 10, line: [name(), name()], color });
    sgf += `;${color}[${String.fromCharCode(97 + point.x, 97 + point.y)}]${said}`;
  }
  document.free();
  return `${sgf})`;
}

const MOVED = {
  rotate: ({ x, y }, { height }) => ({ x: height - 1 - y, y: x }),
  "flip-horizontal": ({ x, y }, { width }) => ({ x: width - 1 - x, y }),
  "flip-vertical": ({ x, y }, { height }) => ({ x, y: height - 1 - y }),
  "swap-colors": (point) => point,
};

/** All that the record says, as Ada sees it, with each point passed through `moved`. */
async function meaning(game, moved = (point) => point) {
  game.last();
  const ada = game.info.blackName === "Ada" ? "B" : "W";
  const rounded = (number) => (number === null ? null : Math.round(number * 1e6) / 1e6 + 0);
  const value = ({ blackWinRate = null, blackLead = null }) => [
    rounded(blackWinRate !== null && ada === "W" ? 1 - blackWinRate : blackWinRate),
    rounded(blackLead !== null && ada === "W" ? -blackLead : blackLead),
  ];
  const move = ({ color, point }) => [color === ada, point && moved(point)];
  const [winner, margin] = (await count(game, { dead: [] })).result.split("+");
  return {
    adaWon: (/^[b黑黒흑]/i.test(game.info.result) ? "B" : "W") === ada,
    adaToPlay: game.position.toPlay === ada,
    counted: [winner === ada, margin],
    evaluations: (await game.analysis()).map((evaluation) => [
      value(evaluation),
      evaluation.candidates.map((candidate) => [value(candidate), candidate.line.map(move)]),
    ]),
  };
}

for (const [index, [name, tool]] of Object.entries(TOOLS).entries()) {
  test(`a transform keeps the winner, the margin and the meaning of each evaluation: ${name}`, async () => {
    const random = seeded(index + 1);
    for (let run = 0; run < 8; run++) {
      const sgf = await randomRecord(random, tool);
      for (const [how, moved] of Object.entries(MOVED)) {
        const document = await openDocument(sgf);
        const game = document.game();
        const expected = await meaning(game, (point) => moved(point, game));
        assert.ok(expected.evaluations.length > 10, sgf);
        game.transform(how);
        const saved = await openDocument(document.toSGF());
        assert.deepEqual(await meaning(saved.game()), expected, `${how} of ${sgf}`);
        assert.deepEqual(saved.diagnostics(), []);
        document.free();
        saved.free();
      }
    }
  });
}
