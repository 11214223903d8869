import type { SgfError } from "../core/error.js";
import type { Theme } from "../core/types.js";

/** A word on a fence's line that was not heeded, or a repair to its record. The block is drawn all the same. */
export type FenceWarning = {
  /** Begins with the line's number. */
  message: string;
  /** The line of the opening backticks in the document, from 1. */
  line: number;
};

export type PluginOptions = {
  /** Emits `<sgf-viewer>` and `<sgf-diagram>`, which need the script, in place of SVG. */
  live?: boolean;
  /** For blocks that name none: `wood`, `dark` or `print`. */
  theme?: Theme;
  /** What to put before a wiki name to make a link of it. */
  wiki?: string;
  /** For blocks that name none: the language of a picture's words, or of a live element. */
  lang?: string;
  /** The folder that `src=` may not leave, and where it is looked for if it is not beside the Markdown file. */
  root?: string;
  /** Told of a misspelt attribute, one that cannot apply, or a repair. `file` is the Markdown file, if the host tells it. */
  onWarning?: (warning: FenceWarning, file: string | undefined) => void;
  /** Told of each bad block, which stays in the page as code. Throw to stop the build. */
  onError?: (error: SgfError, file: string | undefined) => void;
};
