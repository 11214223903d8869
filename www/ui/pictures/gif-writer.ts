// A looping GIF whose frames hold only the pixels that changed.
import { GIFEncoder } from "gifenc/dist/gifenc.esm.js";
import type { Palette } from "./palette.js";
import { type Box, boxAround, type Size } from "./size.js";

/** RGBA, row by row. */
export type Pixels = Uint8Array | Uint8ClampedArray;
export type Patch = { box: Box; pixels: Pixels };

/** The disposal method that leaves a frame under the next. */
const KEEP = 1;
/** A frame starts with 8 bytes of timing and a separator. Its left and top follow. */
const PLACE_OFFSET = 9;
/** A frame that changes nothing still takes its time, and must have a pixel. */
const ONE_PIXEL: Box = { x: 0, y: 0, width: 1, height: 1 };

export class GifWriter {
  readonly #encoder = GIFEncoder();
  readonly #width: number;
  readonly #palette: Palette;
  /** The index, after the palette's own, that lets the last frame show through. */
  readonly #clear: number;
  /** What is on show after the frames so far. */
  readonly #shown: Uint8Array;

  constructor({ width, height }: Size, palette: Palette) {
    this.#width = width;
    this.#palette = palette;
    this.#clear = palette.colors.length;
    this.#shown = new Uint8Array(width * height).fill(this.#clear);
  }

  /** The first frame's patches must cover the picture. */
  addFrame(patches: Patch[], delay: number): void {
    const area = patches.length ? boxAround(patches.map(({ box }) => box)) : ONE_PIXEL;
    const indices = new Uint8Array(area.width * area.height).fill(this.#clear);
    for (const patch of patches) this.#apply(patch, area, indices);
    const start = this.#encoder.bytesView().length;
    this.#encoder.writeFrame(indices, area.width, area.height, {
      delay,
      dispose: KEEP,
      ...(start
        ? { transparent: true, transparentIndex: this.#clear }
        : { palette: [...this.#palette.colors, [0, 0, 0]] }),
    });
    // gifenc puts every frame at the top left.
    const place = [area.x & 255, area.x >> 8, area.y & 255, area.y >> 8];
    if (start) this.#encoder.bytesView().set(place, start + PLACE_OFFSET);
  }

  #apply({ box, pixels }: Patch, area: Box, indices: Uint8Array): void {
    const words = new DataView(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    let lastColor = -1;
    let index = 0;
    let at = 0;
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++, at += 4) {
        const color = words.getUint32(at) >>> 8;
        if (color !== lastColor) index = this.#palette.indexOf(color);
        lastColor = color;
        if (this.#shown[y * this.#width + x] === index) continue;
        this.#shown[y * this.#width + x] = index;
        indices[(y - area.y) * area.width + x - area.x] = index;
      }
    }
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytes();
  }
}
