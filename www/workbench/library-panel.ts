// Searching the archive: keeps the fields, the list and the position in step with one `Listing`.
import { positionText } from "../editor/model/game.js";
import { gameOf as shownGame } from "../offline/actions.js";
import { attempt, byId, showProgress } from "../offline/notices.js";
import type { OpenRecord } from "../offline/record.js";
import { currentRecord, focusGame, stage } from "../offline/stage.js";
import { setEnabled, setShown, setText } from "../page/dom.js";
import { download, SGF_TYPE } from "../page/download.js";
import type { Entry, Hit, Library, Query, Work } from "../search/types.js";
import type { Archive } from "./archive.js";
import { openingTreeIds, replacedGames } from "./derived.js";
import { gameList } from "./game-list.js";
import { hitStrip } from "./hit-strip.js";
import { counted, type Listing } from "./listing.js";
import { paced, writeAllNow } from "./pacing.js";
import { gameOf, positionPanel } from "./position-panel.js";
import type { ArchiveShelf } from "./shelf.js";

const FIELDS = ["text", "player", "dateFrom", "dateTo"] as const;
/** Work that takes longer gets a progress bar, and can be cancelled. */
const PATIENCE_MILLISECONDS = 300;

const field = (name: string) => byId<HTMLInputElement>(`find-${name}`);

