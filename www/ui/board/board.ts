// A canvas that follows its size, theme and pixel ratio, and has all its pixels only while it is near the viewport.
import type { Figure } from "#wasm/sgf_viewer.js";
import { toPoint } from "../../core/arguments.js";
import type { Point } from "../../core/types.js";
import { element, setShown } from "../dom.js";
import { isPrinting, watchPage } from "../environment.js";
import { isInRegion, isVisible } from "./cell.js";
import { extent, fit } from "./geometry.js";
import { forgetMaterials } from "./materials.js";
import { fromScreen, toScreen } from "./orientation.js";
import { createPainter, type Painter } from "./painter.js";
import { type Palette, readPalette } from "./palette.js";
import { readPresentation } from "./presentation.js";
import type { Shape } from "./types.js";

/** How far outside the viewport a board is still drawn, in CSS pixels. */
const NEAR = 300;
/** Phones refuse larger canvases. */
const MOST_PIXELS_ACROSS = 4096;
/** What the boards outside the viewport share. They are drawn, coarsely if need be, for a screenshot of the whole page. */
const FAR_PIXELS = 3e6;
/** They are drawn a few at a time, once nothing else is being drawn. */
const FAR_BATCH = 6;
const FAR_PAUSE_MILLISECONDS = 250;

const connected = new Set<Board>();
const undrawn = new Set<Board>();
let farTimer = 0;
const boards = new WeakMap<Element, Board>();
const unmeasured = new Set<Board>();
let observers: [ResizeObserver, IntersectionObserver] | undefined;

function measureAll(entries: { target: Element }[]): void {
  for (const { target } of entries) unmeasured.add(boards.get(target) as Board);
  drawPendingBoards();
}

/** Measures every waiting board before drawing any, so that the page is laid out once. */
export function drawPendingBoards(): void {
  const waiting = [...unmeasured];
  unmeasured.clear();
  for (const board of waiting) board.measure();
  for (const board of waiting) board.draw();
  if (!undrawn.size) return;
  clearTimeout(farTimer);
  farTimer = window.setTimeout(drawFarBoards, FAR_PAUSE_MILLISECONDS);
}

function drawFarBoards(): void {
  for (const board of [...undrawn].slice(0, FAR_BATCH)) {
    undrawn.delete(board);
    board.hasHadTurn = true;
    board.measure();
    board.draw();
  }
  if (undrawn.size) farTimer = window.setTimeout(drawFarBoards);
}

export class Board {
  readonly canvas = element("canvas", { part: "board", width: 0, height: 0, "aria-hidden": true });
  /** Holds the canvas and whatever is laid over it. */
  readonly box = element("div", { class: "board" }, this.canvas);
  figure: Figure | undefined;
  presentation = readPresentation();
  /** They show after the next `draw` or `show`. */
  shapes: Shape[] = [];
  /** Hears when the pointer or the keyboard's cursor reaches another point, or leaves. */
  onHover: ((point: Point | null) => void) | undefined;
  /** Until then, it is drawn only if it is near. */
  hasHadTurn = false;
  #frame = "";
  #look: { width: number; height: number; palette: Palette } | undefined;
  #painter: Painter | undefined;
  #isNear = false;
  #hovered: Point | undefined;
  #pinned = new Map<HTMLElement, Point>();
  #unwatch: (() => void) | undefined;

  constructor() {
    boards.set(this.canvas, this);
    // The style sheet gives the colours a transition, as the only way to hear of a change of theme.
    this.canvas.ontransitionend = () => measureAll([{ target: this.canvas }]);
    this.canvas.addEventListener("contextrestored", () => {
      forgetMaterials();
      this.#painter = undefined;
      this.draw();
    });
    // A finger does not hover.
    const followPointer = (event: PointerEvent) =>
      event.pointerType === "touch" || this.hover(event.type === "pointermove" ? this.pointAt(event) : undefined);
    this.box.addEventListener("pointermove", followPointer);
    this.box.addEventListener("pointerleave", followPointer);
  }

  connect(): void {
    observers ??= [
      new ResizeObserver(measureAll),
      new IntersectionObserver(
        (entries) => {
          for (const { target, isIntersecting } of entries) (boards.get(target) as Board).#isNear = isIntersecting;
          measureAll(entries);
        },
        { rootMargin: `${NEAR}px` },
      ),
    ];
    this.disconnect();
    connected.add(this);
    for (const observer of observers) observer.observe(this.canvas);
    this.#unwatch = watchPage(() => this.refresh(), drawPendingBoards);
  }

  disconnect(): void {
    for (const observer of observers ?? []) observer.unobserve(this.canvas);
    connected.delete(this);
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.#isNear = false;
  }

  /** Has the next `drawPendingBoards` look at this board's size and colours again. */
  refresh(): void {
    unmeasured.add(this);
  }

