// The export dialog's messages, beside the viewer's.
import type { Translate as TranslateWith } from "../languages/index.js";

export type ExportMessages = typeof en;
export type Translate = TranslateWith<keyof ExportMessages>;

export const en = {
  format: "Format",
  diagram: "$$ diagram",
  numberMoves: "Number the moves",
  fromMove: "From move",
  toMove: "To move",
  cropToStones: "Only the part in use",
  coordinates: "Coordinates",
  preview: "Preview",
  copyText: "Copy",
  thisPosition: "This position",
  runOfMoves: "A run of moves",
  pixels: "Width in pixels",
  numberNone: "None",
  numberLast: "Last move",
  numberAll: "All moves",
  numberVariation: "Variation",
  numberRange: "A range",
  speed: "Speed",
  slowest: "Slowest",
  slow: "Slow",
  normalSpeed: "Normal",
  fast: "Fast",
  fastest: "Fastest",
  drawing: "Drawing…",
  cancel: "Cancel",
};
