// Adds the graph and the summary to a game's printed figures, and takes the engine's text out of their comments.
import type { Game } from "../core/types.js";
import type { Session } from "../elements/session.js";
import { element } from "../page/dom.js";
import { chartParts } from "./chart.js";
import { withRecord } from "./record.js";
import { adoptStyles } from "./sheet.js";
import { hasLosses, summary } from "./summary.js";
import { Words } from "./words.js";

export function addToKifu(root: HTMLElement, game: Game, session: Session): void {
  // The figures may have been replaced while this was on its way.
  if (session.game !== game) return;
  withRecord(game.toSGF(), (record) => {
    for (const remark of root.querySelectorAll("[part=comment] > p")) {
      const text = remark.lastChild as Text;
      text.data = record.fold(text.data).kept;
      if (!text.data) remark.remove();
    }
    const [line, words] = [record.line("0"), new Words(session, record)];
    if (!line.steps.length) return;
    const title = words.say("reviewGraph");
    const last = line.steps.findLast((step) => (step.blackWinRate ?? step.blackLead) !== undefined);
    const label = `${title}. ${words.say("reviewMove", last?.moveNumber ?? 0)}: ${words.value(last)}`;
    const chart = element("div", { class: "chart", role: "img", "aria-label": label }, ...chartParts(line.plot, words));
    const report = hasLosses(line) && summary(line, game.info, words);
    adoptStyles(session.host);
    const heading = [element("b", {}, title), element("small", {}, words.say("reviewKey"))];
    root.append(element("div", { part: "graph", class: "printed" }, ...heading, chart, report));
  });
}
