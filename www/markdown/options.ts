import type { Theme } from "../core/types.js";

export type PluginOptions = {
  /** Emits `<sgf-viewer>` and `<sgf-diagram>`, which need the script, in place of SVG. */
  live?: boolean;
  /** For blocks that name none: `wood`, `dark` or `print`. */
  theme?: Theme;
  /** What to put before a wiki name to make a link of it. */
  wiki?: string;
};
