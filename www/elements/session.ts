// One element's record: when it is loaded and opened again, and what the page is told.
import { drawPendingBoards } from "../board/board.js";
import { guarded } from "../core/boundary.js";
import { collectionHandle } from "../core/collection.js";
import { SgfError } from "../core/error.js";
import { gameHandle, isFreed, statusOf } from "../core/game.js";
import { init } from "../core/init.js";
import { parseSync, readBlob } from "../core/parse.js";
import { goToStart, type Start } from "../core/start.js";
import type { Collection, FigureOptions, Game } from "../core/types.js";
import type { Messages } from "../languages/en.js";
import { messagesAt, type Translate, translator } from "../languages/index.js";
import { watchPage } from "../page/environment.js";
import { Origin } from "./origin.js";
import { enqueue } from "./queue.js";
import { attributeName, figureOptions, propertyValue, type SettingName } from "./settings.js";
import type { SgfEvents } from "./types.js";

/** What a change makes stale. Each includes those before it. */
export const LOOK = 1;
export const POSITION = 2;
export const GAME = 3;
export const RECORD = 4;

/** Text this short is read within a frame. */
const QUICK_LENGTH = 200_000;

/** What an element puts in its shadow root. */
export interface View {
  /** Shows the session's game or error afresh. Throws if the settings make no sense for the game. */
  render(stale: number): void;
  /** The game has gone, and its successor is about to be rendered. */
  forget(): void;
  navigated(): void;
  connected(isConnected: boolean): void;
}

function asSgfError(error: unknown): SgfError {
  return error instanceof SgfError ? error : new SgfError("failed", String(error));
}

export class Session {
  collection: Collection | undefined;
  game: Game | null = null;
  gameIndex = 0;
  error: SgfError | undefined;
  isLoading = false;
  translate!: Translate;
  ready!: Promise<void>;
  readonly origin: Origin;
  /** The game that the reader chose, which beats `game-index` until that or the record changes. */
  chosenIndex: number | undefined;
  readonly host: HTMLElement;
  readonly #createView: (session: Session) => View;
  #view: View | undefined;
  #settle: ((error?: SgfError) => void) | undefined;
  #stale = 0;
  #loads = 0;
  #messages: Messages | undefined;
  /** The game last opened, and any others with tried moves. */
  readonly #kept = new Map<number, Game>();
  #isResuming = false;
  #isQuiet = false;
  #unwatch: (() => void) | undefined;

  constructor(host: HTMLElement, createView: (session: Session) => View) {
    this.host = host;
    this.origin = new Origin(host, () => this.recordChanged());
    this.#readLanguage();
    this.#promise();
    this.#createView = createView;
  }

  setting(name: SettingName): ReturnType<typeof propertyValue> {
    return propertyValue(name, this.host.getAttribute(attributeName(name)));
  }

  get options(): FigureOptions & Start {
    return figureOptions((name) => this.host.getAttribute(name));
  }

  emit<Type extends keyof SgfEvents>(type: Type, detail: SgfEvents[Type]["detail"]): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** The whole file, with the moves that the reader tried. */
  toSGF(): string {
    const { collection } = this;
    if (!collection) return "";
    const write = (index: number) => guarded(() => collectionHandle(collection).sgf(index, ""));
    return Array.from({ length: collection.length }, (_, index) => this.#kept.get(index)?.toSGF() ?? write(index)).join(
      "",
    );
  }

  connected(isConnected: boolean): void {
    this.#unwatch?.();
    this.#view?.connected(isConnected);
    this.origin.connected(isConnected);
    if (!isConnected) return;
    const checkLanguage = () => this.#readLanguage() && this.invalidate(LOOK);
    this.#unwatch = watchPage(checkLanguage);
    checkLanguage();
  }

  recordChanged(): void {
    this.chosenIndex = undefined;
    this.invalidate(RECORD);
  }

