// Adds the graph and the summary to a game's printed figures, and has them laid out without the engine's text.
import { withReview } from "../../core/open-review.js";
import { parseSync } from "../../core/parse.js";
import type { Figures } from "../../elements/extension.js";
import { element } from "../../ui/dom.js";
import { addMessages } from "../../ui/languages/index.js";
import { adoptStyles } from "../../ui/styles.js";
import { chartParts } from "./chart.js";
import { en } from "./messages.js";
import styles from "./style.css";
import { hasLosses, summary } from "./summary.js";
import { Words } from "./words.js";

export function addToKifu({ session, game, root, replace }: Figures): void {
  // The figures may have been replaced while this was on its way.
  if (!root.parentNode) return;
  addMessages({ en });
  withReview(game, (record) => {
    const plain = record.stripped({ analysis: true, chat: false });
    // An engine's text must not count as a comment in the figures.
    const kifu = plain === game.toSGF() ? root : replace(parseSync(plain).game());
    const line = record.line("0");
    const words = new Words(session);
    if (!line.steps.length) return;
    const title = words.t("reviewGraph");
    const last = line.steps.findLast((step) => (step.blackWinRate ?? step.blackLead) !== undefined);
    const label = `${title}. ${words.t("reviewAfterMove", last?.moveNumber ?? 0, words.value(last))}`;
    const chart = element("div", { class: "chart", role: "img", "aria-label": label }, ...chartParts(line.plot, words));
    const report = hasLosses(line) && summary(line, game.info, words);
    adoptStyles(session.host, styles);
    const heading = [element("b", {}, title), element("small", {}, words.t("reviewKey"))];
    kifu.append(element("div", { part: "graph", class: "printed" }, ...heading, chart, report));
  });
}
