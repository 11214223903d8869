// A library's three panes, kept in step with one state. The game's pane is a slot, which the source fills.
import type { SgfError } from "../../core/error.js";
import type { Continuation, Hit } from "../../search/types.js";
import { announce, createAnnouncer } from "../../ui/announcer.js";
import { element, setEnabled, setShown, setText } from "../../ui/dom.js";
import { ignoreSecondTaps } from "../../ui/double-tap.js";
import { download, SGF_TYPE } from "../../ui/download.js";
import { addMessages, languageAt, type Translate, translatorAt } from "../../ui/languages/index.js";
import { localesOf } from "../../ui/languages/numbers.js";
import { Toast } from "../../ui/toast.js";
import { Labels } from "../controls.js";
import type { Context } from "./context.js";
import { filters } from "./filters.js";
import { gameList } from "./game-list.js";
import { hitStrip } from "./hit-strip.js";
import { en, type LibraryKey } from "./messages.js";
import { notices } from "./notices.js";
import { positionPanel } from "./position-panel.js";
import { find, openings, queryOf, type Results } from "./results.js";
import type { GameSource } from "./source.js";
import { BLANK_STATE, emptyPosition, isSame, isSameGame, type LibraryState, type QueryPosition } from "./state.js";

addMessages({ en });

/** Of very many games, the moves that only one played would bury the rest of an opening tree. */
const MANY_GAMES = 200;

/** As in style/card.css. */
const WIDE = 1000;

const PANE_LABELS = { list: "libraryGames", position: "libraryPositionTab", game: "libraryGameTab" } as const;

/** All that the results depend on. */
const searchOf = ({ game: _game, pane: _pane, ...search }: LibraryState) => JSON.stringify(search);

export class LibraryView implements Context {
  readonly host: HTMLElement;
  readonly labels: Labels<LibraryKey>;
  readonly notices: ReturnType<typeof notices>;
  /** Beside the tabs, for the owner's own buttons. */
  readonly actions = element("div", { class: "row actions" });
  readonly gamePane = element("slot");
  state = BLANK_STATE;
  /** Hears of each change that the reader makes. */
  onChange: (before: LibraryState, step: boolean | string) => void = () => {};
  onResults: (results: Results) => void = () => {};
  onFailure = () => {};
  /** Whether the source is showing a game because the reader chose it here. */
  isOpeningGame = false;
  readonly #source: GameSource;
  readonly #root = element("div", { part: "card" });
  readonly #announcer = createAnnouncer();
  readonly #toast = new Toast(this.#root);
  readonly #status = element("p", { id: "found", role: "status" });
  readonly #tabs: HTMLButtonElement[];
  readonly #listActions: HTMLButtonElement[];
  readonly #nothing: HTMLElement;
  readonly #filters: ReturnType<typeof filters>;
  readonly #list: ReturnType<typeof gameList>;
  readonly #strip: ReturnType<typeof hitStrip>;
  readonly #position: ReturnType<typeof positionPanel>;
  #isCollapsed = false;
  #searching: AbortController | undefined;
  /** What has been asked for, and what `#results` answer. */
  #asked = "";
  #answered = "";
  #results: Results | undefined;
  #openings: { position: QueryPosition; continuations: Continuation[] } | undefined;

