import { svgElement } from "./dom.js";

/** Strokes in a square of 24. */
export const ICONS = {
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M17 6v12M7 6l6 6-6 6",
  previousLandmark: "M18 8l-4 4 4 4M7 11a1 1 0 1 0 .1 0",
  nextLandmark: "M6 8l4 4-4 4M17 11a1 1 0 1 0 .1 0",
  autoplay: "M8 5v14l11-7z",
  pause: "M9 6v12M15 6v12",
  menu: "M5 12h.5M11.7 12h.5M18.5 12h.5",
  details: "M12 3a9 9 0 1 0 .1 0M12 11v5M12 8v.1",
  download: "M12 5v10M8 11l4 4 4-4M6 19h12",
  search: "M10.5 4a6.5 6.5 0 1 0 .1 0M15.5 15.5L20 20",
  close: "M6 6l12 12M18 6L6 18",
};

export function icon(outline: string): SVGElement {
  return svgElement("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svgElement("path", { d: outline }));
}
