// Above a game that a search found: which of the hits it is, how it matched, and the way to the others.

import { pointName } from "../../core/figure.js";
import type { Game } from "../../core/types.js";
import type { Match } from "../../search/types.js";
import { setEnabled, setShown, setText } from "../../ui/dom.js";
import { formatList, formatNumber } from "../exported-page/language.js";
import { byId } from "../exported-page/notices.js";
import { t } from "./language.js";

export type FoundGame = { at: number; count: number; match: Match | undefined; game: Game };

function howMatched({ corners, symmetry, swapped }: Match, game: Game): string {
  const isWhole = corners[1].x - corners[0].x + 1 === game.width && corners[1].y - corners[0].y + 1 === game.height;
  const area = !isWhole && t("libraryInArea", corners.map((corner) => pointName(corner, game)).join(":"));
  const ways = [area, symmetry && t("libraryTurned"), swapped && t("librarySwapped")];
  return formatList(ways.filter((way) => typeof way === "string"));
}

/** Returns the function that shows it, or without a game hides it. */
export function hitStrip(open: (at: number) => void): (found: FoundGame | undefined) => void {
  return (found) => {
    setShown(byId("hit"), found);
    document.body.toggleAttribute("data-on-hit", Boolean(found));
    if (!found) return;
    const { at, count, match, game } = found;
    setText(byId("hit-place"), t("libraryResult", formatNumber(at + 1), formatNumber(count)));
    setText(byId("hit-match"), match ? howMatched(match, game) : "");
    for (const [id, other] of Object.entries({ "previous-hit": at - 1, "next-hit": at + 1 })) {
      const isThere = other >= 0 && other < count;
      setEnabled(byId(id), isThere);
      byId(id).onclick = () => isThere && open(other);
    }
  };
}
