// All that this folder knows of the inside of the SVG that `src/figure/svg` writes.
import { look } from "#wasm/constants.js";
import type { Figure } from "#wasm/sgf_viewer.js";
import type { Color, Point, Theme } from "../../core/types.js";
import { screenRegion } from "../board/geometry.js";
import { type Orientation, toScreen } from "../board/orientation.js";
import { type Box, PNG_WIDTH, pixelSize, type Size } from "./size.js";

export type Colors = readonly [board: string, ink: string, black: string, white: string, rim: string];

export const LINK_COLOR = "#06c";
export const ACCENT_COLORS = [...look.LAST_MOVE, look.ARROW];
/** The distance between lines, in the figure's units. */
const STEP = 40;
const GRID = /d="([^"]*)" stroke-width="(\d)"(?= stroke-linecap="square")/g;
/** Below this, a whole pixel is too heavy for a line of the grid. */
const LEAST_CRISP_SCALE = 0.55;

export function colorsOf(theme: Theme = ""): Colors {
  const name = theme.trim();
  return name === "dark" ? look.DARK : name === "print" ? look.PRINT : look.WOOD;
}

/** In the figure's units. */
export function shapeOf(svg: string): Size {
  const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg) ?? [];
  return { width: Number(width), height: Number(height) };
}

/** In the figure's units. */
export function squareOf(figure: Figure, orientation: Orientation, point: Point): Box {
  const margin = figure.coordinates ? 30 : 8;
  const { left, top } = screenRegion(figure, orientation);
  const { x, y } = toScreen(orientation, point);
  return { x: margin + (x - left) * STEP, y: margin + (y - top) * STEP, width: STEP, height: STEP };
}

/** Covers a stone's circle with a number, which the figure itself gives only to a bare stone. */
export function withNumber(svg: string, square: Box, stone: Color, number: number, colors: Colors): string {
  const [, , black, white] = colors;
  const x = square.x + STEP / 2;
  const y = square.y + STEP / 2;
  const size = [24, 21, 17][`${number}`.length - 1] ?? 14;
  const [fill, ink] = stone === "B" ? [black, "#fff"] : [white, "#000"];
  const font = `font-size="${size}" font-weight="${number < 100 ? 600 : 500}"`;
  const text = `<text x="${x}" y="${y + Math.round(size * 0.355)}" ${font} fill="${ink}">${number}</text>`;
  return svg.replace(/<\/svg>$/, `<circle cx="${x}" cy="${y}" r="15" fill="${fill}"/>${text}</svg>`);
}

/** Without grain, shadows or shading, a GIF has few colours and stays small. */
export function flattened(svg: string): string {
  return svg.replace(/<g data-paint="(grain|shadow|gloss)".*?<\/g>/g, "").replace(/ stroke-opacity="[^"]*"/g, "");
}

/** Lines that fall between pixels would each have another grey. */
function withCrispGrid(svg: string, scale: number): string {
  if (scale < LEAST_CRISP_SCALE) return svg;
  return svg.replace(GRID, (_, path: string, units: string) => {
    const pixels = Math.round(Number(units) * scale);
    const snap = (place: number) => (Math.round(place * scale - pixels / 2) + pixels / 2) / scale;
    const snapped = path.replace(/M(\d+) (\d+)([hv])(\d+)/g, (_run, ...parts: string[]) => {
      const x = Number(parts[0]);
      const y = Number(parts[1]);
      const length = Number(parts[3]);
      return `M${snap(x)} ${snap(y)}${parts[2] === "h" ? `H${snap(x + length)}` : `V${snap(y + length)}`}`;
    });
    return `d="${snapped}" stroke-width="${pixels / scale}"`;
  });
}

/** Text is slow to lay out, even where it is not seen. */
function withoutTextOutside(svg: string, view: Box): string {
  return svg.replace(/<text x="(\d+)" y="(\d+)" font-size="(\d+)"[^>]*>([^<]*)<\/text>/g, (whole, x, y, size, text) => {
    const isAcross = Math.abs(x - view.x - view.width / 2) < view.width / 2 + size * text.length;
    const isDown = Math.abs(y - view.y - view.height / 2) < view.height / 2 + size * 1.5;
    return isAcross && isDown ? whole : "";
  });
}

/** An opaque SVG of just the pixels in `box`, when a unit of the figure is `scale` pixels. */
export function cutOut(svg: string, scale: number, box: Box, [board]: Colors): string {
  const view = { x: box.x / scale, y: box.y / scale, width: box.width / scale, height: box.height / scale };
  const frame = `viewBox="${view.x} ${view.y} ${view.width} ${view.height}" width="${box.width}" height="${box.height}"`;
  const cover = `<rect x="${view.x - STEP}" y="${view.y - STEP}" width="${view.width + 2 * STEP}" height="${view.height + 2 * STEP}" fill="${board}"`;
  const withoutLinks = svg.replace(/<\/?a\b[^>]*>/g, "");
  const cut = withCrispGrid(withoutTextOutside(withoutLinks, view), scale)
    .replace(/viewBox="[^"]*" width="\d+" height="\d+"/, frame)
    .replace("</desc>", `$&${cover}/>`);
  // resvg traps on a group, here dimmed points or dead stones, that is far out of view. An unseen shape keeps it in view.
  return cut.replace(/<g opacity[^>]*>/g, `$&${cover} fill-opacity="0"/>`);
}

/** A whole figure, ready to be turned into a PNG. */
export function stillPicture(svg: string, theme?: Theme, width?: number): Size & { svg: string } {
  const shape = shapeOf(svg);
  const size = pixelSize(shape, PNG_WIDTH, width);
  return { ...size, svg: cutOut(svg, size.width / shape.width, { x: 0, y: 0, ...size }, colorsOf(theme)) };
}
