// Reads what version 1 of the store holds. It listed files in their batches, and kept edits as whole texts, tried moves
// and charsets among the view states, and edited games of large collections as files of their own.

import { gameToSGF } from "../../core/collection.js";
import { samePoint } from "../../core/figure.js";
import { parse, parseSync } from "../../core/parse.js";
import { type Changes, type GameChanges, type TriedMove, withGames } from "../exported-page/changes.js";
import { newFile } from "../exported-page/record.js";
import type { ViewState } from "../exported-page/view-state.js";
import { allOf, blobOf } from "./blob-slice.js";
import { t } from "./language.js";
import type { StoredFile } from "./storage.js";
import { batchOf, readAll, type Store } from "./store.js";

type OldBatch = { bytes: Blob; files?: { id: string; name: string; size: number; isText?: boolean }[] };

type OldViewState = ViewState & {
  tried?: (TriedMove & { game: number })[];
  encoding?: string;
  gameEncodings?: Record<number, string>;
  copyOf?: { id: string; game: number };
  isOpeningTree?: boolean;
};

async function changesOf({ content, viewState }: StoredFile, edit: string | undefined): Promise<Changes> {
  const { encoding, gameEncodings = {}, tried = [], copyOf } = viewState as OldViewState;
  const text = edit ?? (copyOf && (await blobOf(content).text()));
  const games: Record<number, GameChanges> = {};
  let order: number[] | undefined;
  if (text) {
    using edited = parseSync(text);
    order = Array.from({ length: edited.length }, (_, key) => key);
    for (const key of order) games[key] = { sgf: gameToSGF(edited, key) };
  } else {
    for (const [key, label] of Object.entries(gameEncodings)) {
      using other = await parse(blobOf(content), { encoding: label });
      games[Number(key)] = { sgf: gameToSGF(other, Number(key)), encoding: label };
    }
  }
  for (const { game, path, point } of tried)
    games[game] = { ...games[game], tried: [...(games[game]?.tried ?? []), { path, point }] };
  return { encoding, order, games };
}

/** Puts a copy in its game's place, unless one of the two has work that would then be lost. */
function fold(copy: StoredFile, original: StoredFile, key: number): boolean {
  const copied = copy.changes.games?.[0];
  const own = original.changes.games?.[key];
  if (!copied?.sgf || copy.changes.order?.length !== 1 || original.changes.order) return false;
  using collection = parseSync(copied.sgf);
  using game = collection.game();
  if (own?.sgf && !own.encoding) return false;
  if (own?.tried?.some(({ path, point }) => !game.goTo(path) || !samePoint(game.node.move?.point, point))) return false;
  original.changes = withGames(original.changes, { [key]: copied });
  return true;
}

/**
 * The files that are not among the `upgraded` ones yet, for the storage to store. Nothing old is deleted before
 * `cleanUp`, which is for when it has.
 */
export async function readOldFiles(store: Store, upgraded: StoredFile[]) {
  const batches: Map<string, OldBatch> = await readAll(store, "parcels");
  const edits = await readAll(store, "edits");
  const viewStates: Map<string, OldViewState> = await readAll(store, "memories");
  const done = new Set(upgraded.map(batchOf));
  const files = new Map<string, StoredFile>();

  async function add(file: StoredFile, oldId: string): Promise<void> {
    const edit = edits.get(oldId);
    const viewState = viewStates.get(oldId) ?? {};
    edits.delete(oldId);
    if (done.has(batchOf(file))) return;
    Object.assign(file, { viewState, isOpeningTree: viewState.isOpeningTree });
    file.isSaved = edit?.isSaved ? !viewState.tried?.length : undefined;
    file.changes = await changesOf(file, edit?.sgf);
    files.set(file.id, file);
  }

  for (const { bytes, files: listed = [] } of batches.values()) {
    let start = 0;
    for (const { id, name, size, isText } of listed) {
      await add({ ...newFile(name), id, isText, content: { whole: bytes, start, size } }, id);
      start += size;
    }
  }
  // These were edited in one tab after another had closed their files.
  for (const [id, { sgf }] of edits) {
    const content = allOf(new Blob([sgf]));
    await add(
      { ...newFile(`${t("offlineRecovered")}.sgf`), id: `${id.replace("/", "-")}/0`, isText: true, content },
      id,
    );
  }

  const folded: StoredFile[] = [];
  let shown = await store.get("page", "shown");
  for (const copy of files.values()) {
    const { copyOf, places, isEditing } = copy.viewState as OldViewState;
    const original = copyOf && files.get(copyOf.id);
    if (!original || !fold(copy, original, copyOf.game)) continue;
    files.delete(copy.id);
    folded.push(copy);
    original.viewState.places = { ...original.viewState.places, [copyOf.game]: places?.[0] ?? "0" };
    if (shown !== copy.id) continue;
    shown = original.id;
    Object.assign(original.viewState, { game: copyOf.game, isEditing });
  }

  async function cleanUp(): Promise<void> {
    await Promise.all(
      folded.flatMap((copy) => [store.delete("parcels", batchOf(copy)), store.delete("memories", copy.id)]),
    );
    await store.clear("edits");
  }
  return { files: [...files.values()], shown, cleanUp };
}