  show(figure: Figure, presentation = this.presentation): void {
    const { region, width, height, coordinates } = figure;
    const frame = JSON.stringify([region, width, height, coordinates, presentation]);
    this.figure = figure;
    this.presentation = presentation;
    if (frame === this.#frame) {
      this.draw();
      return;
    }
    this.#frame = frame;
    // Another point is now under the pointer.
    this.hover(undefined);
    this.#painter = undefined;
    const [columns, rows] = extent(figure, presentation);
    for (const [name, value] of [
      ["--columns", columns],
      ["--rows", rows],
    ] as const) {
      (this.box.closest<HTMLElement>(".frame") ?? this.box).style.setProperty(name, String(value));
    }
    this.refresh();
  }

  measure(): void {
    const { top, bottom, left, right } = this.canvas.getBoundingClientRect();
    const isNear =
      this.#isNear || (bottom > -NEAR && top < innerHeight + NEAR && right > -NEAR && left < innerWidth + NEAR);
    const across = right - left;
    const down = bottom - top;
    const isWanted = isNear || isPrinting;
    const coarse = Math.min(1, Math.sqrt(FAR_PIXELS / connected.size / across / down));
    const fine = Math.max(devicePixelRatio, isPrinting ? 2 : 0);
    const ratio = Math.min(isWanted ? fine : coarse, MOST_PIXELS_ACROSS / Math.max(across, down));
    const width = Math.round(across * ratio);
    const height = Math.round(down * ratio);
    const isDue = isWanted || this.hasHadTurn;
    if (!isDue) undrawn.add(this);
    const look = isDue && width && height ? { width, height, palette: readPalette(this.canvas) } : undefined;
    if (JSON.stringify(look) !== JSON.stringify(this.#look)) this.#painter = undefined;
    this.#look = look;
  }

  draw(): void {
    const look = this.#look;
    const { canvas, figure } = this;
    if (!this.#painter) {
      const [width, height] = look && figure ? [look.width, look.height] : [0, 0];
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      if (look && figure) this.#painter = createPainter(canvas, figure, look.palette, this.presentation);
      for (const [overlay, point] of this.#pinned) this.pin(overlay, point);
    }
    if (figure) this.#painter?.paint(figure, this.shapes);
  }

  hover(at: Point | undefined): void {
    const point = isVisible(this.figure, at) ? at : undefined;
    if (point?.x === this.#hovered?.x && point?.y === this.#hovered?.y) return;
    this.#hovered = point;
    this.onHover?.(point ? { ...point } : null);
  }

  /** A point's square, in shares of the canvas's width and height. */
  #squareOf(figure: Figure, point: Point) {
    const [columns, rows] = extent(figure, this.presentation);
    const { width, height } = this.#look ?? { width: columns * 100, height: rows * 100 };
    const { step, x, y } = fit(figure, this.presentation, width, height);
    const place = toScreen(this.presentation, point);
    const left = (x + place.x * step) / width;
    const top = (y + place.y * step) / height;
    return { left, top, width: step / width, height: step / height };
  }

  /** A point's square in the viewport, if it is shown. */
  pointRect(at: Point): DOMRect | null {
    const point = toPoint(at);
    if (!this.#painter) measureAll([{ target: this.canvas }]);
    const box = this.canvas.getBoundingClientRect();
    if (!box.width || !this.figure || !isVisible(this.figure, point)) return null;
    const { left, top, width, height } = this.#squareOf(this.figure, point);
    return new DOMRect(box.x + left * box.width, box.y + top * box.height, width * box.width, height * box.height);
  }

  /** Lays an element over a point and keeps it there; with no point, takes it away. */
  pin(overlay: HTMLElement, point?: Point | null): void {
    if (!point || !this.figure) {
      if (this.#pinned.delete(overlay)) overlay.remove();
      return;
    }
    for (const [side, share] of Object.entries(this.#squareOf(this.figure, point)))
      overlay.style.setProperty(side, `${share * 100}%`);
    setShown(overlay, isInRegion(this.figure, point));
    if (!this.#pinned.has(overlay)) this.box.append(overlay);
    this.#pinned.set(overlay, point);
  }

  /** The point under the pointer, which may be off the board. */
  pointAt({ clientX, clientY }: MouseEvent): Point | undefined {
    // A click can come before the observer has heard that the board is in view.
    if (!this.#painter) measureAll([{ target: this.canvas }]);
    if (!this.#painter) return undefined;
    const { step, x, y } = this.#painter.geometry;
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    return fromScreen(this.presentation, {
      x: Math.floor(((clientX - box.left) * scale - x) / step),
      y: Math.floor(((clientY - box.top) * scale - y) / step),
    });
  }
}
