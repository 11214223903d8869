// A network in KataGo's format 8, with seeded weights. It knows nothing of Go, but has opinions.
import { gzipSync } from "node:zlib";

let state = 1;
function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647 - 0.5;
}

const floats = (count, value) => ["@BIN@", Buffer.from(Float32Array.from({ length: count }, value).buffer), "\n"];
const weights = (count, scale) => floats(count, () => random() * scale);
const conv = (side, from, to) => [
  `conv ${side} ${side} ${from} ${to} 1 1\n`,
  weights(side * side * from * to, 1 / side),
];
const norm = (count) => [`norm ${count} 0.001 0 0\n`, weights(count, 0.2), floats(count, () => 1), "relu\n"];
const dense = (from, to, scale = 1) => [`mul ${from} ${to}\n`, weights(from * to, scale)];
const biased = (from, to, scale) => [dense(from, to, scale), `bias ${to}\n`, weights(to, 0.1)];

const parts = [
  ["tiny 8 22 19 trunk 1 8 8 8 0 4\n", conv(5, 22, 8), dense(19, 8)],
  ["ordinary_block block\n", norm(8), conv(3, 8, 8), norm(8), conv(3, 8, 8), norm(8)],
  ["policy\n", conv(1, 8, 4), conv(1, 8, 4), norm(4), dense(12, 4), norm(4), conv(1, 4, 1), dense(12, 1, 0.1)],
  ["value\n", conv(1, 8, 8), norm(8), biased(24, 8), "relu\n", biased(8, 3), biased(8, 4, 40), conv(1, 8, 1)],
];

export const TINY_NETWORK = gzipSync(Buffer.concat(parts.flat(9).map((part) => Buffer.from(part))));
