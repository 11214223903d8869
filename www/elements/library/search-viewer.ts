import { sessions } from "../define.js";
import { searchFigure } from "../search-from.js";
import type { SgfViewerElement } from "../types.js";

/** Searches for what a viewer or an editor shows. A result's outlined area stays the area. */
export function searchViewer(viewer: SgfViewerElement, library: Element): void {
  const figure = sessions.get(viewer)?.boards[0]?.figure;
  const { game } = viewer;
  if (!figure || !game) return;
  const area = viewer.shapes.find((shape) => shape.type === "area");
  const outlined = area &&
    "from" in area && { left: area.from.x, top: area.from.y, right: area.to.x, bottom: area.to.y };
  searchFigure({ ...figure, region: outlined || figure.region }, game.position.toPlay, library);
}
