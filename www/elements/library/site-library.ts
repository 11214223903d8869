// A library on a site: it loads its files, follows its attributes, and keeps its state in the page's address.
import { asSgfError, SgfError } from "../../core/error.js";
import { abortError } from "../../core/scheduler.js";
import type { OpenLibrary } from "../../search/library.js";
import type { LibraryFile, Skipped } from "../../search/types.js";
import { setShown } from "../../ui/dom.js";
import { copyText } from "../../ui/download.js";
import { ICONS } from "../../ui/icons.js";
import { languageAt, loadLanguage } from "../../ui/languages/index.js";
import { emit } from "../host.js";

import { Address, fromFragment } from "./address.js";
import { LIBRARY_ICONS } from "./icons.js";
import { searchViewer } from "./search-viewer.js";
import { fetchFiles, SiteGames } from "./site-games.js";
import { type GameKey, isSameGame, type LibraryState } from "./state.js";
import { LibraryView } from "./view.js";

/** Of the progress bar. Indexing takes the rest. */
const SHARE_OF_FETCHING = 0.7;

export class SiteLibrary {
  readonly view: LibraryView;
  library: OpenLibrary | null = null;
  readonly #host: HTMLElement;
  readonly #createLibrary: () => Promise<OpenLibrary>;
  readonly #games = new SiteGames(({ name, index }) =>
    this.view.t("libraryNoSuchGame", index ? `${name} #${index + 1}` : name),
  );
  readonly #address: Address;
  readonly #linkButton: HTMLElement;
  #loading: AbortController | undefined;
  #showSkipped = () => {};
  /** Called when the list has been drawn, or never will be. */
  #listed = () => {};

  constructor(host: HTMLElement, createLibrary: () => Promise<OpenLibrary>) {
    const games = this.#games;
    const view = new LibraryView(host, games);
    const { labels } = view;
    this.#host = host;
    this.#createLibrary = createLibrary;
    this.#address = new Address(host);
    this.view = view;
    const search = labels.iconButton(ICONS.search, "searchPosition", () => searchViewer(games.viewer, host));
    search.classList.add("for-game");
    search.append(labels.bind(document.createElement("span"), "searchPosition"));
    this.#linkButton = labels.iconButton(LIBRARY_ICONS.link, "libraryCopyLink", async () => {
      this.#address.write(view.state, view.state, !fromFragment(host.id, location.hash));
      this.#address.flush();
      const isTried = view.state.pane === "game" && games.viewer.game?.node.tried;
      const copied = isTried ? "libraryLinkWithoutTried" : "libraryLinkCopied";
      view.tell(view.t((await copyText(this.#address.link(view.state))) ? copied : "libraryLinkInAddress"));
    });
    view.actions.append(search, this.#linkButton);
    // Whatever is inside the element is for before it is defined.
    view.gamePane.name = "game";
    view.gamePane.append(games.viewer);
    view.onChange = (before, step) => this.#address.write(before, view.state, step);
    view.onResults = ({ query, hits }) => {
      this.#listed();
      host.dispatchEvent(new CustomEvent("sgf-search", { detail: { query, hits }, bubbles: true, composed: true }));
    };
    view.onFailure = () => this.#listed();
    games.viewer.addEventListener("sgf-navigate", ({ detail: { path } }) => {
      const { game } = view.state;
      if (game && isSameGame(game, games.shown?.key)) view.change({ game: { ...game, path } });
    });
  }

  /** After a change of language, or of an attribute that is about the look. */
  restyle(): void {
    for (const name of ["theme", "coordinate-style", "network", "mode"]) {
      const value = this.#host.getAttribute(name);
      if (value === null) this.#games.viewer.removeAttribute(name);
      else if (value !== this.#games.viewer.getAttribute(name)) this.#games.viewer.setAttribute(name, value);
    }
    setShown(this.#linkButton, this.#host.id);
    this.#showSkipped();
    this.view.render();
  }

  /** Takes what these attributes say. Their text is the page's, so Back has nothing to undo. */
  async takeQuery(names: string[]): Promise<void> {
    const host = this.#host;
    const changes: Partial<LibraryState> = {};
    for (const name of ["player", "text"] as const)
      if (names.includes(name)) changes[name] = host.getAttribute(name) ?? "";
    if (names.includes("variations")) changes.variations = ![null, "false"].includes(host.getAttribute("variations"));
    if (names.includes("pattern")) Object.assign(changes, await this.#readPattern());
    this.view.change(changes);
  }

  async #readPattern(): Promise<Partial<LibraryState>> {
    const pattern = this.#host.getAttribute("pattern")?.trim();
    if (!pattern) return { position: undefined };
    const library = await this.#games.library;
    try {
      const toPlay = /^\$\$W/.test(pattern) ? "W" : "B";
      return { position: { ...(await library.positionOfPattern(pattern)), toPlay }, pane: "position" };
    } catch (thrown) {
      const error = asSgfError(thrown);
      this.view.notices.showError(`pattern: ${error.message}`);
      emit(this.#host, "sgf-error", { error });
      return {};
    }
  }

  /** Shows what the page's address says, if it says anything. Gives whether it does. */
  followAddress(): boolean {
    this.#address.forget();
    const state = this.#address.read();
    if (!state) return false;
    if (!state.game) this.#games.shown = undefined;
    const hadFocus = this.#host.matches(":focus-within");
    this.view.restore(state);
    if (hadFocus) this.view.focus();
    if (state.game) this.#showGame(state.game);
    return true;
  }

  async #showGame(game: GameKey & { path: string }): Promise<void> {
    const { view } = this;
    await view.attempt(() => this.#games.show(game, game.path));
    const isMissing = view.state.game === game && !this.#games.shown;
    view.restore(isMissing ? { ...view.state, game: undefined, pane: "list" } : view.state);
  }

  free(): void {
    this.#loading?.abort();
    this.#address.forget();
    this.#listed();
    this.#games.clear();
    this.library = null;
    this.view.clear();
  }

  /** Without files, it fetches `src`. `query` names the attributes to take, unless the address says what to show. */
  async load(given: LibraryFile[] | undefined, query: string[], retry: () => void): Promise<void> {
    const { view } = this;
    const stop = new AbortController();
    this.free();
    this.#loading = stop;
    this.#showSkipped = () => {};
    view.notices.showSkipped([], false);
    view.notices.showError("");
    const filling = this.#fill(given, stop.signal);
    this.#games.library = filling.then(({ library }) => library);
    this.#games.library.catch(() => {});
    await loadLanguage(languageAt(this.#host));
    this.restyle();
    const isAddressed = this.followAddress();
    const taken = isAddressed ? undefined : this.takeQuery(query).catch(() => {});
    if (!isAddressed && view.state.game) this.#showGame(view.state.game);
    view.refresh();
    const { library, skipped } = await filling.finally(() => stop.signal.aborted || view.notices.showProgress());
    await taken;
    if (stop.signal.aborted) throw abortError();
    const failedFetches = skipped.filter(({ error }) => error.code === "fetch-failed");
    this.#showSkipped = () =>
      view.notices.showSkipped(skipped, failedFetches.length > 0 || !library.length, failedFetches[0] && retry);
    this.#showSkipped();
    this.library = library;
    library.addEventListener("change", () => view.refresh());
    await new Promise<void>((resolve) => {
      this.#listed = resolve;
      view.refresh();
    });
    const errors = (library.length ? failedFetches : skipped).map(
      ({ name, error }) => new SgfError(error.code, `${name}: ${error.message}`),
    );
    const fatal = library.length ? undefined : errors.shift();
    for (const error of errors.filter(({ code }) => code === "fetch-failed")) emit(this.#host, "sgf-error", { error });
    if (fatal) throw fatal;
  }

  async #fill(
    given: LibraryFile[] | undefined,
    signal: AbortSignal,
  ): Promise<{ library: OpenLibrary; skipped: Skipped[] }> {
    const host = this.#host;
    const show = (share?: number) => signal.aborted || this.view.notices.showProgress("libraryOpening", share);
    const starting = this.#createLibrary();
    starting.then(
      (library) => (signal.aborted ? library.free() : signal.addEventListener("abort", () => library.free())),
      () => {},
    );
    show();
    const src = given ? "" : (host.getAttribute("src") ?? "");
    const { files, failed } = await fetchFiles(src, signal, (share) => show(share * SHARE_OF_FETCHING));
    const library = await starting;
    const options = { encoding: host.getAttribute("encoding") ?? undefined, locale: languageAt(host) };
    const start = given ? 0 : SHARE_OF_FETCHING;
    const onProgress = (done: number, total: number) => show(start + ((1 - start) * done) / (total || 1));
    const all = (given ?? files).map((file) => ({ sorted: true, ...options, ...file }));
    const { skipped } = await library.addFiles(all, { signal, onProgress });
    return { library, skipped: [...failed, ...skipped] };
  }
}
