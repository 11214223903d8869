// The open files, as the games of the page's <sgf-library>.
import type { Contents, GameSource } from "../../elements/library/source.js";
import type { GameKey } from "../../elements/library/state.js";
import { gameAt, isEdited } from "../exported-page/changes.js";
import { currentRecord } from "../exported-page/current-record.js";
import type { GameIndex, IndexedGames } from "./game-index.js";
import { t } from "./language.js";
import type { FileStorage } from "./storage.js";
import type { StoredWorkspace } from "./workspace.js";

function contentsOf({ library, places, outdated }: IndexedGames, games: GameIndex): Contents {
  const idsWhere = (isWanted: (place: NonNullable<ReturnType<typeof places.get>>) => unknown) => {
    const ids: number[] = [];
    for (const [id, place] of places) if (isWanted(place)) ids.push(id);
    return ids;
  };
  return {
    library,
    // An opening tree is made of the library's own games, which must not count twice.
    excluded: (isByPosition) => (isByPosition ? outdated.concat(idsWhere(({ file }) => file.isOpeningTree)) : outdated),
    rankOf: (id) => places.get(id)?.rank ?? 0,
    idOf: (key) => idsWhere(({ file, index }) => index === key.index && file.name === key.name)[0],
    describe({ id }) {
      const place = places.get(id);
      if (!place) return undefined;
      const { file, index } = place;
      const game = gameAt(file.changes, index);
      return {
        key: { name: file.name, index },
        file: index > 0 || games.countOf(file) > 1 ? `${file.name} #${index + 1}` : file.name,
        notes: [isEdited(game) ? t("offlineEdited") : "", game.tried ? t("offlineTriedMoves") : ""],
      };
    },
  };
}

export function storedGames(storage: FileStorage, games: GameIndex, workspace: StoredWorkspace): GameSource {
  return {
    withContents: (use) => games.withCurrent((current) => use(contentsOf(current, games))),

    async show({ name, index }: GameKey, path) {
      const file = storage.files.find((file) => file.name === name);
      if (file) await workspace.show(file, index, path);
    },

    get shown() {
      const record = currentRecord();
      if (!record) return undefined;
      const { file, index } = record.place;
      const isRead = !record.viewState.isEditing && !record.viewState.mode;
      return { key: { name: file.name, index }, viewer: isRead ? record.viewer : undefined };
    },

    addOpeningTree: (sgf) => workspace.addText(t("libraryOpeningTree"), sgf, undefined, "opening-tree"),
  };
}
