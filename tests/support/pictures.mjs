// Reads PNG and GIF files back into pixels, with no code from the libraries that wrote them.
import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";

/** White's first stone, at A9, is captured by move 3. */
export const CAPTURE = "(;SZ[9];B[ba];W[aa];B[ab](;W[ee];B[gg])(;W[gc]))";

function predicted(filter, left, above, corner) {
  const distance = (value) => Math.abs(left + above - corner - value);
  const nearest = [left, above, corner].reduce((best, value) => (distance(value) < distance(best) ? value : best));
  return [0, left, above, (left + above) >> 1, nearest][filter];
}

export function readPng(bytes) {
  assert.equal(bytes.toString("latin1", 1, 4), "PNG");
  const [width, height, channels] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20), { 2: 3, 6: 4 }[bytes[25]]];
  const chunks = [];
  for (let at = 8; at < bytes.length; at += bytes.readUInt32BE(at) + 12) {
    if (bytes.toString("latin1", at + 4, at + 8) === "IDAT")
      chunks.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  }
  const [filtered, stride] = [inflateSync(Buffer.concat(chunks)), width * channels];
  const data = new Uint8Array(stride * height);
  const byteAt = (x, y) => (x < 0 || y < 0 ? 0 : data[y * stride + x]);
  for (let y = 0; y < height; y++) {
    const row = filtered.subarray(y * (stride + 1));
    for (let x = 0; x < stride; x++) {
      const guess = predicted(row[0], byteAt(x - channels, y), byteAt(x, y - 1), byteAt(x - channels, y - 1));
      data[y * stride + x] = row[x + 1] + guess;
    }
  }
  return { width, height, rgb: (x, y) => [0, 1, 2].map((channel) => byteAt(x * channels + channel, y)) };
}

function unpackLzw(bytes, depth) {
  const [clear, indices] = [1 << depth, []];
  let table, size, before;
  const reset = () => {
    [table, size, before] = [Array.from({ length: clear + 2 }, (_, index) => [index]), depth + 1, undefined];
  };
  reset();
  for (let bit = 0; ; ) {
    assert.ok(bit < bytes.length * 8, "the frame has no end");
    const at = bit >> 3;
    const code = ((bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16)) >> (bit & 7)) & ((1 << size) - 1);
    bit += size;
    if (code === clear + 1) return indices;
    if (code === clear) {
      reset();
      continue;
    }
    const run = table[code] ?? [...before, before[0]];
    indices.push(...run);
    if (before && table.push([...before, run[0]]) === 1 << size && size < 12) size++;
    before = run;
  }
}

/** Each frame is as it is seen, over those before it. `stored` counts its own pixels. */
export function readGif(bytes) {
  assert.equal(bytes.toString("latin1", 0, 6), "GIF89a");
  const [width, height, frames] = [bytes.readUInt16LE(6), bytes.readUInt16LE(8), []];
  let [at, shown, control, loops] = [13 + 3 * (2 << (bytes[10] & 7)), new Uint8Array(width * height), undefined, false];
  const blocks = () => {
    const parts = [];
    for (; bytes[at]; at += bytes[at] + 1) parts.push(bytes.subarray(at + 1, at + 1 + bytes[at]));
    at++;
    return Buffer.concat(parts);
  };
  while (bytes[at] !== 0x3b) {
    if (bytes[at] === 0x21) {
      const isControl = bytes[at + 1] === 0xf9;
      at += 2;
      if (isControl) control = blocks();
      else loops = blocks().toString("latin1") === "NETSCAPE2.0\x01\0\0";
      continue;
    }
    const [left, top, across, down] = [1, 3, 5, 7].map((offset) => bytes.readUInt16LE(at + offset));
    assert.deepEqual([bytes[at], bytes[at + 9], (control[0] >> 2) & 7], [0x2c, 0, 1], "a frame that stays");
    at += 11;
    const depth = bytes[at - 1];
    const [indices, seen] = [unpackLzw(blocks(), depth), shown.slice()];
    assert.ok(indices.length === across * down && left + across <= width && top + down <= height);
    let stored = 0;
    indices.forEach((index, place) => {
      if (control[0] & 1 && index === control[3]) return;
      seen[(top + Math.floor(place / across)) * width + left + (place % across)] = index;
      stored++;
    });
    const rgb = (x, y) => [0, 1, 2].map((channel) => bytes[13 + 3 * seen[y * width + x] + channel]);
    frames.push({ width, height, rgb, stored, delay: control.readUInt16LE(1) * 10 });
    shown = seen;
  }
  return { width, height, loops, frames };
}

function colorName([red, , blue]) {
  return red < 100 ? "black" : red - blue > 50 ? "wood" : "white";
}

function colorNear(picture, x, y, [across, down], { columns = 9, coordinates = false } = {}) {
  const margin = coordinates ? 30 : 8;
  const scale = picture.width / (columns * 40 + margin + 8);
  const pixel = (index, offset) => Math.floor((margin + index * 40 + 20 + offset) * scale);
  return colorName(picture.rgb(pixel(x, across), pixel(y, down)));
}

/** "black", "white" or "wood", seen clear of the grid, a number and the last move's ring. */
export const stoneAt = (picture, x, y, board) => colorNear(picture, x, y, [4, 13], board);

/** Whether anything is written on the stone there. */
export function hasInk(picture, x, y, board) {
  const offsets = Array.from({ length: 17 * 17 }, (_, index) => [(index % 17) - 8, Math.floor(index / 17) - 8]);
  return offsets.some((offset) => colorNear(picture, x, y, offset, board) !== stoneAt(picture, x, y, board));
}

/** How many pixels of `a` differ from those of `b` by more than a stone's shading. */
export function differences(a, b) {
  let count = 0;
  for (let y = 0; y < a.height; y++) {
    for (let x = 0; x < a.width; x++) count += Math.abs(a.rgb(x, y)[0] - b.rgb(x, y)[0]) > 90;
  }
  return count;
}
