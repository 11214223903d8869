// Reads what version 1 of the store holds. It listed files in their parcels, and kept edits as whole texts, tried moves
// and charsets among the memories, and edited games of large collections as files of their own.
import { gameToSGF } from "../../core/collection.js";
import { samePoint } from "../../core/figure.js";
import { parse, parseSync } from "../../core/parse.js";
import { type Changes, type GameChanges, type TriedMove, withGames } from "../exported-page/changes.js";
import type { Memory } from "../exported-page/memory.js";
import { newFile } from "../exported-page/record.js";
import type { ArchiveFile } from "./archive.js";
import { allOf, blobOf } from "./blob-slice.js";
import { parcelOf, readAll, type Store } from "./store.js";

type OldParcel = { bytes: Blob; files?: { id: string; name: string; size: number; isText?: boolean }[] };

type OldMemory = Memory & {
  tried?: (TriedMove & { game: number })[];
  encoding?: string;
  gameEncodings?: Record<number, string>;
  copyOf?: { id: string; game: number };
  isOpeningTree?: boolean;
};

async function changesOf({ content, memory }: ArchiveFile, edit: string | undefined): Promise<Changes> {
  const { encoding, gameEncodings = {}, tried = [], copyOf } = memory as OldMemory;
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
function fold(copy: ArchiveFile, original: ArchiveFile, key: number): boolean {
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
 * The files that are not among the `upgraded` ones yet, for the archive to store. Nothing old is deleted before
 * `cleanUp`, which is for when it has.
 */
export async function readOldFiles(store: Store, upgraded: ArchiveFile[]) {
  const parcels: Map<string, OldParcel> = await readAll(store, "parcels");
  const edits = await readAll(store, "edits");
  const memories: Map<string, OldMemory> = await readAll(store, "memories");
  const done = new Set(upgraded.map(parcelOf));
  const files = new Map<string, ArchiveFile>();

  async function add(file: ArchiveFile, oldId: string): Promise<void> {
    const edit = edits.get(oldId);
    const memory = memories.get(oldId) ?? {};
    edits.delete(oldId);
    if (done.has(parcelOf(file))) return;
    Object.assign(file, { memory, isOpeningTree: memory.isOpeningTree });
    file.isSaved = edit?.isSaved ? !memory.tried?.length : undefined;
    file.changes = await changesOf(file, edit?.sgf);
    files.set(file.id, file);
  }

  for (const { bytes, files: listed = [] } of parcels.values()) {
    let start = 0;
    for (const { id, name, size, isText } of listed) {
      await add({ ...newFile(name), id, isText, content: { whole: bytes, start, size } }, id);
      start += size;
    }
  }
  // These were edited in one tab after another had closed their files.
  for (const [id, { sgf }] of edits) {
    const content = allOf(new Blob([sgf]));
    await add({ ...newFile("Recovered.sgf"), id: `${id.replace("/", "-")}/0`, isText: true, content }, id);
  }

  const folded: ArchiveFile[] = [];
  let shown = await store.get("page", "shown");
  for (const copy of files.values()) {
    const { copyOf, places, isEditing } = copy.memory as OldMemory;
    const original = copyOf && files.get(copyOf.id);
    if (!original || !fold(copy, original, copyOf.game)) continue;
    files.delete(copy.id);
    folded.push(copy);
    original.memory.places = { ...original.memory.places, [copyOf.game]: places?.[0] ?? "0" };
    if (shown !== copy.id) continue;
    shown = original.id;
    Object.assign(original.memory, { game: copyOf.game, isEditing });
  }

  async function cleanUp(): Promise<void> {
    await Promise.all(
      folded.flatMap((copy) => [store.delete("parcels", parcelOf(copy)), store.delete("memories", copy.id)]),
    );
    await store.clear("edits");
  }
  return { files: [...files.values()], shown, cleanUp };
}