async function withProgress<T>(text: string, stop: AbortController, task: (work: Work) => Promise<T>): Promise<T> {
  const showFrom = performance.now() + PATIENCE_MILLISECONDS;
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

async function queryOf(library: Library, listing: Listing, exclude: number[]): Promise<Query> {
  const { text, player, dateFrom, dateTo, position } = listing;
  if (!position) return { text, player, dateFrom, dateTo, exclude };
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

async function sorted(library: Library, hits: Hit[], { sort, isDescending }: Listing): Promise<Hit[]> {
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

export function libraryPanel(archive: Archive, shelf: ArchiveShelf, listing: Listing, keep: () => void): void {
  /** On a narrow screen, the list and a game take turns. */
  const isNarrow = () => !matchMedia("(min-width: 900px)").matches;
  let [hits, searching, listed]: [Hit[], AbortController | undefined, string] = [[], undefined, ""];
  let isPositionShown = false;
  /** The game last chosen from the list. */
  let chosen: Entry | undefined;
  const isShown = ({ name, index }: Entry) =>
    name === shelf.shown?.name && index === currentRecord()?.session.gameIndex;
  const showHit = hitStrip((at) => list.open(at));
  const showPosition = positionPanel((position) => change({ position }));
  const list = gameList({
    isShown,
    isEdited: ({ name }) => Boolean(archive.sources.get(name)?.edit),
    isOneOfSeveral: ({ name, index }) => index > 0 || (archive.sources.get(name)?.gameIds.length ?? 0) > 1,
    open: (entry, hit) =>
      attempt(async () => {
        const [source, isStepping] = [archive.sources.get(entry.name), byId("hit").matches(":focus-within")];
        chosen = entry;
        if (source) await shelf.show(source, entry.index, hit.match && hit.path);
        placeAmongHits();
        if (!isStepping) focusGame();
      }),
  });

  /** In the whole library, in its own order, the viewer's arrows do as well. */
  function placeAmongHits(): void {
    const [record, isSearched] = [
      currentRecord(),
      listing.position || listing.sort || FIELDS.some((name) => listing[name]),
    ];
    const game = isSearched && chosen && isShown(chosen) && !record?.memory.isEditing && record?.viewer.game;
    const at = game ? hits.findIndex(({ id }) => id === chosen?.id) : -1;
    showHit(game && at >= 0 ? { at, count: hits.length, match: hits[at]?.match, game } : undefined);
  }

  async function excluded(library: Library, { position }: Listing) {
    const replaced = await replacedGames(archive, library);
    return { replaced, ids: [...replaced.values(), ...(position ? openingTreeIds(archive) : [])] };
  }

  function arrange(): void {
    const isOpen = listing.isOpen && archive.sources.size > 0;
    const showsPosition = isOpen && isPositionShown && listing.position;
    document.body.dataset.view = showsPosition ? "position" : isOpen ? "list" : "game";
    document.body.toggleAttribute("data-has-games", archive.sources.size > 0);
    byId("library-toggle").ariaExpanded = String(isOpen);
    setShown(byId("library"), isOpen);
    setShown(byId("position"), showsPosition);
    setShown(byId("searched"), listing.position);
    setShown(byId("opening-tree"), listing.position);
    setShown(byId("show-position"), !showsPosition);
  }

  async function search(): Promise<void> {
    searching?.abort();
    const [stop, asked] = [new AbortController(), { ...listing }];
    searching = stop;
    if (!listing.isOpen) return;
    list.element.ariaBusy = "true";
    try {
      const library = await archive.current();
      const { replaced, ids } = await excluded(library, asked);
      const [query, total] = [await queryOf(library, asked, ids), library.length - ids.length];
      const found = await withProgress("Searching", stop, (work) => library.search(query, work));
      const placeOf = ({ id }: Hit) => replaced.get(id) ?? id;
      if (replaced.size) found.hits.sort((one, other) => placeOf(one) - placeOf(other));
      const inOrder = await sorted(library, found.hits, asked);
      if (stop.signal.aborted) return;
      hits = inOrder;
      list.show(library, hits, listed === JSON.stringify(asked));
      listed = JSON.stringify(asked);
      showPosition(asked.position, found.continuations);
      const share = hits.length === total ? "" : `${hits.length.toLocaleString("en")} of `;
      setText(byId("found"), share + counted(total, "game"));
      setText(byId("to-hits"), `Show ${counted(hits.length, "game")}`);
    } catch (error) {
      if (searching !== stop) return;
      hits = [];
      list.show(await archive.library, hits, false);
      setText(byId("found"), stop.signal.aborted ? "The search was cancelled." : (error as Error).message);
    } finally {
      if (searching === stop) list.element.ariaBusy = "false";
      for (const id of ["save-hits", "opening-tree", "to-hits"]) setEnabled(byId(id), hits.length);
      placeAmongHits();
    }
  }

  function change(changes: Partial<Listing>): void {
    Object.assign(listing, changes);
    if ("position" in changes) showPosition(listing.position);
    byId("descending").ariaPressed = String(listing.isDescending);
    arrange();
    keep();
    writeAllNow();
    search();
  }

  function showGame(): void {
    isPositionShown = false;
    if (isNarrow() && listing.isOpen) change({ isOpen: false });
    else arrange();
  }

  const onClick = (id: string, action: () => unknown) => {
    byId(id).onclick = () => void (byId(id).ariaDisabled === "true" || attempt(action));
  };
  for (const name of FIELDS) {
    field(name).value = listing[name];
    field(name).oninput = () => {
      setShown(byId("date-form"), byId("filters").querySelector(":invalid"));
      if (field(name).validity.valid) change({ [name]: field(name).value });
    };
  }
  byId<HTMLDetailsElement>("filters").open = Boolean(listing.player || listing.dateFrom || listing.dateTo);
  field("sort").value = listing.sort;
  field("sort").onchange = () => change({ sort: field("sort").value as Listing["sort"] });
  onClick("descending", () => change({ isDescending: !listing.isDescending }));
  onClick("library-toggle", () => change({ isOpen: !listing.isOpen }));
  onClick("search-position", () => {
    const sgf = positionText(shownGame(currentRecord() as OpenRecord));
    showPosition(undefined);
    isPositionShown = true;
    change({ isOpen: true, position: { sgf, swapColors: listing.position?.swapColors ?? true } });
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
    const [library, ids] = [await archive.library, hits.map(({ id }) => id)];
    download(
      `${counted(ids.length, "game").replaceAll(",", "")}.sgf`,
      await withProgress("Writing", new AbortController(), (work) => library.toSGF(ids, work)),
      SGF_TYPE,
    );
  });
  onClick("opening-tree", async () => {
    const library = await archive.current();
    const query = (await queryOf(library, listing, (await excluded(library, listing)).ids)) as Query & {
      pattern: string;
    };
    // Of very many games, the moves that only one played would bury the rest.
    const minGames = hits.length > 200 ? 2 : 1;
    const tree = await withProgress("Merging", new AbortController(), (work) =>
      library.openingTree(query, { ...work, minGames }),
    );
    await shelf.addText("Opening tree", tree, { isOpeningTree: true });
  });
  onClick("close-all", () => shelf.closeAll([...archive.sources.values()]));

  const searchSoon = paced(search, 500);
  archive.addEventListener("change", () => {
    arrange();
    searchSoon();
  });
  shelf.addEventListener("shown", showGame);
  shelf.addEventListener("added", (event) => {
    // One file's games are also reached from its viewer, which has more use for a small screen.
    if (!(event as CustomEvent).detail.isAllShown || matchMedia("(min-width: 1200px)").matches)
      change({ isOpen: true });
  });
  let shownGameKey = "";
  stage.addEventListener("change", () => {
    const key = `${shelf.shown?.id} ${currentRecord()?.session.gameIndex} ${currentRecord()?.memory.isEditing}`;
    if (key === shownGameKey) return;
    list.redraw();
    placeAmongHits();
    shownGameKey = key;
  });
  byId("games").replaceWith(list.element);
  change({ position: listing.position });
}
