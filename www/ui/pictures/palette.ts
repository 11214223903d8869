// One palette for a whole GIF. A figure has a few flat colours, which stay exact, and their blends along edges.
import { nearestColorIndex } from "gifenc/dist/gifenc.esm.js";

/** Tenths, which also hold the blend of a dimmed stone. */
const BLEND_STEPS = 10;

function channelsOf(color: string): number[] {
  const digits = color.length === 4 ? color.replace(/\w/g, "$&$&") : color;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

function blends(from: string, to: string): number[][] {
  const ends = channelsOf(to);
  return Array.from({ length: BLEND_STEPS - 1 }, (_, step) =>
    channelsOf(from).map((value, at) =>
      Math.round(value + (((ends[at] as number) - value) * (step + 1)) / BLEND_STEPS),
    ),
  );
}

export class Palette {
  readonly colors: number[][];
  /** gifenc's own `applyPalette` rounds colours first, so a flat one could come out differently in each frame. */
  readonly #nearest = new Map<number, number>();

  /** Up to six colours that may meet each other, and three accents that meet only three grounds; `#rgb` or `#rrggbb`. */
  constructor(flatColors: string[], accents: string[], grounds: string[]) {
    const flat = [...new Set(flatColors)];
    this.colors = [
      ...[...flat, ...accents].map(channelsOf),
      ...flat.flatMap((from, index) => flat.slice(index + 1).flatMap((to) => blends(from, to))),
      ...accents.flatMap((accent) => grounds.flatMap((ground) => blends(accent, ground))),
    ];
  }

  /** `rgb` is `0xrrggbb`. */
  indexOf(rgb: number): number {
    let index = this.#nearest.get(rgb);
    if (index === undefined) {
      index = nearestColorIndex(this.colors, [rgb >> 16, (rgb >> 8) & 255, rgb & 255]);
      this.#nearest.set(rgb, index);
    }
    return index;
  }
}
