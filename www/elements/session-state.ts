// What an element holds, and the commands that change it. No DOM: `Session` supplies that.
import { asSgfError, SgfError } from "../core/error.js";
import type { Delivery } from "../core/input.js";
import { afterSlice, enqueue, enqueueFirst, type Job } from "../core/scheduler.js";
import { goToStart } from "../core/start.js";
import type { Collection, Game, Input } from "../core/types.js";
import type { OpenFile } from "./open-file.js";
import type { Origin } from "./origin.js";
import { propertyValue, type SettingName } from "./settings.js";
import { greater, includes, type Stale } from "./staleness.js";

/** Text this short is read within a frame. */
const QUICK_LENGTH = 200_000;
/** A load that takes longer is worth a word to the reader. */
const PATIENCE_MILLISECONDS = 400;

type Content = { file?: OpenFile; game?: Game; error?: SgfError };

type State = Content &
  (
    | { name: "empty" }
    /** It has the last record's content until the next has arrived. A load goes on while its object is the state. */
    | { name: "loading" }
    /** A load was given up, because the element left the page. */
    | { name: "interrupted" }
    | { name: "showing"; file: OpenFile; game: Game }
    /** With a file, it is the game or a setting that is at fault. */
    | { name: "failed"; error: SgfError }
  );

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
  /** Takes a later version of the record. */
  takeVersion?(input: Input | Blob): Promise<void>;
}

export type Outcome = { type: "load" | "navigate"; game: Game; path: string } | { type: "error"; error: SgfError };

/** Commands given in one task apply together, in a microtask, with the least work that shows them all. */
export abstract class SessionState {
  gameIndex = 0;
  /** The latest load. One that is superseded keeps its promise, and so follows its successor. */
  ready!: Promise<void>;
  #settleReady: ((error?: SgfError) => void) | undefined;
  #state: State = { name: "empty" };
  /** What the commands that have yet to be applied have made stale. */
  #stale: Stale | undefined;
  /** The game that the reader chose, which beats `game-index` until that or the record changes. */
  #chosenIndex: number | undefined;
  /** Where the reader is, to go back to after a failure. A command that names another place clears it. */
  protected path: string | undefined;
  /** Moves made meanwhile are the session's own, and no news. */
  #isRendering = false;

  protected abstract readonly origin: Pick<Origin, "loaded" | "hasRecord" | "text" | "name" | "letGo">;
  protected abstract readonly view: Omit<View, "connected">;
  protected abstract attribute(name: SettingName): string | null;
  /** Resolves once the record and the wasm are both there. */
  protected abstract read(): Promise<Delivery>;
  /** It may have to fetch a part first. */
  protected abstract parse(delivery: Delivery): Promise<Collection>;
  protected abstract openFile: (collection: Collection) => OpenFile;
  /** Draws what has been rendered, and tells the page of any outcome. */
  protected abstract commit(outcome?: Outcome): void;

  constructor() {
    this.#renewReady();
  }

  get state(): State["name"] {
    return this.#state.name;
  }

  get file(): OpenFile | undefined {
    return this.#state.file;
  }

  get game(): Game | null {
    return this.#state.game ?? null;
  }

  get error(): SgfError | undefined {
    return this.#state.error;
  }

  get isGameChosen(): boolean {
    return this.#chosenIndex !== undefined;
  }

  setting(name: SettingName): ReturnType<typeof propertyValue> {
    return propertyValue(name, this.attribute(name));
  }

  /** Shows this record, or with none the one that the page names. */
  load(input?: Input | Blob): void {
    this.origin.loaded = input;
    this.#chosenIndex = undefined;
    this.reload();
  }

  /** Shows a copy of a game. At its root, it starts where the settings say. */
  loadGame(game: Game): void {
    const { path } = game;
    this.load(game.toSGF());
    // The copy is a file of one game, and `game-index` was written for another.
    if (this.setting("gameIndex")) this.#chosenIndex = 0;
    if (path !== "0") this.path = path;
  }

