// The library's state, as the store keeps it. This is a stored format.
import { parse } from "../../core/parse.js";
import { BLANK_STATE, type Corners, type LibraryState, queryPosition } from "../../elements/library/state.js";

/** Version 1 of the store has a game that sets the position up. */
type OldPosition = { sgf: string; corners?: Corners; swapColors: boolean };

export type Listing = Partial<Omit<LibraryState, "position">> & {
  isOpen: boolean;
  position?: LibraryState["position"] | OldPosition;
};

export async function readListing(stored: Listing | undefined): Promise<{ isOpen: boolean; state: LibraryState }> {
  const { isOpen = false, position, ...rest } = stored ?? {};
  if (!position || !("sgf" in position)) return { isOpen, state: { ...BLANK_STATE, ...rest, position } };
  using collection = await parse(position.sgf);
  using game = collection.game();
  const { stones, toPlay } = game.position;
  const converted = queryPosition({ width: game.width, height: game.height, stones }, position.corners, toPlay);
  return { isOpen, state: { ...BLANK_STATE, ...rest, position: converted, swapColors: position.swapColors } };
}
