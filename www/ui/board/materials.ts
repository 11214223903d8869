// Wood and stones, drawn by code once and then shared by every board on the page.
import { look } from "#wasm/constants.js";
import { type Palette, type StoneLook, stoneImages } from "./palette.js";

const cache = new Map<string, ImageBitmap>();

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

export function disc(context: CanvasPath & CanvasDrawPath, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 7);
}

/** When the graphics context is lost, so are the bitmaps. */
export function forgetMaterials(): void {
  cache.clear();
}

type Sketch = (context: OffscreenCanvasRenderingContext2D) => void;

/** Bitmaps, because a canvas is snapshotted each time that it is drawn. */
function cached(key: string, width: number, height: number, draw: Sketch): ImageBitmap {
  let bitmap = cache.get(key);
  if (!bitmap) {
    // Resizing a window asks for every size on the way.
    if (cache.size > 40) cache.clear();
    const canvas = new OffscreenCanvas(width, height);
    draw(canvas.getContext("2d") as OffscreenCanvasRenderingContext2D);
    bitmap = canvas.transferToImageBitmap();
    cache.set(key, bitmap);
  }
  return bitmap;
}

/** What fills the board. Its grain is one row, which repeats down the canvas. */
export function wood(
  { board, surface }: Palette,
  context: CanvasRenderingContext2D,
  step: number,
): CanvasPattern | string {
  if (surface !== "grain") return board;
  const { width } = context.canvas;
  const row = cached(`${board} ${width} ${step}`, width, 1, (row) => {
    row.fillStyle = board;
    row.fillRect(0, 0, width, 1);
    row.strokeStyle = look.GRAIN_COLOR;
    row.globalAlpha = Number(look.GRAIN_OPACITY);
    for (const dashes of look.GRAIN) {
      row.setLineDash(dashes.split(" ").map((length) => (Number(length) * step) / 40));
      row.stroke(new Path2D(`M0 .5h${width}`));
    }
  });
  return context.createPattern(row, "repeat") ?? board;
}

/** A stone with its shadow, in a square of `size`, centred on `middle`. `src/figure/svg/stones.rs` draws the same. */
export function stone(
  { color, image }: StoneLook,
  isWhite: boolean,
  size: number,
  middle: number,
  isFlat: boolean,
): ImageBitmap {
  return cached(`${color} ${isWhite} ${size} ${isFlat} ${image}`, size, size, (context) => {
    const fillDisc = (style: string | CanvasGradient, radius: number, centre = 0) => {
      context.fillStyle = style;
      disc(context, centre, centre, radius);
      context.fill();
    };
    /** From a centre on the diagonal, to a circle about another. */
    const glow = (from: number, to: number, radius: number, ...stops: [number, string][]) => {
      const gradient = context.createRadialGradient(from, from, 0, to, to, radius);
      for (const stop of stops) gradient.addColorStop(...stop);
      return gradient;
    };
    const rim = (isFlat ? look.PRINT : look.WOOD)[4];
    const rimWidth = isFlat || isWhite ? Math.max(30 / size, isFlat ? 1.5 : 0.8) : 0;
    const face = Math.max(0, 19.1 - rimWidth);
    context.setTransform(size / 40, 0, 0, size / 40, middle, middle);
    if (!isFlat) fillDisc(glow(1.8, 1.8, 20, [0.8, "#0007"], [1, "#0000"]), 20, 1.8);
    if (rimWidth) fillDisc(rim, 19.1);
    fillDisc(color, face);
    if (isFlat) return;
    const shade = isWhite
      ? glow(-6, 0, 18.3, [0.25, `${rim}04`], [0.6, `${rim}1a`], [1, `${rim}4a`])
      : glow(-7, -1.7, 17, [0, "#ffffff4c"], [0.45, "#ffffff26"], [1, "#fff0"]);
    fillDisc(shade, face);
    const picture = stoneImages.get(image);
    if (!picture) return;
    disc(context, 0, 0, 19);
    context.clip();
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, -20, -20, 40, 40);
  });
}
