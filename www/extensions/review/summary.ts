// How each side played: a table, and the worst moves.

import type { Line, Loss, Report, Step } from "#wasm/sgf_review.js";
import type { Color, GameInfo } from "../../core/types.js";
import { join } from "../../elements/words.js";
import { type Child, element } from "../../ui/dom.js";
import { GRADES, tenths, type Words } from "./words.js";

const SIDES = ["B", "W"] as const;

export function gradeBadge(loss: Pick<Loss, "grade">, words: Words): HTMLElement {
  return element("span", { class: "grade", "data-grade": loss.grade }, words.grade(loss));
}

export function hasLosses({ steps }: Line): boolean {
  return steps.some(({ loss }) => loss);
}

function table(line: Line, words: Words, name: (side: Color) => Child[]): HTMLElement {
  const row = (heading: Child, cell: (report: Report) => string | number) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, heading),
      ...SIDES.map((side) => element("td", {}, String(cell(line[side])))),
    );
  const mean = ({ points, winRate }: Report) =>
    join(
      [
        points !== undefined && words.t("reviewPoints", tenths(points)),
        winRate !== undefined && words.percent(winRate),
      ],
      "\n",
    );
  return element(
    "table",
    {},
    element("tr", {}, element("td"), ...SIDES.map((side) => element("th", { scope: "col" }, ...name(side)))),
    row(words.t("reviewRated"), ({ grades }) => grades.reduce((sum, count) => sum + count)),
    row(words.t("reviewMeanLoss"), (report) => mean(report) || "–"),
    ...GRADES.map((_, grade) => row(gradeBadge({ grade }, words), ({ grades }) => grades[grade] ?? 0)),
  );
}

/** With `goTo`, each of the worst moves is a button. */
export function summary(line: Line, info: GameInfo, words: Words, goTo?: (step: Step) => void): HTMLElement {
  const name = (side: Color) => [
    element("span", { class: "dot", "data-side": side, role: "img", "aria-label": words.side(side) }),
    element("bdi", {}, (side === "B" ? info.blackName : info.whiteName) || words.side(side)),
  ];
  const entry = (depth: number) => {
    const step = line.steps.find((step) => step.depth === depth) as Step & { loss: Loss };
    const better = step.better && words.better(step.better.move);
    const details = element("small", {}, join([...words.amounts(step.loss), better], " · "));
    const content = [element("b", {}, words.move(step)), " ", gradeBadge(step.loss, words), " ", details];
    if (!goTo) return element("li", {}, ...content);
    const choice = element("button", { type: "button" }, ...content);
    choice.onclick = () => goTo(step);
    return element("li", {}, choice);
  };
  const lists = SIDES.filter((side) => line[side].worst.length).map((side) =>
    element(
      "ol",
      { "aria-label": words.t(side === "B" ? "reviewBlackWorst" : "reviewWhiteWorst") },
      ...line[side].worst.map(entry),
    ),
  );
  const worst =
    lists.length > 0 && element("div", { class: "worst" }, element("h3", {}, words.t("reviewWorst")), ...lists);
  const sources = line.sources.map((source) => element("p", { class: "source" }, words.t("reviewSource", ...source)));
  return element("div", { class: "report" }, table(line, words, name), worst, ...sources);
}