  /** Changes made in one task apply together, in a microtask. */
  invalidate(change: number): void {
    let stale = change;
    if (change > LOOK) this.#isResuming = false;
    // Any change may cure a game that failed; but after a file that failed, there is none to open.
    if (this.collection && this.error) stale = Math.max(change, GAME);
    else if (change === GAME && !this.collection && !this.isLoading) stale = RECORD;
    if (stale >= GAME) this.#promise();
    if (stale === RECORD) this.#loads++;
    if (!this.#stale) queueMicrotask(() => this.#update());
    this.#stale = Math.max(this.#stale, stale);
  }

  /** A load that is superseded keeps its promise, and so follows its successor. */
  #promise(): void {
    if (this.#settle) return;
    this.ready = new Promise((resolve, reject) => {
      this.#settle = (error) => (error ? reject(error) : resolve());
    });
    this.ready.catch(() => {});
  }

  #readLanguage(): boolean {
    const before = this.#messages;
    this.#messages = messagesAt(this.host);
    if (before !== this.#messages) this.translate = translator(this.#messages);
    return before !== this.#messages;
  }

  async #update(): Promise<void> {
    const [stale, load] = [this.#stale, this.#loads];
    this.#stale = 0;
    this.#readLanguage();
    if (stale < RECORD) {
      // A load under way will read the settings when it arrives.
      if (this.isLoading) return;
      if (!this.collection) return this.#view?.render(LOOK);
      const finish = this.#show(stale);
      drawPendingBoards();
      return finish();
    }
    const pending = this.origin.input(this.error?.code === "fetch-failed");
    this.isLoading = pending !== undefined;
    if (pending === undefined) {
      this.#close();
      return this.#render(RECORD);
    }
    // The view is built, and keeps the board's place, while a record arrives or a long one is read.
    const isQuick = typeof pending === "string" && pending.length < QUICK_LENGTH;
    if (!this.collection && !isQuick) enqueue(() => void (this.isLoading && this.#render(LOOK)));
    const arrived = await Promise.all([Promise.resolve(pending).then(readBlob), init()]).catch(asSgfError);
    // Three jobs, so that a large file is indexed, read and drawn in separate tasks.
    const step = (action: () => void) => enqueue(() => void (load === this.#loads && this.#attempt(action)));
    step(() => {
      this.#close();
      this.#view?.forget();
      if (arrived instanceof SgfError) throw arrived;
      this.collection = parseSync(arrived[0], { encoding: this.host.getAttribute("encoding") ?? "" });
    });
    step(() => this.collection && this.#openGame());
    enqueue(() => (load === this.#loads ? this.#show(RECORD) : undefined));
  }

  /** The view is built when first needed, so that a page of elements is quick to parse. */
  #render(stale: number): void {
    if (!this.#view) {
      this.#view = this.#createView(this);
      this.#view.connected(this.host.isConnected);
    }
    this.#view.render(stale);
  }

  #close(): void {
    // The game is left to its finalizer, because the page may still hold it.
    this.collection?.free();
    this.#kept.clear();
    this.collection = this.error = undefined;
    this.game = null;
  }

  /** A failure leaves the element with the error, and no game. */
  #attempt(action: () => void): void {
    this.#isQuiet = true;
    try {
      action();
    } catch (error) {
      this.game = null;
      this.error = asSgfError(error);
    }
    this.#isQuiet = false;
  }

  /** Returns what to tell the page, once the board is drawn. */
  #show(stale: number): () => void {
    let before: string | undefined;
    this.isLoading = false;
    this.#attempt(() => {
      before = this.game?.path;
      const isOpen = this.game && this.gameIndex === this.#wantedIndex;
      if (this.collection && (stale === GAME || (stale === RECORD && !isOpen))) this.#openGame();
      if (!this.game) return;
      const keepsPlace = stale < POSITION || this.#isResuming;
      if (!keepsPlace) this.game.first();
      // `move` and `path` were written for the game that `game-index` names.
      if (!keepsPlace && (stale === POSITION || this.chosenIndex === undefined)) goToStart(this.game, this.options);
      this.#render(stale);
    });
    // A bad `crop` or the like hides the game; once it is put right, the reader is where they were.
    this.#isResuming = Boolean(this.error) && (stale === LOOK || this.#isResuming);
    if (!this.game) this.#render(GAME);
    const { game, error } = this;
    const settle = error || stale >= GAME ? this.#settle : undefined;
    if (settle) this.#settle = undefined;
    return () => {
      settle?.(error);
      if (error) this.emit("sgf-error", { error });
      else if (game && stale >= GAME) this.emit("sgf-load", { game });
      else if (game && game.path !== before) this.#announce(game);
    };
  }

  get #wantedIndex(): number {
    return this.chosenIndex ?? Number(this.setting("gameIndex"));
  }

  #openGame(): void {
    this.error = undefined;
    this.gameIndex = this.#wantedIndex;
    for (const [index, game] of this.#kept) {
      if (isFreed(game) || (index !== this.gameIndex && !statusOf(game).triedMoves)) this.#kept.delete(index);
    }
    this.game = this.#kept.get(this.gameIndex) ?? null;
    if (this.game) return;
    const game = (this.collection as Collection).game(this.gameIndex);
    this.game = game;
    this.#kept.set(this.gameIndex, game);
    game.addEventListener("navigate", () => {
      if (game !== this.game || this.#isQuiet) return;
      this.#view?.navigated();
      drawPendingBoards();
      this.#announce(game);
    });
  }

  #announce(game: Game): void {
    this.emit("sgf-navigate", { path: game.path, moveNumber: gameHandle(game).moveNumber() });
  }
}
