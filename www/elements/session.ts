// Ties an element's state to the page: its attributes, its view, its poster and its events.
import { moveNumberOf } from "../core/game.js";
import type { Delivery } from "../core/input.js";
import { open } from "../core/open.js";
import { nextSlice } from "../core/scheduler.js";
import type { Start } from "../core/start.js";
import type { Collection, FigureOptions, Input, Point } from "../core/types.js";
import { modules } from "../core/wasm/modules.js";
import { type Board, drawPendingBoards } from "../ui/board/board.js";
import { pointName } from "../ui/board/coordinates.js";
import { readShapes } from "../ui/board/shapes.js";
import type { Shape } from "../ui/board/types.js";
import { watchPage } from "../ui/environment.js";
import { languageAt, loadLanguage, type Translate, translatorAt } from "../ui/languages/index.js";
import { emit } from "./host.js";
import { loadMode } from "./lazy-mode.js";
import { OpenFile } from "./open-file.js";
import { Origin } from "./origin.js";
import { Poster } from "./poster.js";
import { type Outcome, SessionState, type View as StateView } from "./session-state.js";
import { attributeName, figureOptions, type SettingName, stalenessOf } from "./settings.js";
import type { Stale } from "./staleness.js";
import type { SgfEvents } from "./types.js";

export interface View extends StateView {
  /** Those on show, each of which has been through `prepareBoard`. */
  boards(): Board[];
}

type Opener = (collection: Collection) => OpenFile;

/** The wasm module of the elements that name none. An entry point may choose it. */
export const defaults: { core?: "viewer" | "editor" } = {};

export class Session extends SessionState {
  readonly host: HTMLElement;
  translate: Translate;
  /** As the page gave them. What is drawn is a copy. */
  shapes: Shape[] = [];
  #drawnShapes: Shape[] = [];
  readonly origin: Origin;
  protected openFile: Opener = (collection) => new OpenFile(collection);
  readonly #poster: Poster;
  readonly #createView: (session: Session) => View;
  #core: "viewer" | "editor" | undefined;
  #builtView: View | undefined;
  #unwatch: (() => void) | undefined;

  protected readonly view = {
    render: (stale: Stale) => {
      this.#prepareView().render(stale);
      if (this.game) this.#poster.giveWay();
    },
    waiting: (isSlow: boolean) => this.#poster.isShown || this.#awaitedLanguage || this.#prepareView().waiting(isSlow),
    forget: () => this.#builtView?.forget(),
    navigated: () => this.#builtView?.navigated(),
  };

  constructor(host: HTMLElement, createView: (session: Session) => View) {
    super();
    this.host = host;
    this.origin = new Origin(host, () => this.load());
    this.translate = translatorAt(host);
    this.#poster = new Poster(host);
    this.#createView = createView;
  }

