// A whole game as in a book: figures, their variations and their comments.
import { toFigure } from "../core/figure.js";
import { withOptions } from "../core/game.js";
import type { Game } from "../core/types.js";
import type { Session } from "../elements/session.js";
import { colorName, join, playerName, resultInWords } from "../elements/words.js";
import { element } from "../page/dom.js";
import { FigureView } from "./figure-view.js";

const MOVES_A_FIGURE = 50;

type Sheet = { replaces: number; first: number; last: number; remarks: { number: number; text: string }[] };

function heading({ info }: Game, { translate: t }: Session): HTMLElement {
  const players = (["B", "W"] as const).map(
    (color) => playerName(info, color) && `${colorName(color, t)}: ${playerName(info, color)}`,
  );
  const terms = [info.handicap && `${t("handicap")} ${info.handicap}`, info.komi && `${t("komi")} ${info.komi}`];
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
    element("p", {}, info.gameComment),
  );
}

export function layOutKifu(game: Game, session: Session): [HTMLElement, FigureView[]] {
  const { translate: t } = session;
  const setting = session.setting("figures");
  const length = typeof setting === "number" ? Math.min(setting, 1e6) : MOVES_A_FIGURE;
  const [isCut, ...parts] = withOptions(game, session.options, (handle) => handle.kifu(length));
  const [root, views] = [element("div", { class: "kifu" }, heading(game, session)), [] as FigureView[]];
  let figures = 0;
  for (let at = 0; at < parts.length; at += 2) {
    const [figure, { replaces, first, last, remarks }] = [toFigure(parts[at]), parts[at + 1] as Sheet];
    const view = new FigureView(session);
    const name = replaces ? t("variationAt", replaces) : t("figure", ++figures);
    figure.caption = join([figure.caption || name, !replaces && last && `(${first}–${last})`], " ");
    const comments = remarks.map(({ number, text }) =>
      element("p", { dir: "auto" }, number > 0 && element("b", {}, `${number} `), text),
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
