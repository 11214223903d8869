// Which frames a run of moves has, and the one part of the board that they all show.
import { cell } from "#wasm/constants.js";
import type { StillFigure, Words } from "#wasm/sgf_viewer.js";
import { SgfError } from "../../core/error.js";
import { pointName, samePoint, stillFigure } from "../../core/figure.js";
import { moveNumberOf } from "../../core/game.js";
import { parseSync } from "../../core/parse.js";
import type { FigureOptions, Game } from "../../core/types.js";
import type { Orientation } from "../board/orientation.js";
import { readPresentation } from "../board/presentation.js";
import { type Colors, colorsOf, flattened, shapeOf, squareOf, withNumber } from "./drawing.js";
import type { Size } from "./size.js";

export type AnimationOptions = Pick<
  FigureOptions,
  "moves" | "crop" | "coordinates" | "coordinateStyle" | "orientation" | "theme"
>;
export type Frame = { svg: string; figure: StillFigure };

const MOST_FRAMES = 2000;
/** A picture has no use for a figure's description. */
const NO_WORDS = new Proxy({}, { get: () => "" }) as Words;

function refuse(message: string): never {
  throw new SgfError("bad-option", message);
}

/** Stepping through the game itself would move whatever shows it. */
function copyAtEnd(game: Game): Game {
  const collection = parseSync(game.toSGF());
  try {
    const copy = collection.game();
    copy.goTo(game.path);
    copy.last();
    return copy;
  } finally {
    collection.free();
  }
}

/** How many moves an animation can have: those up to the game's position, and on by the first choice at each fork. */
export function movesOnLine(game: Game): number {
  const copy = copyAtEnd(game);
  const count = moveNumberOf(copy);
  copy.free();
  return count;
}

function readRun(moves: string, count: number): { first: number; last: number } {
  const [, from, dash, to] = /^\s*(\d+)\s*(-?)\s*((?<=-\s*)\d*)?\s*$/.exec(moves) ?? [];
  const first = Math.max(1, Number(from));
  const last = Number(dash ? to || Number.POSITIVE_INFINITY : from);
  if (!count) refuse("This line has no moves to animate.");
  if (!(first <= last)) refuse(`moves cannot be “${moves}”: use a range such as 51-100.`);
  if (first > count) refuse(`There is no move ${first}: the line has ${count}.`);
  return { first, last: Math.min(last, count) };
}

const isBlank = ({ cells, lines }: StillFigure): boolean =>
  !lines.length && !cells.some((bits) => bits & (cell.STONE | cell.MARK | cell.LABEL | cell.TERRITORY));

function showsMore(figure: StillFigure, earlier: StillFigure): boolean {
  const isNew = (bits: number, at: number) => {
    const changed = bits ^ (earlier.cells[at] as number);
    return changed & (cell.STONE | cell.TERRITORY) || (bits & cell.MARK && changed & cell.MARK);
  };
  const drawn = ({ labels, lines }: StillFigure) => [...labels, ...lines].map((item) => JSON.stringify(item));
  const known = new Set(drawn(earlier));
  return figure.cells.some(isNew) || drawn(figure).some((item) => !known.has(item));
}

/** The crop that holds every frame. Frames that agree keep theirs, since a record's own need not be a rectangle. */
function commonCrop(figures: StillFigure[], game: Game, crop: string | undefined): string | undefined {
  if (new Set(figures.map(({ region }) => JSON.stringify(region))).size === 1) return crop;
  // `auto` shows all of an empty board, which must not widen the rest.
  const regions = figures.filter((figure) => crop?.trim() !== "auto" || !isBlank(figure)).map(({ region }) => region);
  const sides = (side: keyof StillFigure["region"]) => regions.map((region) => region[side]);
  const from = { x: Math.min(...sides("left")), y: Math.min(...sides("top")) };
  const to = { x: Math.max(...sides("right")), y: Math.max(...sides("bottom")) };
  return `${pointName(from, game)}:${pointName(to, game)}`;
}

