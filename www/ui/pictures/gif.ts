// An animation as a GIF. The caller supplies what turns SVG into pixels, so this runs in Node and in a page.
import type { StillFigure } from "#wasm/sgf_viewer.js";
import type { Animation } from "./animation.js";
import { changedBoxes } from "./changes.js";
import { ACCENT_COLORS, cutOut, LINK_COLOR } from "./drawing.js";
import { GifWriter, type Patch, type Pixels } from "./gif-writer.js";
import { Palette } from "./palette.js";
import { GIF_WIDTH, pixelSize, type Size } from "./size.js";
import { finalDelay, GIF_DELAY } from "./timing.js";

/** `size` is the SVG's own. */
export type Rasterise = (svg: string, size: Size) => Pixels | Promise<Pixels>;

export type GifOptions = {
  width?: number;
  /** In milliseconds, for each move. */
  delay?: number;
  /** Awaited after each frame. It can yield to the page, or throw to stop the work. */
  onProgress?: (done: number, total: number) => void | Promise<void>;
};

export async function encodeGif(
  animation: Animation,
  rasterise: Rasterise,
  { width, delay = GIF_DELAY.usual, onProgress }: GifOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { shape, colors, length } = animation;
  const size = pixelSize(shape, GIF_WIDTH, width);
  const scale = size.width / shape.width;
  const writer = new GifWriter(
    size,
    new Palette([...colors, LINK_COLOR], ACCENT_COLORS, [colors[0], colors[2], colors[3]]),
  );
  let before: StillFigure | undefined;
  let done = 0;
  for (const { svg, figure } of animation.frames()) {
    const patches: Patch[] = [];
    for (const box of changedBoxes(before, figure, animation.orientation, scale, size)) {
      patches.push({ box, pixels: await rasterise(cutOut(svg, scale, box, colors), box) });
    }
    writer.addFrame(patches, ++done === length ? finalDelay(delay) : delay);
    before = figure;
    await onProgress?.(done, length);
  }
  return writer.finish();
}
