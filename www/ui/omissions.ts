// Tells the user what `$$` text leaves out of a figure.
import { diagramOmissions } from "../core/still.js";
import type { FigureOptions, Game } from "../core/types.js";
import type { Translate } from "./languages/index.js";

const KEYS = {
  labels: "omittedLabels",
  marks: "omittedMarks",
  territory: "omittedTerritory",
  dimming: "omittedDimming",
} as const;

/** Empty if the text holds everything. */
export function omissionNotice(game: Game, options: FigureOptions, t: Translate): string {
  const parts = diagramOmissions(game, options).map(({ kind, points }) => `${t(KEYS[kind])} (${points.join(", ")})`);
  return parts.length ? t("omitted", parts.join(", ")) : "";
}
