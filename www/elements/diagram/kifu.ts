// A whole game as in a book: figures, their variations and their comments.
import { kifuOf } from "../../core/figure.js";
import type { Game } from "../../core/types.js";
import { element } from "../../ui/dom.js";
import { formattedText } from "../../ui/formatted-text.js";
import type { Session } from "../session.js";
import { boardWords, join, playerName, resultInWords, sideOf } from "../words.js";
import { FigureView } from "./figure-view.js";

function heading({ info }: Game, { translate: t }: Session): HTMLElement {
  const players = (["B", "W"] as const).map(
    (color) => playerName(info, color) && t(`${sideOf(color)}Player`, playerName(info, color)),
  );
  const terms = [info.handicap && t("handicapOf", info.handicap), info.komi && t("komiOf", info.komi)];
  const facts = [
    info.event ?? info.gameName,
    info.date,
    info.place,
    ...terms,
    info.result && resultInWords(info.result, t),
  ];
  return element(
    "div",
    { part: "players" },
    element("b", {}, join(players, " · ")),
    element("p", {}, join(facts, " · ")),
    element("p", {}, ...formattedText(info.gameComment ?? "")),
  );
}

export function layOutKifu(game: Game, session: Session): [HTMLElement, FigureView[]] {
  const { translate: t } = session;
  const setting = session.setting("figures");
  const length = typeof setting === "number" ? Math.min(setting, 1e6) : undefined;
  const variations = session.host.getAttribute("variations") ?? "";
  const { isCut, sheets } = kifuOf(game, session.options, boardWords(t), length, variations);
  const root = element("div", { class: "kifu" }, heading(game, session));
  const views = [] as FigureView[];
  let figures = 0;
  for (const { figure, replaces, range, remarks } of sheets) {
    const view = new FigureView(session);
    const name = replaces ? t("variationAt", replaces) : t("figure", ++figures);
    figure.caption = join([figure.caption || name, !replaces && range && `(${range})`], " ");
    const comments = remarks.map(({ number, text }) =>
      element("p", { dir: "auto" }, number > 0 && element("b", {}, `${number} `), ...formattedText(text)),
    );
    root.append(
      element(
        "div",
        { class: replaces ? "sheet variation" : "sheet" },
        view.root,
        element("div", { part: "comment" }, ...comments),
      ),
    );
    view.show(figure);
    views.push(view);
  }
  if (isCut) root.append(element("p", {}, t("cut")));
  return [root, views];
}
