// Searching the storage: keeps the fields, the list and the position in step with one `ListSettings`.

import { positionText } from "../../core/editing/game.js";
import { flushWrites, throttleWrites } from "../../core/scheduler.js";
import type { Hit, Library, Query, Work } from "../../search/types.js";
import { setEnabled, setShown, setText } from "../../ui/dom.js";
import { download, SGF_TYPE } from "../../ui/download.js";
import { gameOf as shownGame } from "../exported-page/actions.js";
import { currentRecord, currentRecordEvents, focusGame } from "../exported-page/current-record.js";
import { formatNumber, onLanguageChange } from "../exported-page/language.js";
import { attempt, byId, showProgress } from "../exported-page/notices.js";
import type { OpenRecord } from "../exported-page/record.js";
import type { Contents, GameIndex, Place } from "./game-index.js";
import { gameList } from "./game-list.js";
import { hitStrip } from "./hit-strip.js";
import { t } from "./language.js";
import type { ListSettings } from "./list-settings.js";
import { gameOf, positionPanel } from "./position-panel.js";
import type { FileStorage } from "./storage.js";
import type { StoredWorkspace } from "./workspace.js";

const FIELDS = ["text", "player", "dateFrom", "dateTo"] as const;
/** Work that takes longer gets a progress bar, and can be cancelled. */
const PROGRESS_DELAY_MILLISECONDS = 300;

const field = (name: string) => byId<HTMLInputElement>(`find-${name}`);

async function withProgress<T>(text: string, stop: AbortController, task: (work: Work) => Promise<T>): Promise<T> {
  const showFrom = performance.now() + PROGRESS_DELAY_MILLISECONDS;
  let isShown = false;
  const onProgress = (done: number, total: number) => {
    isShown ||= performance.now() > showFrom;
    if (isShown) showProgress(text, done / total, stop);
  };
  try {
    return await task({ signal: stop.signal, onProgress });
  } finally {
    if (isShown) showProgress();
  }
}

async function queryOf({ library, places, outdated }: Contents, settings: ListSettings): Promise<Query> {
  const { text, player, dateFrom, dateTo, position } = settings;
  if (!position) return { text, player, dateFrom, dateTo, exclude: outdated };
  // An opening tree is made of the library's own games, which must not count twice.
  const exclude = [...outdated];
  for (const [id, { file }] of places) if (file.isOpeningTree) exclude.push(id);
  using game = gameOf(position);
  return {
    text,
    player,
    dateFrom,
    dateTo,
    exclude,
    pattern: await library.patternOf(game, position.corners),
    swapColors: position.swapColors,
  };
}

async function sorted(library: Library, hits: Hit[], { sort, isDescending }: ListSettings): Promise<Hit[]> {
  if (!sort) return isDescending ? hits.reverse() : hits;
  const byId: Hit[] = [];
  for (const hit of hits) byId[hit.id] = hit;
  const ids = await library.sort(
    hits.map(({ id }) => id),
    sort,
    { descending: isDescending },
  );
  return ids.map((id) => byId[id] as Hit);
}

async function find(contents: Contents, settings: ListSettings, work: Work) {
  const { library, places } = contents;
  const query = await queryOf(contents, settings);
  const { hits, continuations } = await library.search(query, work);
  const rankOf = ({ id }: Hit) => places.get(id)?.rank ?? 0;
  hits.sort((one, other) => rankOf(one) - rankOf(other));
  const total = library.length - (query.exclude?.length ?? 0);
  return { hits: await sorted(library, hits, settings), continuations, total };
}

