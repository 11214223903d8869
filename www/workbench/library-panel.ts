// Searching the archive: keeps the fields, the list and the position in step with one `Listing`.
import { positionText } from "../editor/model/game.js";
import { gameOf as shownGame } from "../offline/actions.js";
import { attempt, byId, showProgress } from "../offline/notices.js";
import type { OpenRecord } from "../offline/record.js";
import { currentRecord, focusGame, stage } from "../offline/stage.js";
import { setEnabled, setShown, setText } from "../page/dom.js";
import { download, SGF_TYPE } from "../page/download.js";
import type { Hit, Library, Query, Work } from "../search/types.js";
import type { Archive } from "./archive.js";
import { gameList } from "./game-list.js";
import type { Listing } from "./listing.js";
import { paced, writeAllNow } from "./pacing.js";
import { gameOf, positionPanel } from "./position-panel.js";
import type { ArchiveShelf } from "./shelf.js";

const FIELDS = ["text", "player", "dateFrom", "dateTo"] as const;
/** Work that takes longer gets a progress bar, and can be cancelled. */
const PATIENCE_MILLISECONDS = 300;

const field = (name: string) => byId<HTMLInputElement>(`find-${name}`);
const counted = (count: number) => `${count.toLocaleString("en")} ${count === 1 ? "game" : "games"}`;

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

async function queryOf(library: Library, { text, player, dateFrom, dateTo, position }: Listing): Promise<Query> {
  if (!position) return { text, player, dateFrom, dateTo };
  using game = gameOf(position);
  return {
    text,
    player,
    dateFrom,
    dateTo,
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
  const showPosition = positionPanel((position) => change({ position }));
  const list = gameList({
    isShown: ({ name, index }) => name === shelf.shown?.name && index === currentRecord()?.session.gameIndex,
    isOneOfSeveral: ({ name, index }) => index > 0 || (archive.sources.get(name)?.gameIds.length ?? 0) > 1,
    open: ({ name, index }, { match, path }) =>
      attempt(async () => {
        const source = archive.sources.get(name);
        if (source) await shelf.show(source, index, match && path);
        focusGame();
      }),
  });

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
      const query = await queryOf(library, asked);
      const found = await withProgress("Searching", stop, (work) => library.search(query, work));
      const inOrder = await sorted(library, found.hits, asked);
      if (stop.signal.aborted) return;
      hits = inOrder;
      list.show(library, hits, listed === JSON.stringify(asked));
      listed = JSON.stringify(asked);
      showPosition(asked.position, found.continuations);
      setText(
        byId("found"),
        hits.length === library.length
          ? counted(hits.length)
          : `${hits.length.toLocaleString("en")} of ${counted(library.length)}`,
      );
    } catch (error) {
      if (searching !== stop) return;
      hits = [];
      list.show(await archive.library, hits, false);
      setText(byId("found"), stop.signal.aborted ? "The search was cancelled." : (error as Error).message);
    } finally {
      if (searching === stop) list.element.ariaBusy = "false";
      for (const id of ["save-hits", "opening-tree"]) setEnabled(byId(id), hits.length);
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

  const onClick = (id: string, action: () => unknown) => {
    byId(id).onclick = () => void (byId(id).ariaDisabled === "true" || attempt(action));
  };
  for (const name of FIELDS) {
    field(name).value = listing[name];
    field(name).oninput = () => field(name).validity.valid && change({ [name]: field(name).value });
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
  onClick("forget-position", () => {
    change({ position: undefined });
    field("text").focus();
  });
  onClick("save-hits", async () => {
    const [library, ids] = [await archive.library, hits.map(({ id }) => id)];
    download(
      "games.sgf",
      await withProgress("Writing", new AbortController(), (work) => library.toSGF(ids, work)),
      SGF_TYPE,
    );
  });
  onClick("opening-tree", async () => {
    const library = await archive.current();
    const query = (await queryOf(library, listing)) as Query & { pattern: string };
    // Of very many games, the moves that only one played would bury the rest.
    const minGames = hits.length > 200 ? 2 : 1;
    const tree = await withProgress("Merging", new AbortController(), (work) =>
      library.openingTree(query, { ...work, minGames }),
    );
    await shelf.addText("Opening tree", tree);
  });
  onClick("close-all", () => shelf.closeAll([...archive.sources.values()]));

  const searchSoon = paced(search, 500);
  archive.addEventListener("change", () => {
    arrange();
    searchSoon();
  });
  shelf.addEventListener("shown", () => {
    isPositionShown = false;
    if (isNarrow() && listing.isOpen) change({ isOpen: false });
    else arrange();
  });
  shelf.addEventListener("added", (event) => {
    // One file's games are also reached from its viewer, which has more use for a small screen.
    if (!(event as CustomEvent).detail.isAllShown || matchMedia("(min-width: 1200px)").matches)
      change({ isOpen: true });
  });
  let shownGameKey = "";
  stage.addEventListener("change", () => {
    const key = `${shelf.shown?.id} ${currentRecord()?.session.gameIndex}`;
    if (key !== shownGameKey) list.redraw();
    shownGameKey = key;
  });
  byId("games").replaceWith(list.element);
  change({ position: listing.position });
}
