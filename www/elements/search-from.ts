// “Search this position”: sends what a viewer or a diagram shows to a library.
import { cell as Cell } from "#wasm/constants.js";
import type { Figure } from "#wasm/sgf_viewer.js";
import type { Color } from "../core/types.js";
import type { SgfLibraryElement } from "./library/types.js";

export type SearchedFigure = Pick<Figure, "width" | "height" | "region" | "cells">;

/** A figure's crop is the area, and a point that it leaves out matches anything. */
export function searchFigure({ width, height, region, cells }: SearchedFigure, toPlay: Color, library: Element): void {
  const { left, top, right, bottom } = region;
  const stones = Array.from(cells, (cell, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const isHole = !(cell & Cell.VISIBLE) && x >= left && x <= right && y >= top && y <= bottom;
    return isHole ? -1 : cell & Cell.STONE;
  });
  (library as SgfLibraryElement).searchPosition({ width, height, stones, toPlay }, [
    { x: left, y: top },
    { x: right, y: bottom },
  ]);
}

/** For the `library` attribute. The library may not have been loaded yet. */
export async function sendToLibrary(host: HTMLElement, figure: Figure, toPlay: Color): Promise<void> {
  const id = host.getAttribute("library")?.replace(/^#/, "") ?? "";
  const library = (host.getRootNode() as Document).getElementById(id) ?? document.getElementById(id);
  if (library?.localName !== "sgf-library")
    return console.warn(`<${host.localName}>: the page has no <sgf-library id="${id}">.`, host);
  const here = { left: scrollX, top: scrollY, behavior: "instant" } as const;
  // The loader fetches a library when it is near.
  library.scrollIntoView();
  await customElements.whenDefined("sgf-library");
  // Back returns to where the page was when the search entered its history.
  scrollTo(here);
  searchFigure(figure, toPlay, library);
  library.scrollIntoView();
}
