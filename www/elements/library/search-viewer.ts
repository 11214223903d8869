import type { Figure, Rect } from "#wasm/sgf_viewer.js";
import type { Point } from "../../core/types.js";
import { type Orientation, toScreen } from "../../ui/board/orientation.js";
import { sessions } from "../define.js";
import { type SearchedFigure, searchFigure } from "../search-from.js";
import type { SgfViewerElement } from "../types.js";
import { type Corners, ordered } from "./state.js";

const rectOf = ([from, to]: Corners): Rect => ({ left: from.x, top: from.y, right: to.x, bottom: to.y });

/** As it lies on the screen. */
function turned(figure: Figure, { left, top, right, bottom }: Rect, orientation: Orientation): SearchedFigure {
  const far = toScreen(orientation, { x: figure.width - 1, y: figure.height - 1 });
  const width = Math.abs(far.x) + 1;
  const height = Math.abs(far.y) + 1;
  const place = (point: Point): Point => {
    const { x, y } = toScreen(orientation, point);
    return { x: x - Math.min(far.x, 0), y: y - Math.min(far.y, 0) };
  };
  const cells = new Uint32Array(width * height);
  for (const [at, cell] of figure.cells.entries()) {
    const { x, y } = place({ x: at % figure.width, y: Math.floor(at / figure.width) });
    cells[y * width + x] = cell;
  }
  const region = rectOf(ordered([place({ x: left, y: top }), place({ x: right, y: bottom })]));
  return { width, height, cells, region };
}

/** Searches for what a viewer or an editor shows. A result stays turned, and its outlined area stays the area. */
export function searchViewer(viewer: SgfViewerElement, library: Element): void {
  const board = sessions.get(viewer)?.boards[0];
  const { game } = viewer;
  if (!board?.figure || !game) return;
  const area = viewer.shapes.find((shape) => shape.type === "area");
  const region = area && "from" in area ? rectOf([area.from, area.to]) : board.figure.region;
  searchFigure(turned(board.figure, region, board.presentation), game.position.toPlay, library);
}
