// Draws a figure. Each point stays inside its own square, so a step repaints only the squares that changed.
import { cell as Cell, look } from "#wasm/constants.js";
import type { Figure } from "#wasm/sgf_viewer.js";
import type { Point } from "../../core/types.js";
import { isVisible, labelsOf } from "./cell.js";
import { columnName, rowName } from "./coordinates.js";
import { fit, type Geometry, screenRegion } from "./geometry.js";
import { contextOf, disc, stone, wood } from "./materials.js";
import { fromScreen, toScreen } from "./orientation.js";
import type { Palette } from "./palette.js";
import type { Presentation } from "./presentation.js";
import { hasEnds, SHAPE_TYPES, shapesByCell } from "./shapes.js";
import type { Shape } from "./types.js";

const CHOICE_COLOR = look.ARROW;
const HEAT_COLOR = "#d23b1c";
const MANY_SHAPES = 100;
/** How near a line comes to the centre of a number or a label, as a share of the distance between points. */
const LABEL_RADIUS = 0.36;

const territoryOf = (cell: number) => (cell & Cell.TERRITORY) >> Cell.TERRITORY_SHIFT;

type Line = Figure["lines"][number] & { color?: string | undefined; type?: string };

export type Painter = { geometry: Geometry; paint(figure: Figure, shapes?: Shape[]): void };

/** The bit of a cell whose grid line runs this way. */
const gridBit = ({ x, y }: Point) => (x < 0 ? Cell.LEFT : x > 0 ? Cell.RIGHT : y < 0 ? Cell.UP : Cell.DOWN);

