// Above a game from the list: which of the results it is, how it matched, and the way to the others.
import type { Match } from "../../search/types.js";
import { pointName } from "../../ui/board/coordinates.js";
import { toScreen } from "../../ui/board/orientation.js";
import { element, setEnabled, setShown, setText } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import type { SgfViewerElement } from "../types.js";
import { join } from "../words.js";
import type { Context } from "./context.js";
import { isSame, wholeBoard } from "./state.js";

export type ShownHit = { at: number; count: number; match: Match | undefined; viewer: SgfViewerElement };

/** The `orientation` that turns a game back to the way that the pattern lies. */
export function orientationFor(symmetry: number): string {
  const step = { x: 1, y: 2 };
  const { x, y } = symmetry & 4 ? { x: step.y, y: step.x } : step;
  const wanted = { x: symmetry & 1 ? -x : x, y: symmetry & 2 ? -y : y };
  const all = [false, true].flatMap((isMirrored) => [0, 1, 2, 3].map((turns) => ({ turns, isMirrored })));
  const found = all.find((orientation) => isSame(toScreen(orientation, step), wanted));
  return `${(found?.turns ?? 0) * 90}${found?.isMirrored ? " mirrored" : ""}`;
}

export function hitStrip(context: Context, open: (at: number) => void) {
  const { labels } = context;
  let shown: ShownHit | undefined;
  const step = (by: number) => () => shown && open(shown.at + by);
  const previous = labels.iconButton(ICONS.previous, "libraryPreviousResult", step(-1));
  const next = labels.iconButton(ICONS.next, "libraryNextResult", step(1));
  const place = element("b");
  const how = element("small");
  // The board's outline shows it to those who can see.
  const where = element("span", { class: "unseen" });
  const strip = element("div", { part: "result", role: "group", hidden: "" });
  strip.append(previous, element("p", { role: "status" }, place, " ", where, " ", how), next);
  labels.bind(strip, "libraryResults", "aria-label");

  function areaOf({ match, viewer: { game } }: ShownHit) {
    return match && game && !isSame(match.corners, wholeBoard(game)) ? match.corners : undefined;
  }

  /** The reader may turn the board further, so this is done only when the hit is another. */
  function mark(hit: ShownHit | undefined): void {
    if (hit?.viewer === shown?.viewer && isSame(hit?.match, shown?.match)) return;
    if (shown) Object.assign(shown.viewer, { orientation: null, shapes: [] });
    if (!hit?.match) return;
    const [from, to] = areaOf(hit) ?? [];
    hit.viewer.orientation = orientationFor(hit.match.symmetry);
    hit.viewer.shapes = from && to ? [{ type: "area", from, to }] : [];
  }

  return {
    element: strip,
    show(hit: ShownHit | undefined): void {
      const { t, number, host } = context;
      mark(hit);
      shown = hit;
      setShown(strip, hit);
      host.toggleAttribute("data-on-result", Boolean(hit));
      if (!hit) return;
      const { at, count, match, viewer } = hit;
      const style = host.getAttribute("coordinate-style") ?? "letters";
      const area = areaOf(hit)?.map((corner) => pointName(corner, viewer.game?.height ?? 0, style));
      setText(place, t("libraryResult", number(at + 1), number(count)));
      setText(where, area ? t("libraryInArea", area.join(":")) : "");
      setText(how, join([match?.symmetry && t("libraryTurned"), match?.swapped && t("librarySwapped")], " · "));
      setEnabled(previous, at > 0);
      setEnabled(next, at < count - 1);
    },
  };
}
