// The graph's drawing. It stretches to its box, and its strokes and labels do not.

import type { Plot } from "#wasm/sgf_review.js";
import { type Child, element, svgElement } from "../../ui/dom.js";
import type { Words } from "./words.js";

export function chartParts(plot: Plot, words: Words): Child[] {
  const { width, height, ticks, leadScale } = plot;
  const path = (name: string, d: string) => d && svgElement("path", { class: name, d });
  // A pale edge keeps a stroke clear over black and over white.
  const edged = (name: string, d: string) => [path(`${name} edge`, d), path(name, d)];
  const drawing = svgElement(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": true },
    path("black-ahead", plot.black),
    path("white-ahead", plot.white),
    path("grid", `M0 ${height / 2}H${width}${ticks.map(({ x }) => `M${x} 0V${height}`).join("")}`),
    path("win-rate", plot.winRate),
    ...edged("lead", plot.lead),
    ...edged("mistakes", plot.mistakes),
    ...edged("mistakes big", plot.bigMistakes),
  );
  const label = (name: string, text: string) => element("span", { class: name, "aria-hidden": true }, text);
  const numbers = ticks.map(({ x, moveNumber }) => {
    const number = label("tick", String(moveNumber));
    number.style.left = `${(x / width) * 100}%`;
    number.style.translate = x > width * 0.96 ? "-100%" : "-50%";
    return number;
  });
  const end = plot.lead ? ` +${leadScale}` : "";
  const sides = [label("scale", words.side("B") + end), label("scale low", words.side("W") + end)];
  return [element("div", { class: "plot" }, ...sides, drawing), ...numbers];
}
