import type { Point } from "../../core/types.js";
import type { SortColumn } from "../../search/types.js";

/** Which games the list shows, and how. */
export type ListSettings = {
  isOpen: boolean;
  text: string;
  player: string;
  dateFrom: string;
  dateTo: string;
  /** Blank for the order in which they were added. */
  sort: SortColumn | "";
  isDescending: boolean;
  /** The position that is searched for: a game that sets it up, and the corners of the part that counts. */
  position?: { sgf: string; corners?: [Point, Point] | undefined; swapColors: boolean } | undefined;
};

export const DEFAULT_LIST_SETTINGS: ListSettings = {
  isOpen: false,
  text: "",
  player: "",
  dateFrom: "",
  dateTo: "",
  sort: "",
  isDescending: false,
};
