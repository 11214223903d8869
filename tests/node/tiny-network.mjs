// A network in KataGo's format 8. Its weights are seeded noise, but for one opinion: a stone on the left edge loses
// about ten points.
import { gzipSync } from "node:zlib";

let state = 1;
function noise(scale) {
  state = (state * 48271) % 2147483647;
  return (state / 2147483647 - 0.5) * scale;
}

const floats = (count, value) => [
  "@BIN@",
  Buffer.from(Float32Array.from({ length: count }, (_, at) => value(at)).buffer),
  "\n",
];
const faint = () => noise(0.001);
const loud = () => noise(2);
const same = (from, to) => Number(from === to);
/** `weight` is given the input, the output and the place in the kernel. */
const matrix = (places, from, to, weight) =>
  floats(places * from * to, (at) => weight(Math.floor(at / to) % from, at % to, Math.floor(at / to / from)));
const conv = (side, from, to, weight) => [
  `conv ${side} ${side} ${from} ${to} 1 1\n`,
  matrix(side * side, from, to, weight),
];
const norm = (count) => [`norm ${count} 0.001 0 0\n`, floats(count, () => 0), floats(count, () => 1), "relu\n"];
const dense = (from, to, weight) => [`mul ${from} ${to}\n`, matrix(1, from, to, weight)];
const biased = (from, to, weight) => [dense(from, to, weight), `bias ${to}\n`, floats(to, faint)];

/** Channels 0 and 1 are the mover's stones and the other's, less each point that has the board to its left. */
const edges = (plane, channel, place) =>
  channel > 1 ? loud() : Number(plane === channel + 1 && place === 4) - Number(plane === 0 && place === 3);
const lead = (channel, output) => (output === 2 ? ([-100, 100][channel] ?? 0) : 0);

const parts = [
  ["tiny 8 22 19 trunk 1 8 8 8 0 4\n", conv(3, 22, 8, edges), dense(19, 8, faint)],
  ["ordinary_block block\n", norm(8), conv(3, 8, 8, faint), norm(8), conv(3, 8, 8, faint), norm(8)],
  ["policy\n", conv(1, 8, 4, loud), conv(1, 8, 4, loud), norm(4), dense(12, 4, faint), norm(4)],
  [conv(1, 4, 1, loud), dense(12, 1, () => -1)],
  ["value\n", conv(1, 8, 8, same), norm(8), biased(24, 8, same), "relu\n"],
  [biased(8, 3, faint), biased(8, 4, lead), conv(1, 8, 1, loud)],
];

export const TINY_NETWORK = gzipSync(Buffer.concat(parts.flat(9).map((part) => Buffer.from(part))));