  /** Opens the same record again. */
  reload(): void {
    this.invalidate("record");
  }

  /** With no index, the game that `game-index` names. */
  chooseGame(index?: number): void {
    this.#chosenIndex = index;
    this.invalidate("game");
  }

  /** Goes back to where the game starts. */
  restart(): void {
    this.invalidate("position");
  }

  /** Draws the same position again. */
  restyle(): void {
    this.invalidate("look");
  }

  /** Gives up a load. The next command starts it again. */
  interrupt(): void {
    if (this.state !== "loading") return;
    this.#abort("The element left the page before its record arrived.");
    this.#state = { ...this.#state, name: "interrupted" };
  }

  /** Loads again after an interruption, or after a failure of the wasm that took the file with it. */
  recover(): void {
    // The element whose record made the wasm fail keeps its error, or it would do so again.
    if (this.state === "interrupted" || (this.file?.isLost && this.error?.code !== "failed")) this.restyle();
  }

  protected invalidate(change: Stale): void {
    let stale = change;
    if (change !== "look") this.path = undefined;
    if (this.state === "interrupted" || this.file?.isLost) {
      this.#close();
      stale = "record";
    } else if (this.state !== "loading") {
      // Any change may cure a game that failed; but after a file that failed, there is none to open.
      if (this.file && this.error) stale = greater(stale, "game");
      if (!this.file && change === "game") stale = "record";
    }
    if (includes(stale, "game")) this.#renewReady();
    if (stale === "record" && (this.origin.hasRecord || this.state === "loading"))
      this.#state = { ...this.#state, name: "loading" };
    if (!this.#stale) queueMicrotask(() => this.#update());
    this.#stale = greater(this.#stale, stale);
  }

  #update(): void {
    const stale = this.#stale as Stale;
    this.#stale = undefined;
    if (stale === "record" && this.origin.hasRecord) {
      this.#load();
    } else if (stale === "record") {
      this.#abort("The record was taken away before it was shown.");
      this.#close();
      this.#state = { name: "empty" };
      this.view.render("record");
    } else if (this.state === "loading") {
      // The load under way will read the settings when it arrives.
    } else if (this.file) {
      if (stale === "game") this.#openGame();
      this.#show(stale)();
    } else if (this.error) {
      this.view.render("look");
    }
  }

  /** A large file is indexed, read and drawn in separate jobs, and so in separate tasks. */
  async #load(): Promise<void> {
    const loading: State = { ...this.#state, name: "loading" };
    const isWanted = () => this.#state === loading;
    const job = (work: Job) => () => (isWanted() ? work() : undefined);
    let isSlow = false;
    const wait = job(() => this.view.waiting(isSlow));
    const openGame = job(() => this.#openGame());
    const show = job(() => {
      if (loading.file && this.gameIndex !== this.#wantedIndex) this.#openGame();
      afterSlice(this.#show("record"));
    });
    const open = job(async () => {
      this.#close();
      // Its turn comes only if the opening has to wait for a part.
      enqueueFirst(wait);
      try {
        const collection = await this.parse(await delivery);
        if (isWanted()) loading.file = this.openFile(collection);
        else collection.free();
      } catch (thrown) {
        loading.error = this.#namedError(thrown);
      }
      enqueueFirst(openGame, show);
    });

    this.#state = loading;
    const { text } = this.origin;
    if (!text || text.length > QUICK_LENGTH) {
      enqueue(wait);
      setTimeout(() => {
        isSlow = true;
        wait();
      }, PATIENCE_MILLISECONDS);
    }
    const delivery = this.read();
    await delivery.catch(() => {});
    enqueue(open);
  }

  #abort(cause: string): void {
    this.origin.letGo();
    if (this.state === "loading") this.#takeReady()?.(new SgfError("aborted", cause));
  }

  #close(): void {
    if (this.file) this.view.forget();
    this.file?.close();
    this.#setGame(undefined);
    this.#state.file = undefined;
  }

  get #wantedIndex(): number {
    return this.#chosenIndex ?? Number(this.setting("gameIndex") ?? this.file?.summary.bookmark?.game ?? 0);
  }

