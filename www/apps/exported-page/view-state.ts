import type { Study } from "./page-format.js";

/** Where the reader is in a file, and in which mode. It holds none of their work, so any tab may write over it. */
export type ViewState = Study & {
  game?: number;
  /** The path last shown, by game. */
  places?: Record<number, string>;
  /** Where guessing began. */
  start?: string | undefined;
  isEditing?: boolean;
};
