// One palette for a whole GIF. A figure has a few flat colours, which stay exact, and their blends along edges.
import { nearestColorIndex } from "gifenc/dist/gifenc.esm.js";

/** Tenths, which also hold the blend of a dimmed stone. */
const BLEND_STEPS = 10;

function channelsOf(color: string): number[] {
  const digits = color.length === 4 ? color.replace(/\w/g, "$&$&") : color;
  return [1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16));
}

export class Palette {
  readonly colors: number[][];
  /** gifenc's own `applyPalette` rounds colours first, so a flat one could come out differently in each frame. */
  readonly #nearest = new Map<number, number>();

  /** Up to seven colours, as `#rgb` or `#rrggbb`. */
  constructor(flatColors: string[]) {
    const flat = [...new Set(flatColors)].map(channelsOf);
    this.colors = [...flat];
    for (const [index, from] of flat.entries()) {
      for (const to of flat.slice(index + 1)) {
        for (let step = 1; step < BLEND_STEPS; step++) {
          this.colors.push(
            from.map((value, at) => Math.round(value + (((to[at] as number) - value) * step) / BLEND_STEPS)),
          );
        }
      }
    }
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
