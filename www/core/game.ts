import type { GameHandle, RecordSummary } from "#wasm/sgf_viewer.js";
import { toFigureTexts, toNumber, toPoint, toText } from "./arguments.js";
import { toInfo } from "./details.js";
import { DISPOSE } from "./disposable.js";
import { drawnIn } from "./languages/pictures.js";
import type { Review } from "./review.js";
import { nextSlice } from "./scheduler.js";
import type {
  Chain,
  Evaluation,
  FigureOptions,
  Game,
  GameInfo,
  GameNode,
  Legality,
  ListedNode,
  Point,
  Position,
  Properties,
  WriteOptions,
} from "./types.js";
import { orFetchFailed } from "./wasm/fetch.js";
import type { Held } from "./wasm/module.js";
import { type Core, modules } from "./wasm/modules.js";

/** Only for this folder and the engine, as are `ask` and `navigate`. */
export let heldBy: (game: Game) => Held<GameHandle, Core>;

/** Makes a call that leaves the cursor where it is. */
export function ask<T>(game: Game, call: (handle: GameHandle, wasm: Core) => T): T {
  return heldBy(game).use(call);
}

/** Makes a call that may move the cursor, and fires `navigate` if it did. */
export function navigate<T>(game: Game, call: (handle: GameHandle, wasm: Core) => T): T {
  let hasMoved = false;
  const result = ask(game, (handle, wasm) => {
    const before = handle.nodeId();
    const result = call(handle, wasm);
    hasMoved = handle.nodeId() !== before;
    return result;
  });
  if (hasMoved) game.dispatchEvent(new Event("navigate"));
  return result;
}

function* survey(game: Game): Generator<ListedNode> {
  const held = heldBy(game).hold((handle, wasm) => new wasm.SurveyHandle(handle));
  const visit = () => held.use((walk) => walk.visit());
  try {
    for (let node = visit(); node; node = visit()) yield node;
  } finally {
    held.free();
  }
}

export class OpenGame extends EventTarget implements Game {
  readonly width: number;
  readonly height: number;
  readonly #held: Held<GameHandle, Core>;

  static {
    heldBy = (game) => (game as OpenGame).#held;
  }

  constructor(held: Held<GameHandle, Core>) {
    super();
    this.#held = held;
    const { width, height } = recordSummary(this);
    this.width = width;
    this.height = height;
  }

  get info(): GameInfo {
    return toInfo(ask(this, (game) => game.info()));
  }

  get node(): GameNode {
    return ask(this, (game) => game.node());
  }

  get position(): Position {
    return ask(this, (game) => game.position());
  }

  get path(): string {
    return ask(this, (game) => game.path());
  }

  next(): boolean {
    return navigate(this, (game) => game.next());
  }

  prev(): boolean {
    return navigate(this, (game) => game.prev());
  }

  enterVariation(index: number): boolean {
    return navigate(this, (game) => game.enter(toNumber(index)));
  }

  leaveVariation(): boolean {
    return navigate(this, (game) => game.leave());
  }

  toMainLine(): boolean {
    return navigate(this, (game) => game.toMainLine());
  }

  first(): boolean {
    return navigate(this, (game) => game.first());
  }

  last(): boolean {
    return navigate(this, (game) => game.last());
  }

  goToMove(moveNumber: number): boolean {
    return navigate(this, (game) => game.goToMove(toNumber(moveNumber)));
  }

  goTo(path: string): boolean {
    return navigate(this, (game) => game.goTo(toText(path, "A path")));
  }

  play(point: Point | null): boolean {
    return navigate(this, (game) => game.play(point === null ? null : toPoint(point)));
  }

  legality(point: Point): Legality {
    return ask(this, (game) => game.legality(toPoint(point)));
  }

  chain(point: Point): Chain | null {
    return ask(this, (game) => game.chain(toPoint(point))) ?? null;
  }

  property(id: string): string[] {
    return ask(this, (game) => game.property(toText(id, "A property’s name")));
  }

  properties(options?: { raw?: boolean }): Properties {
    return ask(this, (game) => game.properties(Boolean(options?.raw)));
  }

  nodes(): Iterable<ListedNode> {
    return ask(this, () => ({ [Symbol.iterator]: () => survey(this) }));
  }

  async analysis(): Promise<Evaluation[]> {
    if (!mayHaveReview(this)) return [];
    // While this waits, the game may move, change or be freed.
    const copy = this.#held.hold((game) => game.copy());
    let review: Review | undefined;
    try {
      copy.use((game) => game.last());
      const end = copy.use((game) => game.path());
      const [part] = await Promise.all([orFetchFailed(import("./review.js")), startReviews(this)]);
      review = new part.Review(copy);
      while (!review.prepare(end)) await nextSlice();
      return review.evaluations(end);
    } finally {
      review?.free();
      copy.free();
    }
  }

  toSGF(options?: WriteOptions): string {
    return ask(this, (game) => game.sgf(toText(options?.omit ?? "", "omit")));
  }

  toSVG(options?: FigureOptions): string {
    const language = toText(options?.lang ?? "en", "lang");
    return drawnIn(language, (messages) => ask(this, (game) => game.svg(toFigureTexts(options), messages)));
  }

  toDiagram(options?: FigureOptions): string {
    return ask(this, (game) => game.diagram(toFigureTexts(options)));
  }

  free(): void {
    this.#held.free();
  }

  [DISPOSE](): void {
    this.free();
  }
}

// What the elements need beyond the public methods.

export function isFreed(game: Game): boolean {
  return heldBy(game).isFreed;
}

export function recordSummary(game: Game): RecordSummary {
  return ask(game, (handle) => handle.summary());
}

/** Whether an engine or a server's chat left something in it. It may say yes in vain. */
export function mayHaveReview(game: Game): boolean {
  return ask(game, (handle) => handle.mayHaveReview());
}

/** Loads what `openReview` needs for this game. The editor's module reads reviews itself. */
export async function startReviews(game: Game): Promise<void> {
  if (heldBy(game).module !== modules.editor) await modules.review.start();
}

/** Games that have taken an engine's numbers, and so differ from their files. */
export const reviewedGames = new WeakSet<Game>();

/** Cheaper than `node.moveNumber`. */
export function moveNumberOf(game: Game): number {
  return ask(game, (handle) => handle.moveNumber());
}

export function discardTriedMoves(game: Game): void {
  navigate(game, (handle) => handle.discardTriedMoves());
}

/** As `toSGF`, with `remark` on each tried move that would otherwise pass for more of the record. */
export function toMarkedSGF(game: Game, remark: string): string {
  return ask(game, (handle) => handle.markedSgf(remark));
}
