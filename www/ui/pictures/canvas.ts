// Pictures in a page. The SVG goes in as a `data:` image, which makes no request and leaves the canvas readable.
import type { FigureOptions, Game } from "../../core/types.js";
import { element } from "../dom.js";
import { stillPicture } from "./drawing.js";
import type { Rasterise } from "./gif.js";
import type { Size } from "./size.js";

const TOO_LARGE = "This browser cannot make so large a picture. Choose a smaller width.";

async function draw(
  svg: string,
  { width, height }: Size,
  canvas: HTMLCanvasElement,
): Promise<CanvasRenderingContext2D> {
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const context = Object.assign(canvas, { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(TOO_LARGE);
  context.drawImage(image, 0, 0);
  return context;
}

/** For `encodeGif`. It uses one canvas throughout, because Safari is slow to give their memory back. */
export function canvasRasteriser(): Rasterise {
  const canvas = element("canvas");
  return async (svg, size) => (await draw(svg, size, canvas)).getImageData(0, 0, size.width, size.height).data;
}

export async function encodePng(game: Game, options: FigureOptions, width?: number): Promise<Blob> {
  const picture = stillPicture(game.toSVG(options), options.theme, width);
  const { canvas } = await draw(picture.svg, picture, element("canvas"));
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error(TOO_LARGE);
  return blob;
}