/** A painter serves figures of one frame, on a canvas of one size. */
export function createPainter(
  canvas: HTMLCanvasElement,
  frame: Figure,
  palette: Palette,
  presentation: Presentation,
): Painter {
  const context = contextOf(canvas);
  const geometry = fit(frame, presentation, canvas.width, canvas.height);
  const { step, line } = geometry;
  const { region, width } = frame;
  const lineStart = (step - line) >> 1;
  const middle = lineStart + line / 2;
  const background = wood(palette, context, step);
  const stones = palette.stones.map((stoneLook, index) => stone(stoneLook, index > 0, step, middle, palette.isFlat));
  const toward = (x: number, y: number) => gridBit(fromScreen(presentation, { x, y }));
  const grid = { west: toward(-1, 0), east: toward(1, 0), north: toward(0, -1), south: toward(0, 1) };
  let shown: Figure | undefined;
  let shownLabels: string[] = [];
  let shownShapes: Shape[][] = [];
  let givenShapes: Shape[] = [];
  let hadLines = false;
  let hasInk = false;
  let font = "";

  /** The top left corner of a point's square. */
  function cornerOf(point: Point): [number, number] {
    const { x, y } = toScreen(presentation, point);
    return [geometry.x + x * step, geometry.y + y * step];
  }

  /** A canvas knows nothing of the page's custom properties or colour scheme. */
  function resolveColor(color: string): string {
    if (!/var\(|light-dark|currentcolor/i.test(color)) return color;
    canvas.style.borderTopColor = color;
    return getComputedStyle(canvas).borderTopColor;
  }

  function write(text: string, x: number, y: number, size: number, weight: number, room = 0.86): void {
    const wanted = `${weight} ${size}px system-ui,sans-serif`;
    if (wanted !== font) context.font = wanted;
    font = wanted;
    context.fillText(text, x, y + size * 0.355, step * room);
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
    const west = cell & grid.west ? 0 : line;
    const east = cell & grid.east ? 0 : line;
    const north = cell & grid.north ? 0 : line;
    const south = cell & grid.south ? 0 : line;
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

  function paintHeat(shapes: Shape[], left: number, top: number, size: number): void {
    for (const shape of shapes) {
      if (shape.type !== "heat") continue;
      context.globalAlpha = shape.value * 0.85;
      context.fillStyle = resolveColor(shape.color ?? HEAT_COLOR);
      hasInk = false;
      context.fillRect(left, top, size, size);
    }
  }

  function paintPoint(cell: number, label: string | undefined, left: number, top: number, shapes?: Shape[]): void {
    const color = cell & Cell.STONE;
    const territory = territoryOf(cell);
    const opacity = cell & Cell.DIM ? 0.38 : 1;
    const hasOwnLabel = shapes?.some(({ type }) => type === "label");
    context.globalAlpha = opacity;
    // Setting a colour parses it, which for 361 points is most of the work.
    if (!hasInk) context.fillStyle = palette.ink;
    hasInk = true;
    if (color || !(label || hasOwnLabel)) paintGrid(cell, left, top);
    if (color) {
      // A stone in the other side's territory is dead.
      if (territory === 3 - color) context.globalAlpha *= 0.6;
      context.drawImage(stones[color - 1] as ImageBitmap, left, top);
      // A stone hides most of its square.
      if (shapes) paintHeat(shapes, left + step * 0.3, top + step * 0.3, step * 0.4);
      context.globalAlpha = opacity;
    }
    // Two labels on one point could not be read.
    if (cell & (Cell.FEATURES | Cell.LAST_MOVE | Cell.TRIED))
      paintFeatures(cell, hasOwnLabel ? " " : label, left + middle, top + middle, !shapes);
    if (shapes?.some(({ type }) => type !== "heat")) paintShapes(cell, shapes, left, top);
  }

  /** Faint stones, and over them marks and labels, which are drawn as the record's are. */
  function paintShapes(cell: number, shapes: Shape[], left: number, top: number): void {
    const x = left + middle;
    const y = top + middle;
    let under = cell & Cell.STONE;
    for (const shape of shapes) {
      if (shape.type !== "stone") continue;
      under = shape.stone === "B" ? 1 : 2;
      context.globalAlpha = shape.opacity ?? 0.55;
      context.drawImage(stones[under - 1] as ImageBitmap, left, top);
      if (!shape.color) continue;
      context.globalAlpha = 1;
      context.strokeStyle = resolveColor(shape.color);
      context.lineWidth = step * 0.08;
      disc(context, x, y, step * 0.43);
      context.stroke();
    }
    context.globalAlpha = 1;
    const isBare = !shapes[1];
    for (const shape of shapes) {
      const place = SHAPE_TYPES.indexOf(shape.type) + 1;
      const territory = place - look.MARKS.length;
      const color = shape.color && shape.type !== "heat" ? resolveColor(shape.color) : undefined;
      if (shape.type === "label") paintFeatures((cell & Cell.CHOICE) | under, shape.text, x, y, false, color);
      else if (territory < 1)
        paintFeatures(under | (place << Cell.MARK_SHIFT), "", x, y, isBare && !(cell & Cell.FEATURES), color);
      else if (territory < 3) paintFeatures(under | (territory << Cell.TERRITORY_SHIFT), "", x, y, false, color);
    }
  }

  /** With `clearsGrid`, a mark on an empty point hides the lines inside it. */
  function paintFeatures(
    cell: number,
    label: string | undefined,
    x: number,
    y: number,
    clearsGrid: boolean,
    ownInk?: string,
  ): void {
    const color = cell & Cell.STONE;
    const mark = (cell & Cell.MARK) >> Cell.MARK_SHIFT;
    const territory = territoryOf(cell);
    const stoneLook = color ? palette.stones[color - 1] : undefined;
    const ink = ownInk || stoneLook?.ink || palette.ink;
    hasInk = false;
    context.setTransform(step / 40, 0, 0, step / 40, x, y);
    context.strokeStyle = ink;
    context.lineWidth = 2.6;
    context.lineJoin = "round";
    if (territory) {
      context.fillStyle = ownInk ?? (palette.stones[territory - 1]?.color as string);
      context.fillRect(-7, -7, 14, 14);
      context.lineWidth = 1;
      context.strokeRect(-7, -7, 14, 14);
    }
    if (mark && !label) {
      const shape = new Path2D(look.MARKS[mark - 1]);
      context.fillStyle = palette.board;
      if (!color && clearsGrid) context.fill(shape);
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
      context.strokeStyle = stoneLook?.ring ?? ink;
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
    const { left, top, right, bottom } = screenRegion(frame, presentation);
    const { turns, coordinateStyle } = presentation;
    const nameOf = (onScreen: Point, isColumn: boolean) => {
      const { x, y } = fromScreen(presentation, onScreen);
      return isColumn ? columnName(x, coordinateStyle) : rowName(y, frame.height, coordinateStyle);
    };
    const isUpright = turns % 2 === 0;
    for (let x = left; x <= right; x++) {
      write(nameOf({ x, y: top }, isUpright), place(geometry.x, x), place(geometry.y, top - 0.86), step * 0.4, 400);
    }
    for (let y = top; y <= bottom; y++) {
      const name = nameOf({ x: left, y }, !isUpright);
      write(name, place(geometry.x, left - 0.86), place(geometry.y, y), step * 0.4, 400, 0.66);
    }
  }

  /** They stop short of numbers and labels. */
  function paintLines(lines: Line[], labels: string[]): void {
    const centre = (point: Point) => cornerOf(point).map((start) => start + middle) as [number, number];
    context.save();
    context.beginPath();
    context.rect(0, 0, canvas.width, canvas.height);
    labels.forEach((_, index) => {
      const [x, y] = centre({ x: index % width, y: Math.floor(index / width) });
      context.moveTo(x, y);
      context.arc(x, y, step * LABEL_RADIUS, 0, 2 * Math.PI);
    });
    context.clip("evenodd");
    const paths = new Map<string, Path2D>();
    for (const { from, to, arrow, type, color = palette.isFlat ? "#000" : CHOICE_COLOR } of lines) {
      const path = paths.get(color) ?? new Path2D();
      const [fromX, fromY] = centre(from);
      const [toX, toY] = centre(to);
      const back = Math.atan2(fromY - toY, fromX - toX);
      const gap = labels[to.y * width + to.x] ? (LABEL_RADIUS + 0.04) * step : 0;
      const x = toX + Math.cos(back) * gap;
      const y = toY + Math.sin(back) * gap;
      paths.set(color, path);
      if (type === "area") {
        const [left, top] = [Math.min(fromX, toX) - step / 2, Math.min(fromY, toY) - step / 2];
        path.roundRect(left, top, Math.abs(toX - fromX) + step, Math.abs(toY - fromY) + step, step / 5);
        continue;
      }
      path.moveTo(x, y);
      path.lineTo(fromX, fromY);
      for (const angle of arrow ? [back - 0.45, back + 0.45] : []) {
        path.moveTo(x, y);
        path.lineTo(x + Math.cos(angle) * step * 0.45, y + Math.sin(angle) * step * 0.45);
      }
    }
    context.globalAlpha = 1;
    context.lineCap = "round";
    // The halo keeps a line visible over any stone.
    for (const isHalo of [true, false]) {
      context.lineWidth = step * (isHalo ? 0.14 : 0.075);
      for (const [color, path] of paths) {
        context.strokeStyle = isHalo ? "#fffc" : resolveColor(color);
        context.stroke(path);
      }
    }
    context.restore();
  }

  function erase(x: number, y: number, across: number, down: number): void {
    context.globalAlpha = 1;
    context.fillStyle = background;
    hasInk = false;
    if (palette.surface === "image") context.clearRect(x, y, across, down);
    else context.fillRect(x, y, across, down);
  }

  function paint(figure: Figure, shapes: Shape[] = []): void {
    const labels = labelsOf(figure);
    const byCell = shapesByCell(shapes, figure);
    const lines: Line[] = [...figure.lines];
    for (const shape of shapes) {
      if (shape.type === "label" && isVisible(figure, shape.point))
        labels[shape.point.y * width + shape.point.x] = shape.text;
      if (hasEnds(shape) && isVisible(figure, shape.from) && isVisible(figure, shape.to))
        lines.push({ ...shape, color: shape.color ?? undefined, arrow: shape.type === "arrow" });
    }
    // Lines cross many squares, and one large erasure is quicker than hundreds of small ones.
    const isAllNew = hadLines || lines.length || (shapes !== givenShapes && shapes.length > MANY_SHAPES);
    const before = isAllNew ? undefined : shown?.cells;
    const changed: [index: number, left: number, top: number][] = [];
    if (!before) {
      context.textAlign = "center";
      erase(0, 0, canvas.width, canvas.height);
      if (figure.coordinates) paintCoordinates();
    }
    for (let y = region.top; y <= region.bottom; y++) {
      for (let x = region.left, index = y * width + x; x <= region.right; x++, index++) {
        const cell = figure.cells[index] as number;
        const here = byCell[index];
        const was = shownShapes[index];
        const hasSameShapes = here?.length === was?.length && !here?.some((shape, at) => shape !== was?.[at]);
        if (cell === before?.[index] && labels[index] === shownLabels[index] && hasSameShapes) continue;
        const [left, top] = cornerOf({ x, y });
        // Most changes are a plain stone on a bare point, which needs nothing but the stone.
        if (before?.[index] === (cell & ~Cell.STONE) && !(cell & (Cell.FEATURES | Cell.DIM)) && !here && !was) {
          context.globalAlpha = 1;
          context.drawImage(stones[(cell & Cell.STONE) - 1] as ImageBitmap, left, top);
          continue;
        }
        if (before) erase(left, top, step, step);
        if (here) paintHeat(here, left, top, step);
        if (cell & Cell.VISIBLE) changed.push([index, left, top]);
      }
    }
    // After all the heat, so that the colour need not change at every point.
    for (const [index, left, top] of changed)
      paintPoint(figure.cells[index] as number, labels[index], left, top, byCell[index]);
    if (lines.length) paintLines(lines, labels);
    shown = figure;
    shownLabels = labels;
    shownShapes = byCell;
    givenShapes = shapes;
    hadLines = lines.length > 0;
  }

  return { geometry, paint };
}