/** The position before a run of moves, then one for each. It has its own copy of the game, and must be freed. */
export class Animation {
  readonly colors: Colors;
  readonly orientation: Orientation;
  /** In the figure's units, with room for the longest caption. */
  readonly shape: Size = { width: 0, height: 0 };
  readonly #game: Game;
  readonly #options: FigureOptions;
  /** Each frame's distance in nodes from the one before, starting at `#start`. */
  readonly #steps: number[] = [];
  readonly #start: string;

  constructor(
    game: Game,
    { moves = "1-", crop, coordinates, coordinateStyle, orientation, theme }: AnimationOptions = {},
  ) {
    this.orientation = readPresentation({ orientation });
    this.#game = copyAtEnd(game);
    this.#options = { crop, coordinates, coordinateStyle, orientation, theme, numbers: 1, moves: "none" };
    this.colors = colorsOf(theme);
    try {
      const count = moveNumberOf(this.#game);
      const { first, last } = readRun(moves, count);
      this.#game.goToMove(first);
      this.#game.prev();
      this.#start = this.#game.path;
      // What was set up after the last move is shown if the game stands there.
      const endPath = last === moveNumberOf(game) ? game.path : undefined;
      this.#fixFraming(this.#chooseFrames(last === count ? Number.POSITIVE_INFINITY : last, endPath));
    } catch (error) {
      this.free();
      throw error;
    }
  }

  get length(): number {
    return this.#steps.length;
  }

  #figure(): StillFigure {
    return stillFigure(this.#game, this.#options, NO_WORDS);
  }

  /** A node with no move gets a frame if it changes the stones, or has markup that the last frame lacks. */
  #chooseFrames(last: number, endPath: string | undefined): StillFigure[] {
    const game = this.#game;
    const figures = [this.#figure()];
    this.#steps.push(0);
    const goesOn = (number: number) => number < last || (endPath !== undefined && game.path !== endPath);
    for (let steps = 1, before = moveNumberOf(game); goesOn(before) && game.next(); steps++) {
      const figure = this.#figure();
      const number = moveNumberOf(game);
      if (number === before && !showsMore(figure, figures.at(-1) as StillFigure)) continue;
      if (figures.push(figure) > MOST_FRAMES)
        refuse(`An animation has at most ${MOST_FRAMES} frames. Choose fewer moves.`);
      this.#steps.push(steps);
      [steps, before] = [0, number];
    }
    return figures;
  }

  /** A record can change its view, coordinates and caption from node to node, and a picture cannot change size. */
  #fixFraming(figures: StillFigure[]): void {
    this.#options.crop = commonCrop(figures, this.#game, this.#options.crop);
    this.#options.coordinates = figures.some((figure) => figure.coordinates);
    for (const index of this.#visit()) {
      if (figures[index]?.caption === figures[index - 1]?.caption) continue;
      const { width, height } = shapeOf(this.#game.toSVG(this.#options));
      Object.assign(this.shape, { width, height: Math.max(height, this.shape.height) });
    }
  }

  *#visit(): Generator<number> {
    this.#game.goTo(this.#start);
    for (const [index, steps] of this.#steps.entries()) {
      for (let step = 0; step < steps; step++) this.#game.next();
      yield index;
    }
  }

  *frames(): Generator<Frame> {
    for (const _ of this.#visit()) {
      const figure = this.#figure();
      const { move, displayNumber, marks } = this.#game.node;
      let svg = flattened(this.#game.toSVG(this.#options));
      const point = move?.point;
      // Servers circle every move, which would leave their games with no numbers.
      const hasOwnMark = marks.some((mark) => mark.type !== "circle" && samePoint(mark.point, point));
      const isUnnumbered = point && !hasOwnMark && !figure.labels.some((label) => samePoint(label.point, point));
      if (isUnnumbered && (figure.cells[point.y * figure.width + point.x] as number) & cell.STONE) {
        svg = withNumber(svg, squareOf(figure, this.orientation, point), move.color, displayNumber, this.colors);
      }
      yield { svg, figure };
    }
  }

  free(): void {
    this.#game.free();
  }
}
