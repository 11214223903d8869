// The numbers at the cursor, and what its move cost.

import type { Step } from "#wasm/sgf_review.js";
import { join } from "../../elements/words.js";
import { element, setAttribute, setShown, setText } from "../../ui/dom.js";
import type { Context, LinePosition } from "./context.js";
import type { Offer, Previewer } from "./previewer.js";

/** The chart says all this to a screen reader. */
export function valueRow({ words }: Context) {
  const black = element("b");
  const white = element("b");
  const share = element("i");
  const lead = element("b", { class: "leader" });
  const dot = (side: string) => element("span", { class: "dot", "data-side": side });
  const bar = element("span", { class: "bar" }, share);
  const rates = element("span", { class: "rates" }, dot("B"), black, bar, white, dot("W"));
  const row = element("div", { class: "values", "aria-hidden": true }, rates, lead);
  return {
    row,
    update({ line: { plot } }: LinePosition, step: Step | undefined) {
      const { blackWinRate, blackLead } = step ?? {};
      // Rounded first, so that the two sides add up to 100%.
      const rate = blackWinRate && Math.round(blackWinRate * 1000) / 1000;
      setShown(rates, plot.winRate);
      setShown(lead, plot.lead);
      setText(black, rate === undefined ? "–" : words.percent(rate));
      setText(white, rate === undefined ? "–" : words.percent(1 - rate));
      setText(lead, blackLead === undefined ? "–" : words.lead(blackLead));
      setAttribute(bar, "data-known", rate !== undefined);
      share.style.scale = `${rate ?? 0} 1`;
    },
  };
}

export function verdictRow({ words }: Context, previewer: Previewer, keepFocus: () => void) {
  const grade = element("span", { class: "grade" });
  const amounts = element("small");
  const better = element("button", { type: "button", class: "better" });
  const row = element("div", { class: "verdict" }, grade, amounts, better);
  let offer: Offer | undefined;
  previewer.follow(better, () => offer);
  return {
    row,
    update({ byDepth, depth }: LinePosition, step: Step | undefined) {
      const loss = step?.loss;
      const candidate = step?.better;
      const isRated = step?.blackWinRate !== undefined || step?.blackLead !== undefined;
      setShown(grade, loss);
      if (loss) setAttribute(grade, "data-grade", loss.grade);
      if (loss) setText(grade, words.grade(loss));
      setText(amounts, loss ? join(words.amounts(loss), " · ") : isRated ? "" : words.t("reviewNoValue"));
      if (offer && !candidate && better.matches(":focus")) keepFocus();
      offer = candidate && { path: byDepth.get(depth - 1)?.path ?? "", candidate, replaces: step, button: better };
      setShown(better, candidate);
      if (candidate) setText(better, words.better(candidate.move));
    },
  };
}
