// Ties the page's <sgf-library> to the store, the bar and the record on show.
import { flushWrites, throttleWrites } from "../../core/scheduler.js";
import { defineLibrary, supplyGames } from "../../elements/library/define.js";
import { searchViewer } from "../../elements/library/search-viewer.js";
import { isSameGame, type LibraryState, TEXT_FIELDS } from "../../elements/library/state.js";
import { createEmbeddedLibrary } from "../../search/embedded.js";
import { gameOf } from "../exported-page/actions.js";
import { currentRecord, currentRecordEvents, focusGame } from "../exported-page/current-record.js";
import { attempt, byId } from "../exported-page/notices.js";
import type { OpenRecord } from "../exported-page/record.js";
import type { GameIndex } from "./game-index.js";
import type { FileStorage } from "./storage.js";
import { storedGames } from "./stored-games.js";
import type { StoredWorkspace } from "./workspace.js";

/** With less, one file's games are better reached from its viewer. */
const ROOM_FOR_LIST = "(min-width: 1200px)";

const isSearch = (state: LibraryState) => state.position || state.sort || TEXT_FIELDS.some((name) => state[name]);

/** Returns the function that takes what was stored. Until then, the library is shut. */
export function startLibrary(storage: FileStorage, games: GameIndex, workspace: StoredWorkspace) {
  const host = byId("library");
  const source = storedGames(storage, games, workspace);
  const view = supplyGames(host, source);
  const keep = throttleWrites(() => storage.storePageState("listing", { isOpen, ...view.state }), 300);
  let isOpen = false;
  let isRestored = false;
  let shown = source.shown;

  function arrange(): void {
    const hasGames = storage.files.length > 0;
    // A file may be too large to be shown unasked.
    view.isCollapsed = !isRestored || !hasGames || (!isOpen && Boolean(currentRecord()));
    document.body.toggleAttribute("data-has-games", hasGames);
    byId("library-toggle").ariaExpanded = String(!view.isCollapsed);
  }

  function setOpen(open: boolean, pane: LibraryState["pane"]): void {
    isOpen = open;
    view.restore({ ...view.state, pane });
    arrange();
    keep();
    flushWrites();
  }

  // Back undoes a step in the library, as it does on a site. The game on show stays.
  addEventListener("popstate", ({ state }) => {
    const listing: LibraryState | undefined = state?.listing;
    if (!listing || !isRestored) return;
    view.restore({ ...listing, game: isSameGame(listing.game, source.shown?.key) ? listing.game : undefined });
    setOpen(true, listing.pane);
  });
  view.onChange = (before, step) => {
    const { game } = before;
    if (step === true) {
      history.replaceState({ ...history.state, listing: before }, "");
      history.pushState({ ...history.state, listing: view.state }, "");
    }
    const isChosen = view.state.pane === "game" && game !== view.state.game;
    // In the whole list, the viewer's own arrows do as well, and a small screen has more use for the room.
    if (isChosen && !isSearch(view.state)) view.restore({ ...view.state, game: undefined });
    setOpen(!(isChosen && view.isNarrow && !isSearch(view.state)), view.state.pane);
  };
  byId("library-toggle").onclick = () => {
    const isBehind = view.isNarrow && isOpen && view.state.pane !== "list";
    setOpen(isBehind || !isOpen, "list");
    if (!isOpen) focusGame();
  };
  byId("search-position").onclick = () =>
    attempt(() => {
      const record = currentRecord() as OpenRecord;
      gameOf(record);
      searchViewer(record.viewer, host);
      setOpen(true, "position");
      view.focus();
    });

  const refreshSoon = throttleWrites(() => view.refresh(), 500);
  storage.addEventListener("change", () => {
    arrange();
    refreshSoon();
  });
  workspace.addEventListener("shown", () => {
    if (isRestored && !view.isOpeningGame) setOpen(isOpen && !view.isNarrow, "game");
  });
  workspace.addEventListener("added", (event) => {
    if (!(event as CustomEvent).detail.isAllShown || matchMedia(ROOM_FOR_LIST).matches) setOpen(true, "list");
  });
  currentRecordEvents.addEventListener("change", () => {
    const before = shown;
    shown = source.shown;
    if (isSameGame(shown?.key, before?.key) && shown?.viewer === before?.viewer) return;
    if (isRestored && !view.isOpeningGame && !isSameGame(shown?.key, view.state.game))
      view.restore({ ...view.state, game: undefined });
    arrange();
  });
  arrange();
  defineLibrary(createEmbeddedLibrary);

  return (stored: { isOpen: boolean; state: LibraryState }): void => {
    isRestored = true;
    isOpen = stored.isOpen;
    view.restore(stored.state);
    arrange();
  };
}