  #openGame(): void {
    const { file } = this;
    if (!file) return;
    this.gameIndex = this.#wantedIndex;
    this.#attempt(() => this.#setGame(file.open(this.gameIndex)));
  }

  #setGame(game: Game | undefined, error?: SgfError): void {
    // The page may hold on to the game, but that must not keep the element alive.
    if (game !== this.game) this.game?.removeEventListener("navigate", this.#navigated);
    game?.addEventListener("navigate", this.#navigated);
    Object.assign(this.#state, { game, error });
  }

  /** A failure leaves the element with the error, and no game. */
  #attempt(action: () => void): void {
    this.#isRendering = true;
    try {
      action();
    } catch (thrown) {
      this.#setGame(undefined, this.#namedError(thrown));
    }
    this.#isRendering = false;
  }

  #namedError(thrown: unknown): SgfError {
    const { code, message, line } = asSgfError(thrown);
    const { name } = this.origin;
    return new SgfError(code, name ? `${name}: ${message}` : message, line);
  }

  /** Ends in `showing` or `failed`. Returns what draws that, and tells the page. */
  #show(stale: Stale): () => void {
    const { file, game } = this;
    const isNewGame = includes(stale, "game");
    let outcome: Outcome | undefined;
    if (file && game) {
      this.#state = { name: "showing", file, game };
      this.#attempt(() => {
        const before = game.path;
        if (stale !== "look") this.#goToStart(game, stale);
        this.view.render(stale);
        const { path } = game;
        // The view may already have asked for another place, as a shuffled book does.
        if (!includes(this.#stale, "position")) this.path = path;
        if (isNewGame || path !== before) outcome = { type: isNewGame ? "load" : "navigate", game, path };
      });
    }
    const { error } = this;
    if (error) {
      this.#state = { name: "failed", file, error };
      this.view.render("game");
      outcome = { type: "error", error };
    }
    const settle = error || isNewGame ? this.#takeReady() : undefined;
    return () => {
      settle?.(error);
      this.commit(outcome);
    };
  }

  #goToStart(game: Game, stale: Stale): void {
    game.first();
    if (this.path) {
      // Tried moves do not outlive a failure of the wasm; then the place is where they began.
      const steps = this.path.split("_");
      while (steps.length && !game.goTo(steps.join("_"))) steps.pop();
    } else if (stale === "position" || !this.isGameChosen) {
      // `move` and `path` were written for the game that `game-index` names.
      const move = this.attribute("move") ?? undefined;
      const path = this.attribute("path") ?? undefined;
      const bookmark = this.file?.summary.bookmark;
      if (move || path) goToStart(game, { move, path });
      else if (bookmark?.game === this.gameIndex) game.goTo(bookmark.path);
      else if (this.#opensAtEnd(game)) game.last();
    } else if (this.#opensAtEnd(game)) {
      game.last();
    }
  }

  /** A relay opens at its latest move, unless that would give something away. */
  #opensAtEnd(game: Game): unknown {
    const isRelay = this.setting("refresh") && (this.setting("mode") || "view") === "view";
    return isRelay && !(this.setting("hideResult") && (game.info.result ?? "?") !== "?");
  }

  readonly #navigated = (): void => {
    const { game } = this;
    if (!game || this.#isRendering) return;
    this.view.navigated();
    const { path } = game;
    this.path &&= path;
    this.commit({ type: "navigate", game, path });
  };

  #renewReady(): void {
    if (this.#settleReady) return;
    this.ready = new Promise((resolve, reject) => {
      this.#settleReady = (error) => (error ? reject(error) : resolve());
    });
    this.ready.catch(() => {});
  }

  /** Hands over the promise to be settled. The next load gets a new one. */
  #takeReady(): ((error?: SgfError) => void) | undefined {
    const settle = this.#settleReady;
    this.#settleReady = undefined;
    return settle;
  }
}
