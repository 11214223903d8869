import { type GameHandle, Motion } from "#wasm/sgf_viewer.js";
import { alive, guarded, toCoordinates, toIndex, toInfo } from "./boundary.js";
import { DISPOSE } from "./disposable.js";
import type { Color, FigureOptions, Game, GameInfo, GameNode, Point, Position, WriteOptions } from "./types.js";

/** For the elements, which need more than the public methods. */
export let gameHandle: (game: Game) => GameHandle;

export let isFreed: (game: Game) => boolean;

/** In the order of `status` in src/wasm/viewer.rs. The versions change when the line or the details do. */
export function statusOf(game: Game) {
  const status: Uint32Array = gameHandle(game).status();
  const [
    depth = 0,
    lineVersion,
    infoVersion,
    black = 0,
    white = 0,
    toPlay,
    isOffMainLine,
    triedMoves = 0,
    hasOwnStyle,
  ] = status;
  return {
    depth,
    lineVersion,
    infoVersion,
    captures: { B: black, W: white },
    toPlay: (toPlay ? "W" : "B") as Color,
    isOffMainLine: Boolean(isOffMainLine),
    triedMoves,
    hasOwnStyle: Boolean(hasOwnStyle),
  };
}

/** Makes a call that may move the cursor, and fires `navigate` if it did. */
export function navigate<T>(game: Game, call: (handle: GameHandle) => T): T {
  const handle = gameHandle(game);
  const before = handle.nodeId();
  const result = call(handle);
  if (handle.nodeId() !== before) game.dispatchEvent(new Event("navigate"));
  return result;
}

export function go(game: Game, motion: Motion, number = 0): boolean {
  return navigate(game, (handle) => handle.go(motion, number));
}

/** Makes a call that draws a figure with these options. */
export function withOptions<T>(game: Game, options: FigureOptions, call: (handle: GameHandle) => T): T {
  const handle = gameHandle(game);
  const text = (value: unknown) => value?.toString();
  const { crop, moves, numbers, coordinates, theme, wiki } = options;
  handle.setOptions(text(crop), text(moves), text(numbers), coordinates, text(theme), text(wiki));
  return guarded(() => call(handle));
}

export class OpenGame extends EventTarget implements Game {
  readonly width: number;
  readonly height: number;
  #handle: GameHandle | undefined;

  static {
    isFreed = (game) => !(game as OpenGame).#handle;
    gameHandle = (game) => alive((game as OpenGame).#handle);
  }

  constructor(handle: GameHandle) {
    super();
    const size = handle.size();
    this.#handle = handle;
    this.width = size & 255;
    this.height = size >> 8;
  }

  get info(): GameInfo {
    return toInfo(gameHandle(this).info());
  }

  get node(): GameNode {
    return gameHandle(this).node();
  }

  get position(): Position {
    const [stones, black, white, toPlay] = gameHandle(this).position();
    return { stones, captures: { black, white }, toPlay };
  }

  get path(): string {
    return gameHandle(this).path();
  }

  next(): boolean {
    return go(this, Motion.Next);
  }

  prev(): boolean {
    return go(this, Motion.Prev);
  }

  enterVariation(index: number): boolean {
    return go(this, Motion.EnterVariation, toIndex(index));
  }

  leaveVariation(): boolean {
    return go(this, Motion.LeaveVariation);
  }

  first(): boolean {
    return go(this, Motion.First);
  }

  last(): boolean {
    return go(this, Motion.Last);
  }

  goToMove(moveNumber: number): boolean {
    return go(this, Motion.ToMove, toIndex(moveNumber));
  }

  goTo(path: string): boolean {
    return navigate(this, (handle) => handle.goTo(String(path)));
  }

  play(point: Point | null): boolean {
    const coordinates = toCoordinates(point);
    return navigate(this, (handle) => handle.play(...coordinates));
  }

  property(id: string): string[] {
    return gameHandle(this).property(String(id));
  }

  toSGF(options?: WriteOptions): string {
    return gameHandle(this).sgf(String(options?.omit ?? ""));
  }

  toSVG(options?: FigureOptions): string {
    return withOptions(this, options ?? {}, (handle) => handle.picture(true));
  }

  toDiagram(options?: FigureOptions): string {
    return withOptions(this, options ?? {}, (handle) => handle.picture(false));
  }

  free(): void {
    this.#handle?.free();
    this.#handle = undefined;
  }

  [DISPOSE](): void {
    this.free();
  }
}
