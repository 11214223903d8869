// Wood and stones, drawn by code once and then shared by every board on the page.

/** `isFlat` is for print and forced colours: no grain, gloss or shadow. */
export type Palette = { board: string; ink: string; isFlat: boolean };

export const STONE_COLORS = ["", "#111", "#fff"];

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

/** One row of straight grain, which repeats down the board. */
export function wood({ board, isFlat }: Palette, context: CanvasRenderingContext2D): CanvasPattern | string {
  if (isFlat) return board;
  const WIDTH = 446;
  const row = cached(board, WIDTH, 1, (row) => {
    row.fillStyle = board;
    row.fillRect(0, 0, WIDTH, 1);
    row.fillStyle = "#7a3c00";
    for (let x = 0; x < WIDTH; x++) {
      const ring = Math.sin(x / 2.3 + 3 * Math.sin(x / 17) + 9 * Math.sin(x / 71));
      row.globalAlpha = 0.016 * (1 + Math.sin(x / 53)) + 0.035 * Math.max(0, ring) ** 3;
      row.fillRect(x, 0, 1, 1);
    }
  });
  return context.createPattern(row, "repeat") ?? board;
}

/** A stone with its shadow, in a square of `size`, centred on `middle`. */
export function stone(color: number, size: number, middle: number, isFlat: boolean): ImageBitmap {
  return cached(`${color} ${size} ${isFlat}`, size, size, (context) => {
    const radius = size * 0.478;
    const isBlack = color === 1;
    const glow = (from: number, reach: number, to: number, ...stops: [number, string][]) => {
      const gradient = context.createRadialGradient(from, from, 0, to, to, reach);
      for (const stop of stops) gradient.addColorStop(...stop);
      return gradient;
    };
    context.fillStyle = isBlack ? "#000" : "#fff";
    if (!isFlat) {
      const shadow = middle + size * 0.045;
      context.fillStyle = glow(shadow, size * 0.5, shadow, [0.8, "#2a1600a0"], [1, "#2a160000"]);
      context.fillRect(0, 0, size, size);
      const [light, base, edge] = isBlack ? ["#5c5e63", "#212225", "#08080a"] : ["#fff", "#f7f6f1", "#d4d2ca"];
      context.fillStyle = glow(
        middle - radius * 0.38,
        radius * 1.05,
        middle - radius * 0.05,
        [0, light],
        [0.5, base],
        [1, edge],
      );
    }
    const rim = Math.max(0.75, size / (isFlat ? 26 : 48));
    disc(context, middle, middle, radius - rim / 2);
    context.fill();
    context.lineWidth = rim;
    context.strokeStyle = isBlack || isFlat ? "#000" : "#4a3c2490";
    context.stroke();
  });
}