export function libraryPanel(
  storage: FileStorage,
  index: GameIndex,
  workspace: StoredWorkspace,
  settings: ListSettings,
  keep: () => void,
): void {
  /** On a narrow screen, the list and a game take turns. */
  const isNarrow = () => !matchMedia("(min-width: 900px)").matches;
  let hits: Hit[] = [];
  let searching: AbortController | undefined;
  let listed = "";
  let isPositionShown = false;
  /** The game last chosen from the list. */
  let chosen: Place | undefined;
  let contents: Contents | undefined;
  const isShown = (place: Place | undefined) =>
    place?.file === workspace.shown && place?.index === currentRecord()?.place.index;
  const showHit = hitStrip((at) => list.open(at));
  const showPosition = positionPanel((position) => change({ position }));
  const list = gameList({
    isShown,
    isOneOfSeveral: (place) => place.index > 0 || index.countOf(place.file) > 1,
    open: (place, hit) =>
      attempt(async () => {
        const isStepping = byId("hit").matches(":focus-within");
        chosen = place;
        await workspace.show(place.file, place.index, hit.match && hit.path);
        placeAmongHits();
        if (!isStepping) focusGame();
      }),
  });

  /** In the whole library, in its own order, the viewer's arrows do as well. */
  function placeAmongHits(): void {
    const record = currentRecord();
    const isSearched = settings.position || settings.sort || FIELDS.some((name) => settings[name]);
    const game = isSearched && chosen && isShown(chosen) && !record?.viewState.isEditing && record?.viewer.game;
    const at = game ? hits.findIndex(({ id }) => isShown(contents?.places.get(id))) : -1;
    showHit(game && at >= 0 ? { at, count: hits.length, match: hits[at]?.match, game } : undefined);
  }

  function arrange(): void {
    const isOpen = settings.isOpen && storage.files.length > 0;
    const showsPosition = isOpen && isPositionShown && settings.position;
    document.body.dataset.view = showsPosition ? "position" : isOpen ? "list" : "game";
    document.body.toggleAttribute("data-has-games", storage.files.length > 0);
    byId("library-toggle").ariaExpanded = String(isOpen);
    setShown(byId("library"), isOpen);
    setShown(byId("position"), showsPosition);
    setShown(byId("searched"), settings.position);
    setShown(byId("opening-tree"), settings.position);
    setShown(byId("show-position"), !showsPosition);
  }

  async function search(): Promise<void> {
    searching?.abort();
    const stop = new AbortController();
    const asked = { ...settings };
    searching = stop;
    if (!settings.isOpen) return;
    list.element.ariaBusy = "true";
    try {
      const { current, found } = await index.withCurrent(async (current) => {
        stop.signal.throwIfAborted();
        return {
          current,
          found: await withProgress(t("librarySearching"), stop, (work) => find(current, asked, work)),
        };
      });
      if (stop.signal.aborted) return;
      const { total } = found;
      hits = found.hits;
      contents = current;
      list.show(contents, hits, listed === JSON.stringify(asked));
      listed = JSON.stringify(asked);
      showPosition(asked.position, found.continuations);
      setText(
        byId("found"),
        hits.length === total
          ? t("libraryCount", formatNumber(total))
          : t("libraryFound", formatNumber(total), formatNumber(hits.length)),
      );
      setText(byId("to-hits"), t("libraryShowGames", formatNumber(hits.length)));
    } catch (error) {
      if (searching !== stop) return;
      hits = [];
      list.show(undefined, hits, false);
      setText(byId("found"), stop.signal.aborted ? t("librarySearchCancelled") : (error as Error).message);
    } finally {
      if (searching === stop) list.element.ariaBusy = "false";
      for (const id of ["save-hits", "opening-tree", "to-hits"]) setEnabled(byId(id), hits.length);
      placeAmongHits();
    }
  }

  function change(changes: Partial<ListSettings>): void {
    Object.assign(settings, changes);
    if ("position" in changes) showPosition(settings.position);
    byId("descending").ariaPressed = String(settings.isDescending);
    arrange();
    keep();
    flushWrites();
    search();
  }

  function showGame(): void {
    isPositionShown = false;
    if (isNarrow() && settings.isOpen) change({ isOpen: false });
    else arrange();
  }

  const onClick = (id: string, action: () => unknown) => {
    byId(id).onclick = () => void (byId(id).ariaDisabled === "true" || attempt(action));
  };
  for (const name of FIELDS) {
    field(name).value = settings[name];
    field(name).oninput = () => {
      setShown(byId("date-form"), byId("filters").querySelector(":invalid"));
      if (field(name).validity.valid) change({ [name]: field(name).value });
    };
  }
  byId<HTMLDetailsElement>("filters").open = Boolean(settings.player || settings.dateFrom || settings.dateTo);
  field("sort").value = settings.sort;
  field("sort").onchange = () => change({ sort: field("sort").value as ListSettings["sort"] });
  onClick("descending", () => change({ isDescending: !settings.isDescending }));
  onClick("library-toggle", () => change({ isOpen: !settings.isOpen }));
  onClick("search-position", () => {
    const sgf = positionText(shownGame(currentRecord() as OpenRecord));
    showPosition(undefined);
    isPositionShown = true;
    change({ isOpen: true, position: { sgf, swapColors: settings.position?.swapColors ?? true } });
    byId("continuations").focus({ preventScroll: true });
  });
  onClick("show-position", () => {
    isPositionShown = true;
    arrange();
    byId("continuations").focus({ preventScroll: true });
  });
  onClick("leave-position", () => {
    showGame();
    focusGame();
  });
  onClick("to-hits", () => {
    byId("library").scrollIntoView();
    list.element.focus({ preventScroll: true });
  });
  onClick("forget-position", () => {
    change({ position: undefined });
    field("text").focus();
  });
  onClick("save-hits", async () => {
    // The list may be behind the latest edit.
    await index.withCurrent((current) =>
      withProgress(t("libraryWriting"), new AbortController(), async (work) => {
        const ids = (await find(current, settings, work)).hits.map(({ id }) => id);
        const text = await current.library.toSGF(ids, work);
        download(`${t("libraryCount", ids.length)}.sgf`, text, SGF_TYPE);
      }),
    );
  });
  onClick("opening-tree", async () => {
    // Of very many games, the moves that only one played would bury the rest.
    const minGames = hits.length > 200 ? 2 : 1;
    const tree = await index.withCurrent(async (current) => {
      const query = (await queryOf(current, settings)) as Query & { pattern: string };
      return withProgress(t("libraryMerging"), new AbortController(), (work) =>
        current.library.openingTree(query, { ...work, minGames }),
      );
    });
    await workspace.addText(t("libraryOpeningTree"), tree, undefined, "opening-tree");
  });
  onClick("close-all", () => workspace.closeAll(storage.files));

  const searchSoon = throttleWrites(search, 500);
  storage.addEventListener("change", () => {
    arrange();
    searchSoon();
  });
  workspace.addEventListener("shown", showGame);
  workspace.addEventListener("added", (event) => {
    // One file's games are also reached from its viewer, which has more use for a small screen.
    if (!(event as CustomEvent).detail.isAllShown || matchMedia("(min-width: 1200px)").matches)
      change({ isOpen: true });
  });
  let shownGameKey = "";
  currentRecordEvents.addEventListener("change", () => {
    const key = `${workspace.shown?.id} ${currentRecord()?.session.gameIndex} ${currentRecord()?.viewState.isEditing}`;
    if (key === shownGameKey) return;
    list.redraw();
    placeAmongHits();
    shownGameKey = key;
  });
  onLanguageChange(() => {
    placeAmongHits();
    search();
  });
  byId("games").replaceWith(list.element);
  change({ position: settings.position });
}