  constructor(host: HTMLElement, source: GameSource) {
    this.host = host;
    this.#source = source;
    const labels = new Labels<LibraryKey>(this);
    this.labels = labels;
    this.notices = notices(this);
    this.#filters = filters(this, this.#status);
    this.#list = gameList(
      this,
      (key) => isSameGame(key, source.shown?.key),
      (hit) => this.attempt(() => this.#open(hit)),
    );
    this.#strip = hitStrip(this, (at) => this.#list.open(at));
    this.#position = positionPanel(this, (text) => announce(this.#announcer, text));
    this.#nothing = labels.bind(element("p", { class: "hint nothing", hidden: "" }), "libraryNothingFound");
    this.#tabs = Object.entries(PANE_LABELS).map(([pane, label]) =>
      Object.assign(
        labels.textButton(label, () => this.change({ pane: pane as LibraryState["pane"] }, true)),
        { name: pane },
      ),
    );
    this.#listActions = [
      labels.textButton("librarySaveListed", () => this.attempt(() => this.#save())),
      labels.textButton("libraryOpeningTree", () => this.attempt(() => this.#makeTree())),
    ];
    const footer = element("div", { class: "row footer" }, ...this.#listActions);
    this.#root.append(
      element("div", { class: "notices" }, ...this.notices.elements),
      element("div", { part: "tabs" }, ...this.#tabs, this.actions),
      element("div", { class: "listing" }, this.#filters.element, this.#nothing, this.#list.element, footer),
      element("div", { class: "main" }, this.#position.element, this.#strip.element, this.gamePane),
      this.#announcer,
    );
    ignoreSecondTaps(this.#root, (target) => (target.closest("[part=list],[part=moves] button,.to-games") ? 40 : 0));
    host.shadowRoot?.append(this.#root);
  }

  get translate(): Translate {
    return translatorAt(this.host);
  }

  get t(): Translate<LibraryKey> {
    return this.translate as Translate<LibraryKey>;
  }

  readonly number = (value: number, options?: Intl.NumberFormatOptions) =>
    value.toLocaleString(localesOf(languageAt(this.host)), options);

  /** Whether the list and the other panes take turns. */
  get isNarrow(): boolean {
    return this.host.clientWidth < WIDE;
  }

  /** With this, only the game's pane shows, and nothing is searched. */
  get isCollapsed(): boolean {
    return this.#isCollapsed;
  }

  set isCollapsed(isCollapsed: boolean) {
    this.#isCollapsed = isCollapsed;
    this.render();
  }

  connected(isConnected: boolean): void {
    if (isConnected) this.#position.board.connect();
    else this.#position.board.disconnect();
  }

  tell(text: string): void {
    announce(this.#announcer, text);
    this.#toast.show(text, "top");
  }

  async attempt(action: () => unknown): Promise<void> {
    this.notices.showError("");
    try {
      await action();
    } catch (error) {
      if ((error as SgfError).code !== "aborted") this.notices.showError((error as Error).message);
    }
  }

  change(changes: Partial<LibraryState>, step: boolean | string = false): void {
    const before = this.state;
    const state = { ...before, ...changes };
    if (isSame(state, before)) return;
    const root = this.host.getRootNode() as Document | ShadowRoot;
    const hadFocus = this.host.contains(root.activeElement);
    if (!("position" in changes) && searchOf(state) !== searchOf(before)) this.#position.forgetMove();
    this.restore(state);
    this.onChange(before, step);
    const focused = this.host.shadowRoot?.activeElement ?? root.activeElement;
    if (hadFocus && !(this.host.contains(root.activeElement) && focused?.checkVisibility())) this.focus();
    // The next pane may be shorter than the way down to the button that led to it.
    if (state.pane !== before.pane && this.host.getBoundingClientRect().top < 0) this.host.scrollIntoView();
  }

  /** For a state that comes from outside, and so is no news. */
  restore(state: LibraryState): void {
    this.state = state;
    this.render();
  }

  /** Searches again, because the games have changed. */
  refresh(): void {
    this.#asked = "";
    this.render();
  }

  /** The games are about to be replaced. */
  clear(): void {
    this.#results = this.#openings = undefined;
    this.#answered = "";
    this.#list.show(undefined, [], false);
    setText(this.#status, "");
  }

  focus(): void {
    if (this.state.pane === "list") this.#list.element.focus({ preventScroll: true });
    else if (this.#mainPane === "position") this.#position.focus();
    else this.#source.shown?.viewer?.focus({ preventScroll: true });
  }

  get #mainPane(): "position" | "game" {
    const hasGame = this.#source.shown || this.state.game;
    return this.#isCollapsed || (this.state.pane !== "position" && hasGame) ? "game" : "position";
  }

  render(): void {
    const { pane } = this.state;
    const main = this.#mainPane;
    const shown = this.#isCollapsed ? "game" : pane === "list" ? pane : main;
    this.labels.refresh();
    Object.assign(this.#root.dataset, { pane: shown, main, collapsed: this.#isCollapsed });
    // The page may have things of its own to show and hide.
    this.host.dataset.pane = shown;
    this.host.toggleAttribute("data-collapsed", this.#isCollapsed);
    for (const tab of this.#tabs) {
      tab.ariaCurrent = String(tab.name === shown);
      tab.classList.toggle("beside-list", tab.name === main);
      setEnabled(tab, tab.name !== "game" || this.#source.shown || this.state.game);
    }
    this.#filters.render(main === "position");
    const asked = `${searchOf(this.state)} ${main === "position" && !this.state.position}`;
    if (!this.#isCollapsed && asked !== this.#asked) this.#search(asked);
    this.#showResults();
  }

  async #search(asked: string): Promise<void> {
    const { state } = this;
    const needsOpenings = this.#mainPane === "position" && !state.position;
    const stop = new AbortController();
    this.#searching?.abort();
    this.#searching = stop;
    this.#asked = asked;
    this.#list.element.ariaBusy = "true";
    try {
      const found = await this.#source.withContents((contents) =>
        this.notices.withProgress("librarySearching", stop, async (work) => {
          const results = await find(contents, state, work);
          return { results, openings: needsOpenings ? await openings(results, state, work) : undefined };
        }),
      );
      if (stop.signal.aborted) return;
      const isSameSearch = this.#answered === searchOf(state);
      this.#answered = searchOf(state);
      this.#results = found.results;
      this.#openings = found.openings ?? this.#openings;
      this.#filters.showDateFault(false);
      this.#list.show(found.results.contents, found.results.hits, isSameSearch);
      this.#showResults();
      this.onResults(found.results);
    } catch (error) {
      if (this.#searching === stop) this.#searchFailed(error as SgfError);
    } finally {
      if (this.#searching === stop) this.#list.element.ariaBusy = "false";
    }
  }

  #searchFailed({ code, message }: SgfError): void {
    this.onFailure();
    const isBadDate = code === "bad-option" && message.startsWith("date");
    this.#filters.showDateFault(isBadDate);
    // The list stays while a date is being typed.
    if (isBadDate && this.#results) return;
    this.clear();
    this.#showResults();
    setText(this.#status, code === "aborted" ? this.t("librarySearchCancelled") : "");
    if (code !== "aborted" && code !== "freed" && !isBadDate) this.notices.showError(message);
  }

  #showResults(): void {
    const { t, number, state } = this;
    const results = this.#results;
    const games = results?.hits.length ?? 0;
    const isCurrent = this.#answered === searchOf(state);
    if (results) {
      const { total } = results;
      setText(
        this.#status,
        games === total ? t("libraryCount", number(total)) : t("libraryFound", number(total), number(games)),
      );
    }
    setShown(this.#nothing, results && !games);
    for (const button of this.#listActions) setEnabled(button, games);
    setShown(this.#listActions[1] as HTMLElement, state.position && this.#source.addOpeningTree);
    if (this.#mainPane === "position") {
      const continuations = state.position ? results?.continuations : this.#openings?.continuations;
      const position = state.position ?? this.#openings?.position ?? emptyPosition({ width: 19, height: 19 });
      const explored = results && continuations && { library: results.contents.library, continuations, games };
      this.#position.show(position, isCurrent ? explored : undefined);
    }
    this.#list.redraw();
    this.#showHit();
  }

  async #showHit(): Promise<void> {
    const { game } = this.state;
    const results = this.#results;
    const id = game && (await results?.contents.idOf(game));
    if (game !== this.state.game || results !== this.#results) return;
    const { key, viewer } = this.#source.shown ?? {};
    const at = id === undefined ? -1 : (results?.hits.findIndex((hit) => hit.id === id) ?? -1);
    const isShown = results && viewer?.game && at >= 0 && isSameGame(game, key) && !this.#isCollapsed;
    this.#strip.show(isShown ? { at, count: results.hits.length, match: results.hits[at]?.match, viewer } : undefined);
  }

  async #open({ id, match, path }: Hit): Promise<void> {
    const { contents } = this.#results as Results;
    const [entry] = await contents.library.entries([id]);
    const key = entry && contents.describe(entry)?.key;
    if (!key) return;
    const isStepping = this.#strip.element.matches(":focus-within");
    this.isOpeningGame = true;
    await this.#source.show(key, match && path).finally(() => {
      this.isOpeningGame = false;
    });
    this.change({ game: { ...key, path }, pane: "game" }, isStepping ? "results" : true);
    this.render();
    if (!isStepping) this.focus();
  }

  #save(): Promise<void> {
    // The list may be behind the latest change to the games.
    return this.#source.withContents((contents) =>
      this.notices.withProgress("libraryWriting", new AbortController(), async (work) => {
        const ids = (await find(contents, this.state, work)).hits.map(({ id }) => id);
        download(`${this.t("libraryCount", ids.length)}.sgf`, await contents.library.toSGF(ids, work), SGF_TYPE);
      }),
    );
  }

  async #makeTree(): Promise<void> {
    const minGames = (this.#results?.hits.length ?? 0) > MANY_GAMES ? 2 : 1;
    const comment = this.t("libraryTreeComment", "$1", "$2", "$3");
    const sgf = await this.#source.withContents(async (contents) => {
      const query = { pattern: "", ...(await queryOf(contents, this.state)), exclude: contents.excluded(true) };
      return this.notices.withProgress("libraryMerging", new AbortController(), (work) =>
        contents.library.openingTree(query, { ...work, minGames, comment }),
      );
    });
    await this.#source.addOpeningTree?.(sgf);
  }
}
