// Made-up reviews, in the shapes that the tools write.
import { gzipSync } from "node:zlib";

export const katrain = (search) => `KT[][][${gzipSync(JSON.stringify(search)).toString("base64")}]`;

const search = (winrate, scoreLead, moves = {}) => katrain({ root: { winrate, scoreLead }, moves });

/** White's move 2 and Black's move 5 are mistakes, and move 6 has no value. Move 2 has a note beside KaTrain's text. */
export const REVIEW = `(;SZ[9]PB[Ada]PW[Bo]RE[W+R]${search(0.5, 0)}
;B[cc]${search(0.5, 0, {
  G3: { order: 0, winrate: 0.5, scoreLead: 0, visits: 90, pv: ["G3", "C3", "G7"] },
  E5: { order: 1, winrate: 0.6, scoreLead: 2, visits: 9, pv: ["E5", "G3"] },
})}
;W[aa]${search(0.8, 7)}C[Too low.
\u3164\u3164
Move 2: W A9
Score: B+7.0
Win rate: B 80.0%
\u3164\u200b]
;B[gg]${search(0.79, 6.8)};W[gc]${search(0.79, 6.8)};B[ii]${search(0.3, -3)};W[cg];B[ee]${search(0.1, -9)})`;

export const CHAT = `(;SZ[9]PB[ada]PW[bo]C[ada [3k\\]: hello\ncy [1d\\]: go ada\ndi [?\\]: boo\nA note.];B[cc])`;
