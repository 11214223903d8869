// One element's state: turns each change into the least work that shows it, and tells the page.

import { asSgfError, SgfError } from "../core/error.js";
import { moveNumberOf } from "../core/game.js";
import type { Delivery } from "../core/input.js";
import { openSync } from "../core/parse.js";
import { goToStart, type Start } from "../core/start.js";
import type { Collection, FigureOptions, Game, Input } from "../core/types.js";
import { modules } from "../core/wasm/modules.js";
import { drawPendingBoards } from "../ui/board/board.js";
import { watchPage } from "../ui/environment.js";
import { type Translate, translatorAt } from "../ui/languages/index.js";
import { Loader } from "./loader.js";
import { OpenFile } from "./open-file.js";
import { Origin } from "./origin.js";
import { Poster } from "./poster.js";
import { type Job, nextTask } from "./queue.js";
import { Readiness } from "./readiness.js";
import { attributeName, figureOptions, propertyValue, type SettingName } from "./settings.js";
import { greater, includes, type Stale, stalenessOf } from "./staleness.js";
import type { SgfEvents } from "./types.js";

/** What an element puts in its shadow root. */
export interface View {
  /** Shows the session's game or error afresh. Throws if the settings make no sense for the game. */
  render(stale: Stale): void;
  /** A record is on its way. `isSlow` once the reader has had to wait for it. */
  waiting(isSlow: boolean): void;
  /** The game has gone, and its successor is about to be rendered. */
  forget(): void;
  navigated(): void;
  connected(isConnected: boolean): void;
}

export class Session {
  file: OpenFile | undefined;
  game: Game | null = null;
  gameIndex = 0;
  error: SgfError | undefined;
  translate: Translate;
  /** The game that the reader chose, which beats `game-index` until that or the record changes. */
  #chosenIndex: number | undefined;
  #core: "viewer" | "editor" = "viewer";
  #openFile = (collection: Collection) => new OpenFile(collection);
  readonly host: HTMLElement;
  readonly #origin: Origin;
  readonly #readiness = new Readiness();
  readonly #loader = new Loader();
  readonly #poster: Poster;
  readonly #createView: (session: Session) => View;
  #builtView: View | undefined;
  #stale: Stale | undefined;
  /** Where the reader last was, and whether to go back there when the game is next opened. */
  #path = "0";
  #isResuming = false;
  /** Whether a load was given up because the element left the page. */
  #isInterrupted = false;
  #isQuiet = false;
  #unwatch: (() => void) | undefined;

  constructor(host: HTMLElement, createView: (session: Session) => View) {
    this.host = host;
    this.#origin = new Origin(host, () => this.load());
    this.translate = translatorAt(host);
    this.#poster = new Poster(host);
    this.#createView = createView;
  }

