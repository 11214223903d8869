// Adds the graph and the summary to a game's printed figures, and has them laid out without the engine's text.
import type { Game } from "../../core/types.js";
import type { Session } from "../../elements/session.js";
import { element } from "../../ui/dom.js";
import { chartParts } from "./chart.js";
import { withRecord } from "./record.js";
import { adoptStyles } from "./sheet.js";
import { hasLosses, summary } from "./summary.js";
import { Words } from "./words.js";

/** `layOut` replaces the figures with those of another record. An engine's text must not count as a comment in them. */
export function addToKifu(figures: Node, game: Game, session: Session, layOut: (sgf: string) => void): void {
  const shadow = figures.parentNode;
  // The figures may have been replaced while this was on its way.
  if (!shadow) return;
  withRecord(game.toSGF(), (record) => {
    const without = (analysis: boolean) => record.stripped({ analysis, chat: false }, []);
    if (without(true) !== without(false)) layOut(without(true));
    const line = record.line("0");
    const words = new Words(session, record);
    if (!line.steps.length) return;
    const title = words.t("reviewGraph");
    const last = line.steps.findLast((step) => (step.blackWinRate ?? step.blackLead) !== undefined);
    const label = `${title}. ${words.t("reviewMove", last?.moveNumber ?? 0)}: ${words.value(last)}`;
    const chart = element("div", { class: "chart", role: "img", "aria-label": label }, ...chartParts(line.plot, words));
    const report = hasLosses(line) && summary(line, game.info, words);
    adoptStyles(session.host);
    const heading = [element("b", {}, title), element("small", {}, words.t("reviewKey"))];
    shadow
      .querySelector(".kifu")
      ?.append(element("div", { part: "graph", class: "printed" }, ...heading, chart, report));
  });
}