  get #awaitedLanguage(): Promise<void> | undefined {
    return loadLanguage(languageAt(this.host));
  }

  /** It is built when first needed, so that a page of elements is quick to parse. */
  #prepareView(): View {
    // Between two languages, English must not show.
    if (!this.#awaitedLanguage) this.translate = translatorAt(this.host);
    if (!this.#builtView) {
      this.#builtView = this.#createView(this);
      this.#builtView.connected(this.host.isConnected);
    }
    return this.#builtView;
  }

  get options(): FigureOptions & Start {
    return figureOptions((name) => this.attribute(name));
  }

  get boards(): Board[] {
    return this.#builtView?.boards() ?? [];
  }

  /** Gives a new board the page's shapes, and the page its events. */
  prepareBoard(board: Board): void {
    board.shapes = this.#drawnShapes;
    board.onHover = (point) => this.emit("sgf-hover", { point });
  }

  setShapes(shapes: Shape[]): void {
    this.#drawnShapes = readShapes(shapes);
    this.shapes = shapes;
    for (const board of this.boards) {
      this.prepareBoard(board);
      board.draw();
    }
  }

  pointRect(point: Point): DOMRect | null {
    return this.boards.reduce<DOMRect | null>((rect, board) => rect ?? board.pointRect(point), null);
  }

  /** As the board's coordinates have it. */
  pointName(point: Point, height = this.game?.height ?? 0): string {
    return pointName(point, height, this.attribute("coordinateStyle")?.trim() || "letters");
  }

  get source(): Input | null {
    return this.origin.source;
  }

  /** The record, if the page gave it as text. */
  get recordText(): string {
    return this.origin.text;
  }

  get recordName(): string {
    return this.origin.name;
  }

  override load(input?: Input | Blob): void {
    this.origin.versions = {};
    super.load(input);
  }

  takeVersion(input: Input | Blob): Promise<void> | undefined {
    return this.#prepareView().takeVersion?.(input);
  }

  setSource(source: Input | null): void {
    if (source === this.source) return;
    this.origin.source = source;
    this.load();
  }

  /** What to show when the page gives nothing. */
  setFallback(text: string): void {
    const { hasRecord } = this.origin;
    this.origin.fallback = text;
    if (!hasRecord) this.load();
  }

  /** Has records read by another wasm module. */
  openIn(core: "viewer" | "editor"): void {
    this.#core = core;
  }

  /** Has `opener` make the file of each record. `open` is how that was done until now. */
  openWith(opener: (collection: Collection, open: Opener) => OpenFile): void {
    const { openFile } = this;
    this.openFile = (collection) => opener(collection, openFile);
  }

  attributeChanged(name: string): void {
    if (name === "source") this.setSource(this.host.getAttribute(name));
    else if (name === "src") this.load();
    else if (name === "game-index") this.chooseGame();
    else this.invalidate(stalenessOf(name));
  }

  /** False if the page cancelled it. */
  emit<Type extends keyof SgfEvents>(type: Type, detail: SgfEvents[Type]["detail"]): boolean {
    return emit(this.host, type, detail);
  }

  connected(isConnected: boolean): void {
    this.#unwatch?.();
    this.#builtView?.connected(isConnected);
    this.origin.connected(isConnected);
    if (isConnected) {
      this.#unwatch = watchPage(() => this.#checkPage());
      this.#checkPage();
    } else if (this.origin.isFetching) {
      // An element that is only being moved is back before this.
      nextSlice().then(() => !this.host.isConnected && this.origin.isFetching && this.interrupt());
    }
  }

  #checkPage(): void {
    if (!this.#awaitedLanguage && this.translate !== translatorAt(this.host)) this.restyle();
    this.recover();
  }

  protected override invalidate(change: Stale): void {
    if (change !== "look") this.#poster.stopHolding();
    super.invalidate(change);
  }

  protected attribute(name: SettingName): string | null {
    return this.host.getAttribute(attributeName(name));
  }

  get #module() {
    this.#core ??= defaults.core ?? "viewer";
    return modules[this.#core];
  }

  protected async read(): Promise<Delivery> {
    const parts = Promise.all([this.origin.read(), this.#module.start(), loadMode(this.attribute("mode"))]);
    // A failure is told in the language too.
    const [delivery] = await parts.finally(() => this.#awaitedLanguage);
    return delivery;
  }

  parse(delivery: Delivery): Promise<Collection> {
    const locale = languageAt(this.host);
    return open(this.#module, delivery, { encoding: this.attribute("encoding") ?? "", locale });
  }

  commit(outcome?: Outcome): void {
    drawPendingBoards();
    if (outcome?.type === "error") this.emit("sgf-error", { error: outcome.error });
    if (outcome?.type === "load") {
      this.emit("sgf-load", { game: outcome.game, index: this.gameIndex });
      // A listener may have moved the game, and these settings choose another problem or turn it.
      const isStudy = this.setting("remember") || this.setting("shuffle") || this.setting("vary");
      this.#poster.replay(!isStudy && this.path === outcome.path);
    }
    if (outcome?.type === "navigate")
      this.emit("sgf-navigate", { path: outcome.path, moveNumber: moveNumberOf(outcome.game) });
  }
}