  /** Built when first needed, so that a page of elements is quick to parse. */
  get #view(): View {
    if (!this.#builtView) {
      this.#builtView = this.#createView(this);
      this.#builtView.connected(this.host.isConnected);
    }
    return this.#builtView;
  }

  setting(name: SettingName): ReturnType<typeof propertyValue> {
    return propertyValue(name, this.host.getAttribute(attributeName(name)));
  }

  get options(): FigureOptions & Start {
    return figureOptions((name) => this.host.getAttribute(name));
  }

  /** False if the page cancelled it. */
  emit<Type extends keyof SgfEvents>(type: Type, detail: SgfEvents[Type]["detail"]): boolean {
    const cancelable = type === "sgf-point";
    return this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
  }

  connected(isConnected: boolean): void {
    this.#unwatch?.();
    this.#builtView?.connected(isConnected);
    this.#origin.connected(isConnected);
    if (isConnected) {
      this.#unwatch = watchPage(() => this.#checkPage());
      this.#checkPage();
    } else if (this.#origin.isFetching) {
      // An element that is only being moved is back before this.
      nextTask(() => !this.host.isConnected && this.#origin.isFetching && this.#interrupt());
    }
  }

  #checkPage(): void {
    if (this.translate !== translatorAt(this.host)) this.#invalidate("look");
    // The element whose record made the wasm fail keeps its error, or it would do so again.
    if (this.#isInterrupted || (this.file?.isLost && this.error?.code !== "failed")) this.#invalidate("look");
  }

  #interrupt(): void {
    this.#abort("The element left the page before its record arrived.");
    this.#isInterrupted = true;
  }

  #abort(cause: string): void {
    this.#loader.finish();
    this.#origin.letGo();
    if (this.#readiness.isLoading) this.#readiness.take()?.(new SgfError("aborted", cause));
  }

  get ready(): Promise<void> {
    return this.#readiness.promise;
  }

  get isLoading(): boolean {
    return this.#readiness.isLoading && !this.isGameChosen;
  }

  get isGameChosen(): boolean {
    return this.#chosenIndex !== undefined;
  }

  get source(): Input | null {
    return this.#origin.source;
  }

  get recordText(): string {
    return this.#origin.text;
  }

  get recordName(): string {
    return this.#origin.name;
  }

  /** Shows this record, or with none the one that the page names. */
  load(input?: Input | Blob): void {
    this.#origin.loaded = input;
    this.#chosenIndex = undefined;
    this.reload();
  }

  setSource(source: Input | null): void {
    if (source === this.source) return;
    this.#origin.source = source;
    this.load();
  }

  setFallback(text: string): void {
    const { hasRecord } = this.#origin;
    this.#origin.blank = text;
    if (!hasRecord) this.load();
  }

  reload(): void {
    this.#invalidate("record");
  }

  chooseGame(index: number | undefined): void {
    this.#chosenIndex = index;
    this.#invalidate("game");
  }

  restart(): void {
    this.#invalidate("position");
  }

  restyle(): void {
    this.#invalidate("look");
  }

  attributeChanged(name: string): void {
    if (name === "source") this.setSource(this.host.getAttribute(name));
    else if (name === "src") this.load();
    else if (name === "game-index") this.chooseGame(undefined);
    else this.#invalidate(stalenessOf(name));
  }

  openIn(core: "viewer" | "editor"): void {
    this.#core = core;
  }

  openWith(opener: (collection: Collection, open: (collection: Collection) => OpenFile) => OpenFile): void {
    const open = this.#openFile;
    this.#openFile = (collection) => opener(collection, open);
  }

  /** Changes made in one task apply together, in a microtask. */
  #invalidate(change: Stale): void {
    let stale = change;
    if (change !== "look") this.#poster.stopHolding();
    if (change !== "look") this.#isResuming = false;
    if (this.#isInterrupted || this.file?.isLost) {
      this.#isResuming = !this.#isInterrupted && !this.#stale && change === "look";
      this.#isInterrupted = false;
      this.#close();
      stale = "record";
    }
    // Any change may cure a game that failed; but after a file that failed, there is none to open.
    if (this.file && this.error) stale = greater(stale, "game");
    else if (change === "game" && !this.file && !this.#loader.isLoading) stale = "record";
    if (includes(stale, "game")) {
      this.#readiness.renew();
      this.#readiness.isLoading ||= this.#origin.hasRecord;
    }
    if (stale === "record") this.#loader.supersede();
    if (!this.#stale) queueMicrotask(() => this.#update());
    this.#stale = greater(this.#stale, stale);
  }

  #update(): void {
    const stale = this.#stale as Stale;
    this.#stale = undefined;
    this.translate = translatorAt(this.host);
    if (stale === "record") {
      this.#load();
    } else if (this.#loader.isLoading) {
      // The load under way will read the settings when it arrives.
    } else if (this.file) {
      const finish = this.#show(stale);
      drawPendingBoards();
      finish();
    } else {
      this.#builtView?.render("look");
    }
  }

  #load(): void {
    if (this.#origin.hasRecord) {
      const waiting = (isSlow: boolean) => {
        if (!this.#poster.isShown) this.#view.waiting(isSlow);
      };
      this.#loader.load(this.#origin, modules[this.#core], { waiting, arrived: (delivery) => this.#jobsFor(delivery) });
    } else {
      this.#abort("The record was taken away before it was shown.");
      this.#close();
      this.#view.render("record");
    }
  }

  #jobsFor(delivery: Delivery | SgfError): Job[] {
    const openFile = () => {
      this.#close();
      if (delivery instanceof SgfError) throw delivery;
      const collection = openSync(modules[this.#core], delivery, {
        encoding: this.host.getAttribute("encoding") ?? "",
      });
      this.file = this.#openFile(collection);
    };
    return [() => this.#attempt(openFile), () => this.#attempt(() => this.#openGame()), () => this.#show("record")];
  }

  #close(): void {
    this.#builtView?.forget();
    this.file?.close();
    this.file = this.error = undefined;
    this.game = null;
  }

  /** A failure leaves the element with the error, and no game. */
  #attempt(action: () => void): void {
    this.#isQuiet = true;
    try {
      action();
    } catch (thrown) {
      const { code, message, line } = asSgfError(thrown);
      const { name } = this.#origin;
      this.game = null;
      this.error = new SgfError(code, name ? `${name}: ${message}` : message, line);
    }
    this.#isQuiet = false;
  }

  /** Returns what to tell the page, once the board is drawn. */
  #show(stale: Stale): () => void {
    const before = this.#path;
    if (stale === "record") this.#loader.finish();
    this.#attempt(() => {
      if (stale === "game" || (stale === "record" && this.game && this.gameIndex !== this.#wantedIndex))
        this.#openGame();
      if (!this.game) return;
      if (stale !== "look") this.#place(this.game, stale);
      this.#view.render(stale);
      this.#poster.giveWay();
      this.#path = this.game.path;
    });
    // A bad `crop` or the like hides the game; once it is put right, the reader is where they were.
    this.#isResuming = Boolean(this.error) && (stale === "look" || this.#isResuming);
    if (!this.game) this.#view.render("game");
    const { game, error } = this;
    const settle = error || includes(stale, "game") ? this.#readiness.take() : undefined;
    return () => {
      settle?.(error);
      if (error) this.emit("sgf-error", { error });
      else if (game && includes(stale, "game")) this.emit("sgf-load", { game });
      else if (game && this.#path !== before) this.#announce(game);
    };
  }

  #place(game: Game, stale: Stale): void {
    game.first();
    if (this.#isResuming) {
      // Tried moves do not outlive a failure of the wasm; then the place is where they began.
      const steps = this.#path.split("_");
      while (steps.length && !game.goTo(steps.join("_"))) steps.pop();
    } else if (stale === "position" || this.#chosenIndex === undefined) {
      // `move` and `path` were written for the game that `game-index` names.
      const { move, path } = this.options;
      const bookmark = this.file?.summary.bookmark;
      if (move || path) goToStart(game, { move, path });
      else if (bookmark?.game === this.gameIndex) game.goTo(bookmark.path);
    }
  }

  get #wantedIndex(): number {
    return this.#chosenIndex ?? Number(this.setting("gameIndex") ?? this.file?.summary.bookmark?.game ?? 0);
  }

  #openGame(): void {
    if (!this.file) return;
    this.error = undefined;
    this.gameIndex = this.#wantedIndex;
    this.game = this.file.open(this.gameIndex);
    this.game.addEventListener("navigate", this.#onNavigate);
  }

  readonly #onNavigate = ({ target }: Event) => this.#navigated(target as Game);

  #navigated(game: Game): void {
    if (game !== this.game || this.#isQuiet) return;
    this.#builtView?.navigated();
    drawPendingBoards();
    this.#path = game.path;
    this.#announce(game);
  }

  #announce(game: Game): void {
    this.emit("sgf-navigate", { path: this.#path, moveNumber: moveNumberOf(game) });
  }
}
