// Draws a figure. Each point stays inside its own square, so a step repaints only the squares that changed.
import { cell as Cell, look } from "#wasm/constants.js";
import type { Figure } from "#wasm/sgf_viewer.js";
import { columnName } from "../../core/figure.js";
import { labelsOf } from "./cell.js";
import { fit, type Geometry } from "./geometry.js";
import { contextOf, disc, type Palette, STONE_COLORS, stone, wood } from "./materials.js";

const CHOICE_COLOR = "#12508f";
/** How near a line comes to the centre of a number or a label, as a share of the distance between points. */
const LABEL_RADIUS = 0.36;

const territoryOf = (cell: number) => (cell & Cell.TERRITORY) >> Cell.TERRITORY_SHIFT;

export type Painter = { geometry: Geometry; paint(figure: Figure): void };

/** A painter serves figures of one frame, on a canvas of one size. */
export function createPainter(canvas: HTMLCanvasElement, frame: Figure, palette: Palette): Painter {
  const context = contextOf(canvas);
  const geometry = fit(frame, canvas.width, canvas.height);
  const { step, line } = geometry;
  const { region, width } = frame;
  const lineStart = (step - line) >> 1;
  const middle = lineStart + line / 2;
  const background = wood(palette, context);
  const stones = [1, 2].map((color) => stone(color, step, middle, palette.isFlat));
  let shown: Figure | undefined;
  let shownLabels: string[] = [];
  let hasInk = false;
  let font = "";

  function write(text: string, x: number, y: number, size: number, weight: number): void {
    const wanted = `${weight} ${size}px system-ui,sans-serif`;
    if (wanted !== font) context.font = wanted;
    font = wanted;
    context.fillText(text, x, y + size * 0.355, step * 0.86);
  }

  /** Shrinks to fit, and breaks a long label in two. */
  function writeLabel(text: string, x: number, y: number): void {
    const characters = [...text];
    const length = characters.reduce((sum, character) => sum + (character < "\u1100" ? 1 : 1.75), 0);
    const half = Math.ceil(characters.length / 2);
    if (length < 5) {
      write(text, x, y, step * Math.min(0.6, 0.72 - length * 0.095), length < 3 ? 600 : 500);
    } else {
      write(characters.slice(0, half).join(""), x, y - step * 0.16, step * 0.32, 500);
      write(characters.slice(half).join(""), x, y + step * 0.16, step * 0.32, 500);
    }
  }

  function paintGrid(cell: number, left: number, top: number): void {
    // An edge is heavier, and grows outwards.
    const west = cell & Cell.LEFT ? 0 : line;
    const east = cell & Cell.RIGHT ? 0 : line;
    const north = cell & Cell.UP ? 0 : line;
    const south = cell & Cell.DOWN ? 0 : line;
    const fromX = west && lineStart - line;
    const fromY = north && lineStart - line;
    const edgeEnd = lineStart + 2 * line;
    context.fillRect(left + fromX, top + lineStart - north, (east ? edgeEnd : step) - fromX, line + north + south);
    context.fillRect(left + lineStart - west, top + fromY, line + west + east, (south ? edgeEnd : step) - fromY);
    if (cell & Cell.STAR) {
      disc(context, left + middle, top + middle, Math.max(line * 1.8, step * 0.095));
      context.fill();
    }
  }

  function paintPoint(cell: number, label: string | undefined, left: number, top: number): void {
    const color = cell & Cell.STONE;
    const territory = territoryOf(cell);
    const opacity = cell & Cell.DIM ? 0.38 : 1;
    context.globalAlpha = opacity;
    // Setting a colour parses it, which for 361 points is most of the work.
    if (!hasInk) context.fillStyle = palette.ink;
    hasInk = true;
    if (color || !label) paintGrid(cell, left, top);
    if (color) {
      // A stone in the other side's territory is dead.
      if (territory === 3 - color) context.globalAlpha *= 0.6;
      context.drawImage(stones[color - 1] as ImageBitmap, left, top);
      context.globalAlpha = opacity;
    }
    if (cell & (Cell.FEATURES | Cell.LAST_MOVE | Cell.TRIED)) paintFeatures(cell, label, left + middle, top + middle);
  }

  function paintFeatures(cell: number, label: string | undefined, x: number, y: number): void {
    const color = cell & Cell.STONE;
    const mark = (cell & Cell.MARK) >> Cell.MARK_SHIFT;
    const territory = territoryOf(cell);
    const ink = STONE_COLORS[color && 3 - color] || palette.ink;
    hasInk = false;
    context.setTransform(step / 40, 0, 0, step / 40, x, y);
    context.strokeStyle = ink;
    context.lineWidth = 2.6;
    context.lineJoin = "round";
    if (territory) {
      context.fillStyle = STONE_COLORS[territory] as string;
      context.fillRect(-7, -7, 14, 14);
      context.lineWidth = 1;
      context.strokeRect(-7, -7, 14, 14);
    }
    if (mark && !label) {
      const shape = new Path2D(look.MARKS[mark - 1]);
      context.fillStyle = background;
      if (!color) context.fill(shape);
      context.stroke(shape);
    }
    if (cell & Cell.CHOICE) {
      context.fillStyle = palette.isFlat ? palette.ink : CHOICE_COLOR;
      disc(context, 0, 0, 15);
      context.fill();
    }
    if (cell & Cell.TRIED && color) {
      context.fillStyle = "#2f8fef";
      disc(context, 0, 0, 5.5);
      if (!label) context.fill();
    }
    if (cell & Cell.LAST_MOVE) {
      // The ring moves outwards to make room, and changes colour so as not to be read as a circle mark.
      const isCrowded = label || mark;
      context.strokeStyle = palette.isFlat ? ink : color === 1 ? "#ff8a65" : "#d23b1c";
      context.lineWidth = isCrowded ? 2.2 : 3;
      disc(context, 0, 0, isCrowded ? 17 : 10.5);
      context.stroke();
    }
    context.resetTransform();
    context.fillStyle = cell & Cell.CHOICE ? "#fff" : ink;
    if (label) writeLabel(label, x, y);
  }

  function paintCoordinates(): void {
    const place = (origin: number, index: number) => origin + index * step + middle;
    context.fillStyle = palette.ink;
    context.globalAlpha = palette.isFlat ? 1 : 0.85;
    for (let x = region.left; x <= region.right; x++) {
      write(columnName(x), place(geometry.x, x), place(geometry.y, region.top - 0.86), step * 0.4, 400);
    }
    for (let y = region.top; y <= region.bottom; y++) {
      write(String(frame.height - y), place(geometry.x, region.left - 0.86), place(geometry.y, y), step * 0.4, 400);
    }
  }

  /** They stop short of numbers and labels. */
  function paintLines(figure: Figure, labels: string[]): void {
    const centre = (x: number, y: number) => [geometry.x + x * step + middle, geometry.y + y * step + middle] as const;
    context.save();
    context.beginPath();
    context.rect(0, 0, canvas.width, canvas.height);
    labels.forEach((_, index) => {
      const [x, y] = centre(index % width, Math.floor(index / width));
      context.moveTo(x, y);
      context.arc(x, y, step * LABEL_RADIUS, 0, 2 * Math.PI);
    });
    context.clip("evenodd");
    context.beginPath();
    for (const { from, to, arrow } of figure.lines) {
      const back = Math.atan2(from.y - to.y, from.x - to.x);
      const gap = labels[to.y * width + to.x] ? LABEL_RADIUS + 0.04 : 0;
      const [x, y] = centre(to.x + Math.cos(back) * gap, to.y + Math.sin(back) * gap);
      context.moveTo(x, y);
      context.lineTo(...centre(from.x, from.y));
      for (const angle of arrow ? [back - 0.45, back + 0.45] : []) {
        context.moveTo(x, y);
        context.lineTo(x + Math.cos(angle) * step * 0.45, y + Math.sin(angle) * step * 0.45);
      }
    }
    context.globalAlpha = 1;
    context.lineCap = "round";
    // The halo keeps a line visible over any stone.
    for (const [color, thickness] of [
      ["#fffc", 0.14],
      [palette.isFlat ? "#000" : CHOICE_COLOR, 0.075],
    ] as const) {
      context.strokeStyle = color;
      context.lineWidth = step * thickness;
      context.stroke();
    }
    context.restore();
  }

  function erase(x: number, y: number, across: number, down: number): void {
    context.globalAlpha = 1;
    context.fillStyle = background;
    hasInk = false;
    context.fillRect(x, y, across, down);
  }

  function paint(figure: Figure): void {
    const labels = labelsOf(figure);
    // Lines cross many squares.
    const before = shown?.lines.length || figure.lines.length ? undefined : shown?.cells;
    if (!before) {
      context.textAlign = "center";
      erase(0, 0, canvas.width, canvas.height);
      if (figure.coordinates) paintCoordinates();
    }
    for (let y = region.top; y <= region.bottom; y++) {
      for (let x = region.left, index = y * width + x; x <= region.right; x++, index++) {
        const cell = figure.cells[index] as number;
        if (cell === before?.[index] && !(cell & Cell.LABEL && labels[index] !== shownLabels[index])) continue;
        const left = geometry.x + x * step;
        const top = geometry.y + y * step;
        // Most changes are a plain stone on a bare point, which needs nothing but the stone.
        if (before?.[index] === (cell & ~Cell.STONE) && !(cell & (Cell.FEATURES | Cell.DIM))) {
          context.globalAlpha = 1;
          context.drawImage(stones[(cell & Cell.STONE) - 1] as ImageBitmap, left, top);
          continue;
        }
        if (before) erase(left, top, step, step);
        if (cell & Cell.VISIBLE) paintPoint(cell, labels[index], left, top);
      }
    }
    if (figure.lines.length) paintLines(figure, labels);
    shown = figure;
    shownLabels = labels;
  }

  return { geometry, paint };
}
